#include "fixtures/images.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    KzImage image;
    KzError err = {0};
    if (!kz_image_decode(data, size, "input", &image, &err)) {
        if (!err.code || !err.cause[0] || image.pixels) abort();
        return 0;
    }
    /* The sanitizer checks that the last pixel is there. */
    size_t pixel_size = image.format == KZ_PIXEL_RGBA32F ? 4 * sizeof(float) : 4;
    ((volatile uint8_t *)image.pixels)[pixel_size * image.width * image.height - 1] = 0;
    kz_image_free(&image);
    return 0;
}
