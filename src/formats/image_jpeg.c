#include "formats/image.h"

#include <setjmp.h>
#include <stdio.h>

/* These need stdio.h first. */
#include <jerror.h>
#include <jpeglib.h>

enum {
    MOST_PIXELS_PER_BYTE = 8 * 64 * 4, /* One bit for each block, with room to spare. */
    STRIP_ROWS = 32,
    MAX_SCANS = 100, /* Encoders write about ten, and each is a pass over the whole image. */
};

typedef struct Decoder {
    struct jpeg_decompress_struct jpeg; /* First, so that callbacks can cast back. */
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    KzImageSource source;
    KzStripTaker taker;
    KzError *err;
} Decoder;

static void on_error(j_common_ptr jpeg)
{
    Decoder *decoder = (Decoder *)jpeg;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    if (jpeg->err->msg_code == JWRN_JPEG_EOF)
        kz_error_set(decoder->err, KZ_ERROR_FORMAT, decoder->source.name,
                     "the JPEG image is cut short");
    else
        kz_error_set(decoder->err, KZ_ERROR_FORMAT, decoder->source.name,
                     "the JPEG image is damaged: %s", message);
    longjmp(decoder->escape, 1);
}

/* libjpeg only warns of lost data, and paints it grey. Its other warnings are of untidy files. */
static void on_message(j_common_ptr jpeg, int level)
{
    int code = jpeg->err->msg_code;
    bool data_lost = code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER ||
                     code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC;
    if (level < 0 && data_lost) on_error(jpeg);
}

static void on_progress(j_common_ptr jpeg)
{
    Decoder *decoder = (Decoder *)jpeg;
    if (decoder->jpeg.input_scan_number <= MAX_SCANS) return;
    kz_error_set(decoder->err, KZ_ERROR_LIMIT, decoder->source.name,
                 "the JPEG image has more than %d scans", MAX_SCANS);
    longjmp(decoder->escape, 1);
}

/* Adobe's programs, which write nearly all such files, store each ink inverted. */
static void cmyk_to_rgba(uint8_t *pixel, size_t count, bool inverted)
{
    int flip = inverted ? 0 : 255;
    for (; count; count--, pixel += 4) {
        for (int i = 0; i < 3; i++)
            pixel[i] = (uint8_t)(((pixel[i] ^ flip) * (pixel[3] ^ flip) + 127) / 255);
        pixel[3] = 255;
    }
}

static bool read_strip(Decoder *decoder, const KzImage *image)
{
    struct jpeg_decompress_struct *jpeg = &decoder->jpeg;
    int top = (int)jpeg->output_scanline, height = (int)jpeg->output_height;
    size_t pitch = (size_t)image->width * 4;
    uint8_t *pixels = (uint8_t *)image->pixels + (decoder->taker.take ? 0 : top * pitch);
    KzImage strip = {image->width, height - top < STRIP_ROWS ? height - top : STRIP_ROWS,
                     .pixels = pixels};
    JSAMPROW rows[STRIP_ROWS];
    for (int y = 0; y < strip.height; y++) rows[y] = pixels + y * pitch;
    for (int y = 0; y < strip.height;)
        y += (int)jpeg_read_scanlines(jpeg, rows + y, strip.height - y);
    if (jpeg->out_color_space == JCS_CMYK)
        cmyk_to_rgba(pixels, (size_t)strip.width * strip.height, jpeg->saw_Adobe_marker);
    return !decoder->taker.take ||
           decoder->taker.take(decoder->taker.user, &strip, top, height, decoder->err);
}

static bool decode(Decoder *decoder, KzImage *image)
{
    struct jpeg_decompress_struct *jpeg = &decoder->jpeg;
    if (setjmp(decoder->escape)) return false;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &decoder->progress;
    jpeg_mem_src(jpeg, decoder->source.data, (unsigned long)decoder->source.size);
    jpeg_read_header(jpeg, TRUE);
    if (!kz_image_set_size(image, jpeg->image_width, jpeg->image_height, MOST_PIXELS_PER_BYTE,
                           decoder->source, decoder->err))
        return false;
    if (decoder->taker.take) image->height = STRIP_ROWS;
    if (!kz_image_allocate(image, decoder->source, decoder->err)) return false;

    if (jpeg->out_color_space != JCS_CMYK) jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < jpeg->output_height)
        if (!read_strip(decoder, image)) return false;
    return true;
}

bool kz_image_decode_jpeg(KzImageSource source, KzStripTaker taker, KzImage *image, KzError *err)
{
    Decoder decoder = {
        .progress.progress_monitor = on_progress, .source = source, .taker = taker, .err = err};
    decoder.jpeg.err = jpeg_std_error(&decoder.errors);
    decoder.errors.error_exit = on_error;
    decoder.errors.emit_message = on_message;
    bool ok = decode(&decoder, image);
    jpeg_destroy_decompress(&decoder.jpeg);
    return ok;
}
