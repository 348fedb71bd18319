#include "fixtures/images.h"

static const uint8_t corners[16] = {255, 0, 0,   255, 0,   255, 0,   255,
                                    0,   0, 255, 255, 255, 255, 255, 255};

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
    (void)state;
    const uint8_t orange[4] = {240, 120, 20, 255}, grey[4] = {90, 90, 90, 255};
    check_jpeg(jpeg_file(3, orange, false), orange);
    check_jpeg(jpeg_file(3, orange, true), orange);
    check_jpeg(jpeg_file(1, grey, false), grey);
    check_jpeg(jpeg_file(4, orange, false), orange);
}

static void a_saved_png_loads_the_same_and_a_cut_one_does_not(void **state)
{
    (void)state;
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
    (void)state;
    const Sample files[] = {bmp_sample, tga_sample};
    for (int i = 0; i < KZ_COUNT(files); i++) {
        KzImage image = decode(files[i].data, files[i].size);
        assert_memory_equal(image.pixels, corners, sizeof corners);
        assert_refused_when_cut(files[i].data, files[i].size);
        kz_image_free(&image);
    }
}

static void a_wild_size_is_refused_before_it_is_allocated(void **state)
{
    (void)state;
    char wild[64] = {0};
    KzImage image;
    KzError err;
    memcpy(wild, tga_sample.data, tga_sample.size);
    wild[13] = wild[15] = 0x7f;
    assert_false(kz_image_decode(wild, sizeof wild, "wild", &image, &err));
    assert_int_equal(err.code, KZ_ERROR_LIMIT);
    wild[13] = wild[15] = 0x3f;
    assert_false(kz_image_decode(wild, sizeof wild, "wild", &image, &err));
    assert_contains(err.cause, "cannot hold 16130 x 16130");
}

static void hdr_gives_linear_floats_and_a_cut_one_is_refused(void **state)
{
    (void)state;
    KzImage image = decode(hdr_sample.data, hdr_sample.size);
    assert_int_equal(image.format, KZ_PIXEL_RGBA32F);
    assert_memory_equal((float *)image.pixels + 7 * 4, ((float[]){1, 0.5f, 0, 1}), 16);
    assert_refused_when_cut(hdr_sample.data, hdr_sample.size);
    kz_image_free(&image);
}

static void the_corpus_sky_has_its_published_mean_and_peak(void **state)
{
    (void)state;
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
