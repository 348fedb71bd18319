/* DirectDraw surfaces: DXT1 to DXT5, and pixels described by bit masks. Only the first and largest
 * picture is read. */
#include "core/reader.h"
#include "formats/image.h"

#include <string.h>

enum { HAS_ALPHA = 0x1, ONLY_ALPHA = 0x2, HAS_CODE = 0x4, IS_GREY = 0x20000 };
enum { BLOCK_SIDE = 4, BLOCK_PIXELS = 16, MOST_PIXELS_PER_BYTE = 2 };

typedef enum Packing { MASKED, DXT1, DXT3, DXT5, UNKNOWN } Packing;

typedef struct Layout {
    Packing packing;
    bool is_premultiplied;
    uint32_t bits, masks[4]; /* Red, green, blue, alpha. */
} Layout;

/* Direct3D 10 names a layout by number. Each comes typeless, linear and sRGB. */
static Layout numbered_layout(uint32_t number)
{
    enum { RGBA = 27, BC1 = 70, BC2 = 73, BC3 = 76, BGRA = 87, BGRX = 88, BGRA_SRGB = 91 };
    if (number >= BC1 && number < BC3 + 3)
        return (Layout){(Packing)(DXT1 + (number - BC1) / (BC2 - BC1))};
    if (number >= RGBA && number < RGBA + 3)
        return (Layout){.bits = 32, .masks = {0xff, 0xff00, 0xff0000, 0xff000000}};
    if (number == BGRA || number == BGRA_SRGB || number == BGRX)
        return (Layout){.bits = 32,
                        .masks = {0xff0000, 0xff00, 0xff, number == BGRX ? 0 : 0xff000000}};
    return (Layout){UNKNOWN};
}

/* Leaves the reader at the pixels. */
static Layout read_layout(KzReader *reader)
{
    enum { CAPABILITIES_SIZE = 20, EXTENSION_REST_SIZE = 16 };
    uint32_t flags = kz_reader_u32(reader);
    const uint8_t *code = kz_reader_take(reader, 4);
    Layout layout = {.bits = kz_reader_u32(reader)};
    for (int i = 0; i < 4; i++) layout.masks[i] = kz_reader_u32(reader);
    kz_reader_take(reader, CAPABILITIES_SIZE);
    if (reader->failed) return layout;
    if (!(flags & HAS_CODE)) {
        if (!(flags & (HAS_ALPHA | ONLY_ALPHA))) layout.masks[3] = 0;
        if (flags & IS_GREY) layout.masks[1] = layout.masks[2] = layout.masks[0];
        if (layout.bits % 8 || layout.bits < 8 || layout.bits > 32) layout.packing = UNKNOWN;
        return layout;
    }
    if (memcmp(code, "DX10", 4) == 0) {
        layout = numbered_layout(kz_reader_u32(reader));
        kz_reader_take(reader, EXTENSION_REST_SIZE);
        return layout;
    }
    if (memcmp(code, "DXT", 3) != 0 || code[3] < '1' || code[3] > '5') return (Layout){UNKNOWN};
    return (Layout){(Packing)(DXT1 + (code[3] - '0') / 2), code[3] == '2' || code[3] == '4'};
}

/* An absent channel is full. */
static uint8_t channel(uint32_t pixel, uint32_t mask)
{
    return mask ? (uint8_t)(((uint64_t)(pixel & mask) * UINT8_MAX + mask / 2) / mask) : UINT8_MAX;
}

static void decode_masked(const uint8_t *data, const Layout *layout, KzImage *image)
{
    uint8_t *into = image->pixels;
    for (size_t left = (size_t)image->width * image->height; left > 0; left--) {
        uint32_t pixel = 0;
        for (uint32_t shift = 0; shift < layout->bits; shift += 8)
            pixel |= (uint32_t)*data++ << shift;
        for (int i = 0; i < 4; i++) *into++ = channel(pixel, layout->masks[i]);
    }
}

/* Two colours, and for each pixel a choice among them and their blends. */
static void decode_colors(KzReader *block, bool may_be_clear, uint8_t pixels[BLOCK_PIXELS][4])
{
    static const uint32_t masks[3] = {0xf800, 0x07e0, 0x001f};
    uint16_t first = kz_reader_u16(block), second = kz_reader_u16(block);
    bool has_clear = may_be_clear && first <= second;
    uint8_t palette[4][4];
    for (int i = 0; i < 3; i++) {
        int a = palette[0][i] = channel(first, masks[i]),
            b = palette[1][i] = channel(second, masks[i]);
        palette[2][i] = (uint8_t)(has_clear ? (a + b) / 2 : (2 * a + b) / 3);
        palette[3][i] = (uint8_t)(has_clear ? 0 : (a + 2 * b) / 3);
    }
    for (int i = 0; i < 4; i++) palette[i][3] = has_clear && i == 3 ? 0 : UINT8_MAX;
    uint32_t choices = kz_reader_u32(block);
    for (int i = 0; i < BLOCK_PIXELS; i++) memcpy(pixels[i], palette[choices >> 2 * i & 3], 4);
}

static uint8_t blended_alpha(uint64_t bits, int pixel)
{
    int a = bits & 0xff, b = bits >> 8 & 0xff, choice = bits >> (16 + 3 * pixel) & 7;
    int steps = a > b ? 7 : 5;
    if (choice < 2) return (uint8_t)(choice ? b : a);
    if (choice > steps) return choice == 6 ? 0 : UINT8_MAX;
    return (uint8_t)((a * (steps + 1 - choice) + b * (choice - 1)) / steps);
}

static void decode_block(KzReader *reader, const Layout *layout, uint8_t pixels[BLOCK_PIXELS][4])
{
    uint64_t alphas = layout->packing == DXT1 ? 0 : kz_reader_u64(reader);
    decode_colors(reader, layout->packing == DXT1, pixels);
    for (int i = 0; layout->packing != DXT1 && i < BLOCK_PIXELS; i++) {
        uint8_t alpha = pixels[i][3] = layout->packing == DXT3 ? channel(alphas >> 4 * i & 0xf, 0xf)
                                                               : blended_alpha(alphas, i);
        for (int j = 0; layout->is_premultiplied && alpha && j < 3; j++)
            pixels[i][j] = pixels[i][j] < alpha ? pixels[i][j] * UINT8_MAX / alpha : UINT8_MAX;
    }
}

static void decode_blocks(KzReader *reader, const Layout *layout, KzImage *image)
{
    for (int top = 0; top < image->height; top += BLOCK_SIDE) {
        for (int left = 0; left < image->width; left += BLOCK_SIDE) {
            uint8_t pixels[BLOCK_PIXELS][4];
            decode_block(reader, layout, pixels);
            size_t width = image->width - left < BLOCK_SIDE ? image->width - left : BLOCK_SIDE;
            for (int row = 0; row < BLOCK_SIDE && top + row < image->height; row++)
                memcpy((uint8_t *)image->pixels + 4 * ((size_t)(top + row) * image->width + left),
                       (uint8_t *)pixels + 4 * BLOCK_SIDE * row, 4 * width);
        }
    }
}

bool kz_image_decode_dds(KzImageSource source, KzImage *image, KzError *err)
{
    enum { HEIGHT_AT = 12, LAYOUT_AT = 80 };
    KzReader reader = {source.data, source.size};
    kz_reader_take(&reader, HEIGHT_AT);
    uint32_t height = kz_reader_u32(&reader), width = kz_reader_u32(&reader);
    kz_reader_take(&reader, LAYOUT_AT - reader.at);
    Layout layout = read_layout(&reader);
    if (!reader.failed) {
        if (layout.packing == UNKNOWN)
            return kz_error_set(err, KZ_ERROR_UNSUPPORTED, source.name,
                                "the DDS image is neither DXT1 to DXT5 nor of plain pixels");
        if (!kz_image_set_size(image, width, height, MOST_PIXELS_PER_BYTE, source, err) ||
            !kz_image_allocate(image, source, err))
            return false;
        if (layout.packing != MASKED) {
            decode_blocks(&reader, &layout, image);
        } else {
            const uint8_t *data =
                kz_reader_take(&reader, (size_t)width * height * (layout.bits / 8));
            if (data) decode_masked(data, &layout, image);
        }
    }
    return !reader.failed ||
           kz_error_set(err, KZ_ERROR_FORMAT, source.name, "the DDS image is cut short");
}
