#pragma once

#include "view/city/kit.h"

#include <kaze/look.h>

/* Only the signs need `letters`. */
KzMaterialId material_create(KzAssets *assets, Layer layer, KzTextureId letters, KzError *err);

/* Makes each layer's material. The caller releases them all, even on failure. */
bool materials_create(KzAssets *assets, KzMaterialId materials[LAYER_COUNT], KzError *err);

/* Golden hour: a hard low sun from the west, violet shade, and haze that is gold toward the sun. */
KzLook evening_look(void);
