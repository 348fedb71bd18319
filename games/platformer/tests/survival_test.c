/* A whole game, as a player starts it, on a machine where something is wrong. */
#include "support/test.h"

#include <kaze/file.h>

/* Gives what it said on standard error. */
static const char *play_with(const char *name, const char *value, const char *flags, int status)
{
    static KzBytes errors;
    char arguments[200];
    snprintf(arguments, sizeof arguments, "--autoplay --ticks 30 --size 160x90 %s", flags);
    setenv("SDL_VIDEODRIVER", "offscreen", true);
    setenv("XDG_DATA_HOME", scratch_path("home/"), true);
    setenv(name, value, true);
    int got = run_program("kaze-platformer", arguments);
    unsetenv(name);
    kz_bytes_free(&errors);
    assert_true(kz_files_read(NULL, scratch_path("errors"), &errors, NULL));
    if (got != status) fail_msg("status %d: %s", got, (const char *)errors.data);
    return (const char *)errors.data;
}

static void it_plays_on_one_pixel_with_no_sound_device(void **state)
{
    (void)state;
    assert_contains(play_with("ALSOFT_DRIVERS", "none", "--size 1x1 --quality high", 0), "sound");
}

static void it_plays_with_a_home_that_cannot_be_written(void **state)
{
    (void)state;
    assert_contains(play_with("XDG_DATA_HOME", "/proc/self", "", 0), "nothing will be saved");
}

static void an_old_driver_is_told_so_plainly(void **state)
{
    (void)state;
    assert_contains(play_with("MESA_GL_VERSION_OVERRIDE", "2.1", "", 1), "needs OpenGL 3.3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_plays_on_one_pixel_with_no_sound_device),
        cmocka_unit_test(it_plays_with_a_home_that_cannot_be_written),
        cmocka_unit_test(an_old_driver_is_told_so_plainly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
