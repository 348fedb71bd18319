/* glTF 2.0, as JSON or in a GLB container. */
#pragma once

#include "formats/model.h"

/* Fills a zeroed model from a file's bytes, up to kz_model_finish. The files that it names are
 * looked for beside `path`. Even on failure, the caller frees the model's arena. */
bool kz_gltf_read(KzModelData *model, const uint8_t *data, size_t size, const KzFiles *files,
                  const char *path, KzError *err);
