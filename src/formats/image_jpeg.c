#include "formats/image.h"

#include <setjmp.h>
#include <stdio.h>

/* These need stdio.h first. */
#include <jerror.h>
#include <jpeglib.h>

enum {
    MOST_PIXELS_PER_BYTE = 8 * 64 * 4, /* One bit for each block, with room to spare. */
    MAX_SCANS = 100, /* Encoders write about ten, and each is a pass over the whole image. */
};

typedef struct Decoder {
    struct jpeg_decompress_struct jpeg; /* First, so that callbacks can cast back. */
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    KzImageSource source;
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

static bool decode(Decoder *decoder, KzImage *image)
{
    struct jpeg_decompress_struct *jpeg = &decoder->jpeg;
    if (setjmp(decoder->escape)) return false;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &decoder->progress;
    jpeg_mem_src(jpeg, decoder->source.data, (unsigned long)decoder->source.size);
    jpeg_read_header(jpeg, TRUE);
    if (!kz_image_set_size(image, jpeg->image_width, jpeg->image_height, MOST_PIXELS_PER_BYTE,
                           decoder->source, decoder->err) ||
        !kz_image_allocate(image, decoder->source, decoder->err))
        return false;

    if (jpeg->out_color_space != JCS_CMYK) jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < jpeg->output_height) {
        JSAMPROW row = (uint8_t *)image->pixels + (size_t)jpeg->output_scanline * image->width * 4;
        jpeg_read_scanlines(jpeg, &row, 1);
    }
    if (jpeg->out_color_space == JCS_CMYK)
        cmyk_to_rgba(image->pixels, (size_t)image->width * image->height, jpeg->saw_Adobe_marker);
    return true;
}

bool kz_image_decode_jpeg(KzImageSource source, KzImage *image, KzError *err)
{
    Decoder decoder = {.progress.progress_monitor = on_progress, .source = source, .err = err};
    decoder.jpeg.err = jpeg_std_error(&decoder.errors);
    decoder.errors.error_exit = on_error;
    decoder.errors.emit_message = on_message;
    bool ok = decode(&decoder, image);
    jpeg_destroy_decompress(&decoder.jpeg);
    return ok;
}
