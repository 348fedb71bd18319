#include "support/test.h"

#include <kaze/random.h>
#include <kaze/replay.h>

#include <limits.h>

static const char first_fixture[] = KZ_SOURCE_DIR "/tests/stored/version1.replay";
static const char fixture[] = KZ_SOURCE_DIR "/tests/stored/version2.replay";

typedef struct Command {
    vec2s move;
    bool jump;
    int item;
    vec3s aim;
    float throttle;
} Command;

static const KzField fields[] = {
    {"move", KZ_FIELD_VEC2, offsetof(Command, move)},
    {"jump", KZ_FIELD_BOOL, offsetof(Command, jump)},
    {"item", KZ_FIELD_INT, offsetof(Command, item)},
    {"aim", KZ_FIELD_VEC3, offsetof(Command, aim)},
    {"throttle", KZ_FIELD_FLOAT, offsetof(Command, throttle)},
    {0},
};

static KzReplay *load(const char *path)
{
    KzError err;
    KzReplay *replay = kz_replay_load(NULL, path, &err);
    assert_ok(replay != NULL, err);
    return replay;
}

static void expect_the_fixture(const char *path, int ticks)
{
    KzReplay *replay = load(path);
    const KzReplaySetup *start = kz_replay_setup(replay);
    assert_string_equal(start->game, "fixture");
    assert_int_equal(start->rules_version, 3);
    assert_true(start->seed == UINT64_MAX && start->level_hash == 0xdeadbeef);
    assert_int_equal(start->option_count, 2);
    assert_string_equal(start->options[0].value, "/levels/old town.glb");
    assert_string_equal(start->options[1].name, "--hard");
    assert_string_equal(start->options[1].value, "");
    assert_int_equal(kz_replay_ticks(replay), ticks);

    Command command;
    kz_replay_read(replay, 1, fields, &command);
    assert_true(command.move.x == 0.1f && command.move.y == -1 && command.item == 7);
    kz_replay_read(replay, 2, fields, &command);
    assert_true(command.jump && command.item == INT_MIN && command.aim.z == 3);
    assert_true(kz_replay_check_tick(replay, 2, 0xfedcba9876543210, NULL));
    for (int tick = 3; tick <= ticks; tick++) {
        kz_replay_read(replay, tick, fields, &command);
        assert_true(command.throttle == (tick < 5 ? 0.25f : 1));
        assert_true(kz_replay_check_tick(replay, tick, tick, NULL));
    }
    kz_replay_destroy(replay);
}

/* Writes the fixture with the first `from` replaced. */
static const char *edited_fixture(const char *from, const char *to)
{
    KzBytes bytes;
    assert_true(kz_files_read(NULL, fixture, &bytes, NULL));
    char text[1024];
    const char *whole = (char *)bytes.data, *at = strstr(whole, from);
    assert_non_null(at);
    snprintf(text, sizeof text, "%.*s%s%s", (int)(at - whole), whole, to, at + strlen(from));
    kz_bytes_free(&bytes);
    return scratch_file("edited.replay", text, strlen(text));
}

static void a_version_1_replay_always_opens(void **state)
{
    (void)state;
    expect_the_fixture(first_fixture, 2);
}

static void a_version_2_replay_always_opens(void **state)
{
    (void)state;
    expect_the_fixture(fixture, 5);
}

static void an_untidy_replay_reads_as_a_clean_one(void **state)
{
    (void)state;
    KzBytes bytes;
    assert_true(kz_files_read(NULL, fixture, &bytes, NULL));
    char text[2048] = "\xef\xbb\xbf";
    size_t size = strlen(text);
    for (size_t i = 0; i < bytes.size; i++) {
        if (bytes.data[i] == '\n')
            size += (size_t)sprintf(text + size, "\r\n\r\n# a note\r\n\t");
        else
            text[size++] = (char)bytes.data[i];
    }
    kz_bytes_free(&bytes);
    expect_the_fixture(scratch_file("untidy.replay", text, size), 5);
}

static float any_finite_float(KzRandom *random)
{
    uint32_t bits = kz_random_u32(random);
    float value;
    memcpy(&value, &bits, sizeof value);
    return isfinite(value) ? value : -FLT_MAX;
}

static Command any_command(KzRandom *random)
{
    Command command = {.move = kz_vec2(-0.0f, FLT_TRUE_MIN)};
    command.jump = kz_random_below(random, 2);
    command.item = INT_MAX - kz_random_below(random, INT_MAX);
    for (int i = 0; i < 3; i++) command.aim.raw[i] = any_finite_float(random);
    command.throttle = kz_random_unit(random);
    return command;
}

static void every_value_comes_back_exactly(void **state)
{
    (void)state;
    enum { TICKS = 2000 };
    KzReplay *replay = kz_replay_create(&(KzReplaySetup){0}, fields, NULL);
    KzRandom random = {1};
    for (int tick = 1; tick <= TICKS; tick++) {
        Command command = any_command(&random);
        kz_replay_add(replay, fields, &command, UINT64_MAX - tick);
    }
    assert_true(kz_replay_save(replay, scratch_path("exact.replay"), NULL));
    kz_replay_destroy(replay);

    replay = load(scratch_path("exact.replay"));
    random = (KzRandom){1};
    for (int tick = 1; tick <= TICKS; tick++) {
        Command wanted = any_command(&random), got;
        kz_replay_read(replay, tick, fields, &got);
        assert_true(got.jump == wanted.jump && got.item == wanted.item);
        assert_true(got.throttle == wanted.throttle);
        assert_memory_equal(&got.move, &wanted.move, sizeof got.move);
        assert_memory_equal(&got.aim, &wanted.aim, sizeof got.aim);
        assert_true(kz_replay_check_tick(replay, tick, UINT64_MAX - tick, NULL));
    }
    kz_replay_destroy(replay);
}

static void fields_may_be_added_removed_and_reordered(void **state)
{
    (void)state;
    typedef struct Newer {
        float throttle;
        bool crouch, jump;
    } Newer;
    const KzField newer[] = {
        {"throttle", KZ_FIELD_FLOAT, offsetof(Newer, throttle)},
        {"crouch", KZ_FIELD_BOOL, offsetof(Newer, crouch)},
        {"jump", KZ_FIELD_BOOL, offsetof(Newer, jump)},
        {0},
    };
    KzReplay *replay = load(fixture);
    Newer command = {.crouch = true};
    kz_replay_read(replay, 2, newer, &command);
    assert_true(command.throttle == 0.25f && !command.crouch && command.jump);
    kz_replay_read(replay, 6, newer, &command);
    assert_false(command.jump);
    kz_replay_destroy(replay);
}

static void changed_rules_or_levels_are_told_apart(void **state)
{
    (void)state;
    KzReplay *replay = load(fixture);
    KzReplaySetup now = *kz_replay_setup(replay);
    KzError err;
    assert_true(kz_replay_check_setup(replay, &now, &err));
    now.level_hash++;
    assert_false(kz_replay_check_setup(replay, &now, &err));
    assert_contains(err.cause, "the level has changed");
    now.rules_version = 4;
    assert_false(kz_replay_check_setup(replay, &now, &err));
    assert_contains(err.cause, "the rules have changed from version 3 to 4");
    kz_replay_destroy(replay);
}

static void a_replay_cut_at_any_byte_is_refused(void **state)
{
    (void)state;
    KzBytes bytes;
    assert_true(kz_files_read(NULL, fixture, &bytes, NULL));
    for (size_t size = 0; size < bytes.size - 1; size++) {
        KzError err;
        assert_null(kz_replay_load(NULL, scratch_file("cut.replay", bytes.data, size), &err));
        assert_contains(err.file, "cut.replay");
        assert_contains(err.cause, size < strlen("kaze-replay 1") ? "not a Kaze" : "cut short");
    }
    kz_bytes_free(&bytes);
}

static void a_corrupt_replay_names_its_fault(void **state)
{
    (void)state;
    const char *const cases[][3] = {
        {"kaze-replay 2", "kaze-replay 3", "format 3"},
        {"rules 3", "rules 1e20", "line 3"},
        {"551615", "551616", "line 4"},
        {"0.1", "nan", "line 9 is corrupt: expected a finite number"},
        {"0.25", "1e39", "line 10"},
        {" 0.25", "", "line 10"},
        {"0.25", "0.25 1", "no more numbers"},
        {"\n5 ", "\n4 ", "the next tick"},
        {"\n2 ", "\n2 z", "a hash"},
        {"+ ", "+ 1", "line 10 is corrupt: expected a hash"},
    };
    for (int i = 0; i < KZ_COUNT(cases); i++) {
        KzError err;
        assert_null(kz_replay_load(NULL, edited_fixture(cases[i][0], cases[i][1]), &err));
        assert_contains(err.cause, cases[i][2]);
    }
}

static void names_that_would_not_read_back_are_refused(void **state)
{
    (void)state;
    KzError err;
    assert_null(kz_replay_create(&(KzReplaySetup){0}, (KzField[]){{"two words"}, {0}}, &err));
    assert_contains(err.cause, "two words");
    assert_null(kz_replay_create(&(KzReplaySetup){0}, (KzField[]){{"a"}, {"a"}, {0}}, &err));
    KzReplaySetup start = {.options = &(KzReplayOption){"--name", "two\nlines"}, .option_count = 1};
    assert_null(kz_replay_create(&start, fields, &err));
}

static void steady_input_takes_ten_bytes_a_tick_and_each_tick_is_checked(void **state)
{
    (void)state;
    enum { TICKS = 3600 };
    KzReplay *replay = kz_replay_create(&(KzReplaySetup){0}, fields, NULL);
    for (int tick = 1; tick <= TICKS; tick++)
        kz_replay_add(replay, fields, &(Command){.item = tick / 100}, tick);
    assert_true(kz_replay_save(replay, scratch_path("steady.replay"), NULL));
    kz_replay_destroy(replay);
    KzBytes bytes;
    assert_true(kz_files_read(NULL, scratch_path("steady.replay"), &bytes, NULL));
    assert_true(bytes.size < (size_t)10 * TICKS);
    kz_bytes_free(&bytes);

    replay = load(scratch_path("steady.replay"));
    for (int tick = 1; tick <= TICKS; tick++) {
        Command command;
        kz_replay_read(replay, tick, fields, &command);
        assert_int_equal(command.item, tick / 100);
        assert_true(kz_replay_check_tick(replay, tick, tick, NULL));
        assert_false(kz_replay_check_tick(replay, tick, tick ^ (uint64_t)1 << tick % 64, NULL));
    }
    kz_replay_destroy(replay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_replay_always_opens),
        cmocka_unit_test(a_version_2_replay_always_opens),
        cmocka_unit_test(an_untidy_replay_reads_as_a_clean_one),
        cmocka_unit_test(every_value_comes_back_exactly),
        cmocka_unit_test(fields_may_be_added_removed_and_reordered),
        cmocka_unit_test(changed_rules_or_levels_are_told_apart),
        cmocka_unit_test(a_replay_cut_at_any_byte_is_refused),
        cmocka_unit_test(a_corrupt_replay_names_its_fault),
        cmocka_unit_test(names_that_would_not_read_back_are_refused),
        cmocka_unit_test(steady_input_takes_ten_bytes_a_tick_and_each_tick_is_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
