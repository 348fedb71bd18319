/* The ten toon ramps that MMD models name and do not bring. */
#pragma once

#include <kaze/texture.h>

/* `number` is 1 to 10. Zero for a ramp that is all white. The caller releases it. */
KzTextureId kz_shared_ramp_create(KzAssets *assets, int number);
