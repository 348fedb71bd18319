#include "app/run.h"
#include "support/drawing.h"

#include <SDL.h>
#include <jansson.h>

static KzWorld *world;

/* One hero in view, and one behind the camera. */
static bool start(KzApp *app, void *user, KzError *err)
{
    (void)user;
    world = kz_world_create(kz_app_assets(app));
    KzCharacterDesc desc = {KZ_SOURCE_DIR "/games/ninja/assets/hero.vrm"};
    kz_character_create(world, &desc, err);
    desc.transform.position.z = 50;
    return kz_character_create(world, &desc, err).generation &&
           kz_world_set_look(world, &(KzLook){.plain = true}, err);
}

static void tick(KzApp *app, void *user)
{
    (void)app, (void)user;
    SDL_Delay(3);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)app, (void)user;
    kz_world_draw(world, &(KzCamera){{{0, 1, 4}}, {{0, 1, 0}}}, frame.time);
}

static void stop(KzApp *app, void *user)
{
    (void)app, (void)user;
    kz_world_destroy(world);
}

static const KzAppDesc desc = {.start = start, .tick = tick, .draw = draw, .stop = stop};

static KzImage tap_f3(KzApp *app)
{
    for (int down = 1; down >= 0; down--)
        SDL_PushEvent(&(SDL_Event){
            .key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym = {SDL_SCANCODE_F3}}});
    kz_app_run_frame(app, KZ_TICK);
    return kz_app_screenshot(app);
}

static void f3_shows_and_hides_the_frames_figures(void **state)
{
    (void)state;
    KzAppDesc drawn = desc;
    drawn.settings.draw_every_frame = true;
    KzApp *app = open_app(drawn, "--size 320x240");
    KzImage before = kz_app_screenshot(app), shown = tap_f3(app), hidden = tap_f3(app);
    assert_true(picture_count_different(&before, &shown, 8) > 5000);
    assert_int_equal(picture_count_different(&before, &hidden, 0), 0);
    kz_image_free(&before);
    kz_image_free(&shown);
    kz_image_free(&hidden);

    KzProfile profile = kz_app_stats(app).profile;
    assert_true(profile.milliseconds[KZ_PHASE_SIMULATION] > 2);
    assert_true(profile.milliseconds[KZ_PHASE_CULLING] > 0);
    assert_true(profile.culled_objects >= profile.objects / 2 && profile.triangles > 100);

    KzAssetMemory largest[2];
    size_t total;
    assert_between(kz_assets_memory(kz_app_assets(app), largest, 2, &total), 1, 2);
    assert_contains(largest[0].name, "hero.vrm");
    assert_between(largest[0].bytes, 0.9 * total,
                   total); /* Its meshes and images count as its own. */
    close_app(app);
}

static int count_events(const json_t *trace, const char *name, const char *kind)
{
    int count = 0;
    for (size_t i = 0; i < json_array_size(trace); i++) {
        const json_t *event = json_array_get(trace, i);
        count += strcmp(json_string_value(json_object_get(event, "name")), name) == 0 &&
                 strcmp(json_string_value(json_object_get(event, "ph")), kind) == 0;
    }
    return count;
}

static void a_trace_and_a_report_hold_every_frame(void **state)
{
    (void)state;
    const Outcome *outcome = run_app(desc, "--bench --size 64x64 --ticks 5 --trace @trace.json");
    assert_int_equal(outcome->status, 0);
    json_t *report = json_loads(outcome->output, 0, NULL),
           *trace = json_load_file(scratch_path("trace.json"), 0, NULL);
    assert_true(json_number_value(json_object_get(report, "simulation_ms")) > 2);
    assert_true(json_number_value(json_object_get(report, "wall_ms")) > 2);
    assert_int_equal(count_events(trace, "frame", "X"), 5);
    assert_int_equal(count_events(trace, "culling", "X"), 5);
    assert_int_equal(count_events(trace, "triangles", "C"), 5);
    assert_int_equal(count_events(trace, "bytes", "C"), 1);
    json_decref(report);
    json_decref(trace);

    outcome = run_app(desc, "--headless --ticks 1 --trace /absent/trace.json");
    assert_int_equal(outcome->status, 1);
    assert_contains(outcome->log, "/absent/trace.json: cannot write it");
}

static void a_game_may_turn_f3_off(void **state)
{
    (void)state;
    KzApp *app = open_app((KzAppDesc){.settings.no_overlay = true}, "--size 320x240");
    KzImage before = kz_app_screenshot(app), after = tap_f3(app);
    assert_int_equal(picture_count_different(&before, &after, 0), 0);
    kz_image_free(&before);
    kz_image_free(&after);
    close_app(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(f3_shows_and_hides_the_frames_figures),
        cmocka_unit_test(a_trace_and_a_report_hold_every_frame),
        cmocka_unit_test(a_game_may_turn_f3_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
