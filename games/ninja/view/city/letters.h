#pragma once

#include <kaze/texture.h>

/* The words that signs say, as the distance to the nearest stroke. Each has a row of eight cells:
 * four letters to read across, then the same four to read down. On failure returns a zero id. */
KzTextureId letters_create(KzAssets *assets, KzError *err);
