#include "support/drawing.h"

static Drawing the_drawing;

static void draw_frame(KzApp *app, void *user, KzFrame frame)
{
    (void)frame;
    const Drawing *drawing = user;
    if (drawing->draw) drawing->draw(app, drawing->user);
}

static KzAppResult close_app(Drawing *drawing)
{
    KzAppResult result = kz_app_destroy(drawing->app);
    free(drawing->picture.pixels);
    *drawing = (Drawing){0};
    return result;
}

Drawing *drawing_open(int width, int height, KzQuality quality)
{
    Drawing *drawing = &the_drawing;
    close_app(drawing);
    KzAppDesc desc = {
        .settings = {.width = width, .height = height, .quality = quality, .headless = true},
        .user = drawing,
        .draw = draw_frame,
    };
    KzError err;
    drawing->app = kz_app_create(&desc, &err);
    assert_ok(drawing->app != NULL, err);
    drawing->assets = kz_app_assets(drawing->app);
    drawing->canvas = kz_app_canvas(drawing->app);
    return drawing;
}

void drawing_close(Drawing *drawing)
{
    KzAppResult result = close_app(drawing);
    assert_ok(result.error.code == KZ_OK, result.error);
    assert_int_equal(result.gl_errors, 0);
    assert_int_equal(result.leaked_objects, 0);
}

const KzImage *drawing_frame(Drawing *drawing, DrawFunction *draw, void *user)
{
    drawing->draw = draw;
    drawing->user = user;
    kz_image_free(&drawing->picture);
    drawing->picture = kz_app_screenshot(drawing->app);
    return &drawing->picture;
}

Pixel picture_pixel(const KzImage *picture, int x, int y)
{
    assert_true(x >= 0 && y >= 0 && x < picture->width && y < picture->height);
    const uint8_t *bytes = (const uint8_t *)picture->pixels + 4 * (y * picture->width + x);
    return (Pixel){bytes[0], bytes[1], bytes[2], bytes[3]};
}

KzImage picture_copy(const KzImage *picture)
{
    size_t size = (size_t)picture->width * picture->height * 4;
    KzImage copy = *picture;
    copy.pixels = malloc(size);
    assert_non_null(copy.pixels);
    memcpy(copy.pixels, picture->pixels, size);
    return copy;
}

static bool is_near(Pixel a, Pixel b, int tolerance)
{
    return abs(a.r - b.r) <= tolerance && abs(a.g - b.g) <= tolerance &&
           abs(a.b - b.b) <= tolerance;
}

static Pixel pixel_of(uint32_t rgb)
{
    return (Pixel){(int)(rgb >> 16 & 255), (int)(rgb >> 8 & 255), (int)(rgb & 255), 255};
}

int picture_count_different(const KzImage *a, const KzImage *b, int tolerance)
{
    assert_true(a->width == b->width && a->height == b->height);
    int count = 0;
    for (int y = 0; y < a->height; y++)
        for (int x = 0; x < a->width; x++)
            count += !is_near(picture_pixel(a, x, y), picture_pixel(b, x, y), tolerance);
    return count;
}

double picture_mean_difference(const KzImage *a, const KzImage *b)
{
    assert_true(a->width == b->width && a->height == b->height);
    double sum = 0;
    for (int y = 0; y < a->height; y++) {
        for (int x = 0; x < a->width; x++) {
            Pixel p = picture_pixel(a, x, y), q = picture_pixel(b, x, y);
            sum += abs(p.r - q.r) + abs(p.g - q.g) + abs(p.b - q.b);
        }
    }
    return sum / (3.0 * a->width * a->height);
}

int picture_count_color(const KzImage *picture, uint32_t rgb, int tolerance)
{
    int count = 0;
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            count += is_near(picture_pixel(picture, x, y), pixel_of(rgb), tolerance);
    return count;
}

void picture_keep(const KzImage *picture, const char *name)
{
    const char *folder = getenv("KAZE_TEST_PICTURES");
    if (!folder) return;
    char path[KZ_PATH_MAX];
    snprintf(path, sizeof path, "%s/%s.png", folder, name);
    KzError err;
    assert_ok(kz_image_save_png(picture, path, &err), err);
}

void check_pixel(const KzImage *picture, int x, int y, uint32_t rgb, int tolerance,
                 const char *file, int line)
{
    Pixel got = picture_pixel(picture, x, y);
    if (is_near(got, pixel_of(rgb), tolerance)) return;
    print_error("pixel (%d, %d) is %02x%02x%02x, not within %d of %06x\n", x, y, got.r, got.g,
                got.b, tolerance, (unsigned)rgb);
    _fail(file, line);
}
