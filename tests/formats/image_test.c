#include "support/test.h"

#include <kaze/image.h>

#include <jpeglib.h>

/* Each is 2 x 2: red and green above, blue and white below. */
static const uint8_t corners[16] = {255, 0, 0,   255, 0,   255, 0,   255,
                                    0,   0, 255, 255, 255, 255, 255, 255};
static const char bmp[] = "BM\x46\0\0\0\0\0\0\0\x36\0\0\0"
                          "\x28\0\0\0\2\0\0\0\2\0\0\0\1\0\x18\0\0\0\0\0\x10\0\0\0"
                          "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                          "\xff\0\0\xff\xff\xff\0\0"
                          "\0\0\xff\0\xff\0";
static const char tga[] = "\0\0\2\0\0\0\0\0\0\0\0\0\2\0\2\0\x18\0"
                          "\xff\0\0\xff\xff\xff\0\0\xff\0\xff\0";

/* One packed row of eight pixels of (1, 0.5, 0). */
static const char hdr[] = "#?RADIANCE\r\nFORMAT=32-bit_rle_rgbe\r\n\r\n-Y 1 +X 8\r\n"
                          "\2\2\0\x08\x88\x80\x88\x40\x88\0\x87\x81\1\x81";

static KzImage decode(const void *data, size_t size)
{
    KzImage image;
    KzError err;
    assert_ok(kz_image_decode(data, size, "picture", &image, &err), err);
    return image;
}

static void assert_refused_when_cut(const void *data, size_t needed)
{
    for (size_t size = 0; size < needed; size++) {
        void *copy = memcpy(malloc(size + !size), data, size);
        KzImage image;
        KzError err;
        assert_false(kz_image_decode(copy, size, "picture", &image, &err));
        assert_string_equal(err.file, "picture");
        assert_null(image.pixels);
        free(copy);
    }
}

static KzBytes make_jpeg(J_COLOR_SPACE space, int channels, const uint8_t *color, bool progressive)
{
    enum { SIDE = 16 };
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    uint8_t *data = NULL, row[SIDE * 4];
    unsigned long size = 0;
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &data, &size);
    jpeg.image_width = jpeg.image_height = SIDE;
    jpeg.input_components = channels;
    jpeg.in_color_space = space;
    jpeg_set_defaults(&jpeg);
    if (progressive) jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    for (int i = 0; i < SIDE * channels; i++) row[i] = color[i % channels];
    for (int y = 0; y < SIDE; y++) jpeg_write_scanlines(&jpeg, (JSAMPROW[]){row}, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return (KzBytes){data, size};
}

static void check_jpeg(KzBytes file, const uint8_t wanted[4])
{
    KzImage image = decode(file.data, file.size);
    for (int i = 0; i < 4; i++) assert_near(((uint8_t *)image.pixels)[400 + i], wanted[i], 3);
    assert_refused_when_cut(file.data, file.size - 2);
    kz_image_free(&image);
    kz_bytes_free(&file);
}

static void jpegs_of_every_colour_space_decode_and_cut_ones_do_not(void **state)
{
    const uint8_t orange[4] = {240, 120, 20, 255}, grey[4] = {90, 90, 90, 255};
    check_jpeg(make_jpeg(JCS_RGB, 3, orange, false), orange);
    check_jpeg(make_jpeg(JCS_RGB, 3, orange, true), orange);
    check_jpeg(make_jpeg(JCS_GRAYSCALE, 1, grey, false), grey);
    check_jpeg(make_jpeg(JCS_CMYK, 4, orange, false), orange);
}

static void a_saved_png_loads_the_same_and_a_cut_one_does_not(void **state)
{
    enum { TRAILER_SIZE = 16 }; /* A checksum and the end mark, which hold no pixels. */
    uint8_t pixels[3 * 2 * 4];
    for (int i = 0; i < KZ_COUNT(pixels); i++) pixels[i] = (uint8_t)(i * 37);
    const char *path = scratch_path("saved.png");
    KzError err;
    KzImage image;
    KzBytes file;
    assert_ok(kz_image_save_png(&(KzImage){3, 2, KZ_PIXEL_RGBA8, pixels}, path, &err), err);
    assert_ok(kz_image_load(NULL, path, &image, &err), err);
    assert_int_equal(image.width, 3);
    assert_memory_equal(image.pixels, pixels, sizeof pixels);
    assert_ok(kz_files_read(NULL, path, &file, &err), err);
    assert_refused_when_cut(file.data, file.size - TRAILER_SIZE);
    kz_bytes_free(&file);
    kz_image_free(&image);
}

static void bitmaps_come_out_top_row_first_and_cut_ones_are_refused(void **state)
{
    const char *files[] = {bmp, tga};
    const size_t sizes[] = {sizeof bmp - 1, sizeof tga - 1};
    for (int i = 0; i < KZ_COUNT(files); i++) {
        KzImage image = decode(files[i], sizes[i]);
        assert_memory_equal(image.pixels, corners, sizeof corners);
        assert_refused_when_cut(files[i], sizes[i]);
        kz_image_free(&image);
    }
}

static void a_wild_size_is_refused_before_it_is_allocated(void **state)
{
    char wild[sizeof tga];
    KzImage image;
    KzError err;
    memcpy(wild, tga, sizeof tga);
    wild[13] = wild[15] = 0x7f;
    assert_false(kz_image_decode(wild, sizeof wild, "wild", &image, &err));
    assert_int_equal(err.code, KZ_ERROR_LIMIT);
    wild[13] = wild[15] = 0x3f;
    assert_false(kz_image_decode(wild, sizeof wild, "wild", &image, &err));
    assert_contains(err.cause, "cannot hold 16130 x 16130");
}

static void hdr_gives_linear_floats_and_a_cut_one_is_refused(void **state)
{
    KzImage image = decode(hdr, sizeof hdr - 1);
    assert_int_equal(image.format, KZ_PIXEL_RGBA32F);
    assert_memory_equal((float *)image.pixels + 7 * 4, ((float[]){1, 0.5f, 0, 1}), 16);
    assert_refused_when_cut(hdr, sizeof hdr - 1);
    kz_image_free(&image);
}

static void the_corpus_sky_has_its_published_mean_and_peak(void **state)
{
    KzImage sky;
    KzError err;
    assert_ok(kz_image_load(NULL, corpus_path("sky/kiara_1_dawn_1k.hdr"), &sky, &err), err);
    const float *values = sky.pixels;
    double mean[4] = {0};
    for (int i = 0; i < 1024 * 512 * 4; i++) mean[i % 4] += values[i] / (1024.0 * 512);
    assert_near(mean[0], 0.868, 0.001);
    assert_near(mean[1], 0.614, 0.001);
    assert_near(mean[2], 1.016, 0.001);
    assert_near(values[(244 * 1024 + 643) * 4], 102.5, 0.001);
    kz_image_free(&sky);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jpegs_of_every_colour_space_decode_and_cut_ones_do_not),
        cmocka_unit_test(a_saved_png_loads_the_same_and_a_cut_one_does_not),
        cmocka_unit_test(bitmaps_come_out_top_row_first_and_cut_ones_are_refused),
        cmocka_unit_test(a_wild_size_is_refused_before_it_is_allocated),
        cmocka_unit_test(hdr_gives_linear_floats_and_a_cut_one_is_refused),
        cmocka_unit_test(the_corpus_sky_has_its_published_mean_and_peak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
