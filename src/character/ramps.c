#include "character/ramps.h"

#include <kaze/color.h>

enum { HEIGHT = 32 };

/* White at the top, and its shade from `edge` down, both as shares of the height. */
typedef struct Ramp {
    uint32_t shade;
    float edge, blur;
} Ramp;

KzTextureId kz_shared_ramp_create(KzAssets *assets, int number)
{
    /* Grey, skin, dark grey, pale skin, soft skin and gold. The last four are white. */
    static const Ramp ramps[] = {
        {0xcdcdcd, 0.5f, 0.03f}, {0xf5e1e1, 0.5f, 0.03f}, {0x9a9a9a, 0.5f, 0.03f},
        {0xf8efeb, 0.5f, 0.03f}, {0xffe7de, 0.6f, 0.25f}, {0xc3ac14, 0.5f, 0.3f},
    };
    if (number < 1 || number > KZ_COUNT(ramps)) return (KzTextureId){0};
    const Ramp *ramp = &ramps[number - 1];
    KzColor shade = kz_rgb(ramp->shade);
    uint8_t pixels[HEIGHT][4];
    for (int y = 0; y < HEIGHT; y++) {
        float t = glm_smoothstep(-ramp->blur, ramp->blur, ((float)y + 0.5f) / HEIGHT - ramp->edge);
        KzColor color = {glm_lerp(1, shade.r, t), glm_lerp(1, shade.g, t), glm_lerp(1, shade.b, t),
                         1};
        kz_color_to_bytes(color, pixels[y]);
    }
    KzImage image = {1, HEIGHT, KZ_PIXEL_RGBA8, pixels};
    return kz_texture_create(assets, &(KzTextureDesc){.image = &image, .no_mipmaps = true}, NULL);
}
