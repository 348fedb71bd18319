#include "render/quality.h"

const KzBudget *kz_budget(const KzGfx *gfx)
{
    static const KzBudget budgets[] = {
        [KZ_QUALITY_LOW] = {.pixels = 640 * 360,
                            .least_scale = 0.25f,
                            .most_scale = 1,
                            .detail = 0.25f,
                            .cascades = 2,
                            .shadow_size = 512,
                            .shadow_stride = 96,
                            .shadow_reach = 0.2f,
                            .sky_size = 256,
                            .lamps = 16},
        [KZ_QUALITY_MEDIUM] = {.deferred = true,
.has_sharp_layer = true,
                               .least_scale = 1,
                               .most_scale = 1,
                               .detail = 0.7f,
                               .cascades = 3,
                               .shadow_size = 1024,
                               .shadow_stride = 64,
                               .shadow_reach = 0.6f,
                               .sky_size = 512,
                               .lamps = 256},
        [KZ_QUALITY_HIGH] = {.deferred = true,
.has_sharp_layer = true,
.pixels = 2560 * 1440,
                             .least_scale = 1,
                             .most_scale = 2,
                             .detail = 1,
                             .cascades = KZ_MAX_CASCADES,
                             .shadow_size = 2048,
                             .shadow_stride = 128,
                             .shadow_reach = 1,
                             .sky_size = 1024,
                             .lamps = 1024},
    };
    return &budgets[kz_gfx_quality(gfx)];
}
