/* The engine's own motions, which are compiled in, and fitted to a model as it needs them. */
#pragma once

#include "anim/figure.h"

/* The KzMotion of that name, in any letter case, or -1. */
int kz_stock_find(const char *name);

/* NULL unless it is a stock motion and the model a humanoid. */
const KzClipData *kz_stock_clip(const KzModelData *model, int motion);

/* One of the model's own clips, or a stock motion, or NULL. */
static inline const KzClipData *kz_model_clip(const KzModelData *model, int clip)
{
    return clip >= 0 && clip < model->clip_count ? &model->clips[clip] : kz_stock_clip(model, clip);
}
