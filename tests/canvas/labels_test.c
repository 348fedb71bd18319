#include "support/drawing.h"

enum { COUNT = 30 };

static const vec2s SIZE = {{480, 320}};
static const KzCamera CAMERA = {.target = {{0, 0, -1}}};

static void draw(KzApp *app, void *user)
{
    kz_canvas_fill(kz_app_canvas(app), kz_rgb(0x00ff00));
    kz_canvas_labels(kz_app_canvas(app), user, COUNT);
}

static vec2s middle_of(KzRect box)
{
    return kz_vec2(box.x + box.width / 2, box.y + box.height / 2);
}

static void plates_that_crowd_never_overlap_and_the_pressing_keep_their_places(void **state)
{
    (void)state;
    Drawing *drawing = drawing_open(SIZE.x, SIZE.y, KZ_QUALITY_LOW);
    KzLabel labels[COUNT] = {0};
    for (int i = 0; i < COUNT; i++)
        labels[i] = (KzLabel){{{(i % 5 - 2) * 1.5f, -1, -10 - i}}, "張飛", .gauge = i % 2 * 0.5f};
    labels[COUNT - 1].priority = 1;
    for (int frame = 0; frame < 60; frame++)
        kz_labels_arrange(labels, COUNT, drawing->assets, CAMERA, SIZE, KZ_TICK);
    int shown = 0;
    for (int i = 0; i < COUNT; i++) {
        if (labels[i].step < 0) continue;
        shown++;
        assert_int_equal(kz_labels_pick(labels, COUNT, middle_of(labels[i].box)), i);
        for (int k = 0; k < i; k++)
            assert_false(labels[k].step >= 0 && kz_rect_overlaps(labels[i].box, labels[k].box));
    }
    assert_between(shown, 7, COUNT - 1);
    assert_int_equal(labels[COUNT - 1].step, 0);
    picture_keep(drawing_frame(drawing, draw, labels), "labels");
    drawing_close(drawing);
}

static void a_plate_is_translucent_and_those_behind_the_camera_are_not_drawn(void **state)
{
    (void)state;
    Drawing *drawing = drawing_open(SIZE.x, SIZE.y, KZ_QUALITY_LOW);
    KzLabel labels[COUNT] = {{{{0, 0, 10}}, "behind"}, {{{0, 0, -10}}}};
    kz_labels_arrange(labels, COUNT, drawing->assets, CAMERA, SIZE, 1);
    assert_int_equal(picture_count_color(drawing_frame(drawing, draw, labels), 0x00ff00, 0),
                     SIZE.x * SIZE.y);
    labels[1].text = "-      -";
    kz_labels_arrange(labels, COUNT, drawing->assets, CAMERA, SIZE, 1);
    vec2s middle = middle_of(labels[1].box);
    assert_near(middle.x, SIZE.x / 2, 0.5);
    Pixel pixel = picture_pixel(drawing_frame(drawing, draw, labels), middle.x, middle.y);
    assert_between(pixel.g - pixel.r, 20, 130);
    assert_int_equal(kz_labels_pick(labels, COUNT, kz_vec2(5, 5)), -1);
    drawing_close(drawing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plates_that_crowd_never_overlap_and_the_pressing_keep_their_places),
        cmocka_unit_test(a_plate_is_translucent_and_those_behind_the_camera_are_not_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
