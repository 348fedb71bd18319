#include "app/run.h"
#include "support/drawing.h"

static char story[256];

static void tell(const KzApp *app, const char *event, const char *scene)
{
    size_t used = strlen(story);
    snprintf(story + used, sizeof story - used, "%s-%s@%d ", event, scene, kz_app_ticks(app));
}

static bool enter(KzApp *app, void *user, KzError *err)
{
    tell(app, "enter", user);
    return strcmp(user, "broken") != 0 || kz_error_set(err, KZ_ERROR_FORMAT, "level.glb", "cut");
}

static void leave(KzApp *app, void *user)
{
    tell(app, "leave", user);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)frame;
    KzCanvas *canvas = kz_app_canvas(app);
    kz_canvas_fill(canvas, kz_rgb(strcmp(user, "red") == 0 ? 0xff0000 : 0x0000ff));
    /* What a scene leaves set must not affect the fade. */
    kz_canvas_clip(canvas, (KzRect){0});
}

static const KzScene red = {enter, leave, .draw = draw, .user = "red"};
static const KzScene blue = {enter, leave, .draw = draw, .user = "blue"};
static const KzScene broken = {enter, leave, .user = "broken"};

static void tick_restless(KzApp *app, void *user)
{
    kz_scene_change(app, &red, (KzFade){0});
    tell(app, "tick", user);
}

static void leave_restless(KzApp *app, void *user)
{
    kz_scene_change(app, &blue, (KzFade){0});
    leave(app, user);
}

static KzApp *open_in(const KzScene *scene)
{
    story[0] = 0;
    return open_app((KzAppDesc){.scene = scene, .user = "app"}, "");
}

static void expect_after(KzApp *app, float ticks, uint32_t rgb)
{
    kz_app_run_frame(app, ticks * KZ_TICK);
    KzImage picture = kz_app_screenshot(app);
    assert_pixel(&picture, 5, 5, rgb, 1);
    kz_image_free(&picture);
}

static void a_fade_covers_changes_and_uncovers_on_exact_ticks(void **state)
{
    (void)state;
    KzApp *app = open_in(&red);
    expect_after(app, 0, 0xff0000);
    kz_scene_change(app, &blue, (KzFade){.out = 0.5f, .in = 0.2f});
    expect_after(app, 15, 0x7f0000);
    expect_after(app, 14.5f, 0x000000);
    expect_after(app, 6, 0x000075);
    expect_after(app, 6.5f, 0x0000ff);
    assert_ptr_equal(kz_scene_current(app), &blue);
    close_app(app);
    assert_string_equal(story, "enter-red@0 leave-red@30 enter-blue@30 leave-blue@42 ");
}

static void a_request_repeated_every_tick_still_arrives(void **state)
{
    (void)state;
    KzApp *app = open_in(&red);
    for (int i = 0; i < 6; i++) {
        kz_scene_change(app, &blue, (KzFade){0.1f, 0.1f, kz_rgb(0xffffff)});
        assert_true(kz_scene_is_leaving(app));
        kz_app_run_frame(app, KZ_TICK);
    }
    assert_false(kz_scene_is_leaving(app));
    expect_after(app, 0, 0xffffff);
    close_app(app);
}

static void changing_from_inside_callbacks_is_safe(void **state)
{
    (void)state;
    KzApp *app = open_in(&(KzScene){enter, leave_restless, tick_restless});
    expect_after(app, 2, 0x0000ff);
    close_app(app);
    assert_string_equal(story, "enter-app@0 tick-app@1 leave-app@1 enter-blue@1 leave-blue@2 ");
}

static void a_scene_that_fails_to_enter_ends_the_run(void **state)
{
    (void)state;
    KzApp *app = open_in(&red);
    kz_scene_change(app, &broken, (KzFade){0});
    assert_false(kz_app_run_frame(app, 5 * KZ_TICK));
    assert_string_equal(kz_app_destroy(app).error.file, "level.glb");
    assert_string_equal(story, "enter-red@0 leave-red@1 enter-broken@1 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fade_covers_changes_and_uncovers_on_exact_ticks),
        cmocka_unit_test(a_request_repeated_every_tick_still_arrives),
        cmocka_unit_test(changing_from_inside_callbacks_is_safe),
        cmocka_unit_test(a_scene_that_fails_to_enter_ends_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
