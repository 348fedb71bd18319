/* MikuMikuDance's files: PMD and PMX models, and VMD motions. */
#pragma once

#include "formats/model.h"

/* Whether the bytes start as one of the three does. */
bool kz_mmd_recognises(const uint8_t *data, size_t size);

/* Fills an empty model, up to kz_model_finish. Even on failure, the caller frees its arena.
 * A model's textures are looked for beside `path`, and so are its motions: NAME000.vmd and on.
 * A motion becomes a humanoid with one clip: a standard MMD skeleton, with IK on its legs. */
bool kz_mmd_read(KzModelData *model, const uint8_t *data, size_t size, const KzFiles *files,
                 const char *path, KzError *err);

/* Whether `motion` is a VMD and `model` a PMD or PMX, which it drives by name. */
bool kz_mmd_can_bind(const KzModelData *motion, const KzModelData *model);

/* Copies the motion's clip into `arena`, in the model's own numbers. The tracks that it cannot
 * place are listed among the warnings of `warned`. Fails only if the arena is full. */
bool kz_mmd_bind_clip(const KzModelData *motion, const KzModelData *model, KzArena *arena,
                      KzClipData *clip, KzModelData *warned);
