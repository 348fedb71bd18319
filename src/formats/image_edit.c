#include "formats/image_edit.h"

#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

bool kz_image_load_sprite(const KzFiles *files, const char *path, KzColor key, KzImage *image,
                          KzError *err)
{
    if (!kz_image_load(files, path, image, err)) return false;
    if (image->format != KZ_PIXEL_RGBA8) {
        kz_image_free(image);
        return kz_error_set(err, KZ_ERROR_UNSUPPORTED, path, "a sprite cannot be an HDR image");
    }
    uint8_t bytes[4], *pixels = image->pixels;
    kz_color_to_bytes(key, bytes);
    for (size_t i = 0; bytes[3] && i < (size_t)image->width * image->height; i++)
        if (memcmp(pixels + 4 * i, bytes, 3) == 0) pixels[4 * i + 3] = 0;
    return true;
}

KzImage kz_image_crop(const KzImage *image, KzRect rect)
{
    int left = (int)glm_clamp(rect.x, 0, image->width),
        top = (int)glm_clamp(rect.y, 0, image->height);
    int width = (int)glm_clamp(rect.x + rect.width, left, image->width) - left;
    int height = (int)glm_clamp(rect.y + rect.height, top, image->height) - top;
    uint32_t *pixels = kz_alloc((size_t)width * height, sizeof *pixels);
    for (size_t y = 0; y < (size_t)height; y++)
        memcpy(pixels + y * width,
               (const uint32_t *)image->pixels + (top + y) * image->width + left,
               width * sizeof *pixels);
    return (KzImage){width, height, KZ_PIXEL_RGBA8, pixels};
}

void kz_image_bleed(KzImage *image, int reach)
{
    uint8_t(*pixels)[4] = image->pixels;
    size_t width = image->width, count = width * image->height;
    uint8_t *round = kz_alloc(count, 1); /* In which each pixel gained its colour, from 1. */
    for (size_t i = 0; i < count; i++) round[i] = pixels[i][3] > 0;
    for (int now = 1; now <= reach && now < UINT8_MAX; now++)
        for (size_t i = 0; i < count; i++) {
            if (round[i]) continue;
            const size_t beside[] = {i % width ? i - 1 : i, (i + 1) % width ? i + 1 : i,
                                     i >= width ? i - width : i, i + width < count ? i + width : i};
            for (int k = 0; k < KZ_COUNT(beside) && !round[i]; k++) {
                if (round[beside[k]] != now) continue;
                memcpy(pixels[i], pixels[beside[k]], 3);
                round[i] = (uint8_t)(now + 1);
            }
        }
    free(round);
}
