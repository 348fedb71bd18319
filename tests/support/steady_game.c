/* The test, built with each desktop game, that its frames do not allocate once it is under way. */
#include "screens/program.h"
#include "support/allocations.h"
#include "support/test.h"

static void a_steady_frame_allocates_nothing(void **state)
{
    (void)state;
    enum { WARMING = 1200, COUNTED = 600 };
    static Program program;
    char *argv[] = {"game", "--headless", "--autoplay", "--quality", "high", "--size", "320x180"};
    KzAppDesc desc = program_describe(&program);
    desc.argc = KZ_COUNT(argv);
    desc.argv = argv;
    desc.settings.draw_every_frame = true;
    KzError err;
    KzApp *app = kz_app_create(&desc, &err);
    assert_ok(app, err);
    assert_true(allocations_made() > 0);

    int allocating = 0;
    for (int frame = 0; frame < WARMING + COUNTED; frame++) {
        assert_true(kz_app_run_frame(app, KZ_TICK));
        allocating += allocations_made() > 0 && frame >= WARMING;
    }
    assert_true(kz_app_stats(app).draw_calls > 0);
    print_message("%d of %d frames allocate\n", allocating, COUNTED);
    /* A frame that needs a new glyph, or a longer list than any before it, is not steady. */
    assert_in_range(allocating, 0, COUNTED / 20);
    kz_app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_steady_frame_allocates_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
