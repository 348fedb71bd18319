#include "app/run.h"
#include "support/replays.h"

static const KzAction actions[] = {
    {"move", {KZ_BIND_WASD, KZ_BIND_LEFT_STICK}},
    {"kick", {{KZ_KEY_SPACE}}},
    {0},
};

typedef struct Command {
    vec2s push;
    bool kick;
} Command;

static const KzField fields[] = {
    {"push", KZ_FIELD_VEC2, offsetof(Command, push)},
    {"kick", KZ_FIELD_BOOL, offsetof(Command, kick)},
    {0},
};

/* A ball that is pushed and kicked about a room. */
typedef struct Game {
    Command command;
    KzRandom random;
    vec2s position, velocity;
    int bounces;
    float room; /* Metres from the middle to each wall. */
    uint64_t level;
    int kicks, kicks_seen_by_frames;
} Game;

static Game game;

static const KzFlag flags[] = {{"--room", "M", "", .number = &game.room, .recorded = true}, {0}};

static bool start(KzApp *app, void *user, KzError *err)
{
    (void)user;
    (void)err;
    game.random = kz_random_seed(kz_app_settings(app).seed);
    kz_app_set_level_hash(app, game.level);
    return true;
}

static void control(KzApp *app, void *user)
{
    (void)user;
    game.command.push = kz_input_stick(kz_app_input(app), "move");
    if (kz_input_pressed(kz_app_input(app), "kick")) game.command.kick = true;
}

static void tick(KzApp *app, void *user)
{
    (void)app;
    (void)user;
    game.kicks += game.command.kick;
    for (int i = 0; i < 2; i++) {
        game.velocity.raw[i] += 10 * KZ_TICK * game.command.push.raw[i];
        if (game.command.kick) game.velocity.raw[i] = kz_random_range(&game.random, -9, 9);
        game.position.raw[i] += game.velocity.raw[i] * KZ_TICK;
        if (fabsf(game.position.raw[i]) < game.room) continue;
        game.position.raw[i] = copysignf(game.room, game.position.raw[i]);
        game.velocity.raw[i] *= -0.9f;
        game.bounces++;
    }
    /* A game may use up its command; the recording must not notice. */
    game.command = (Command){0};
}

/* As a small program does it, with no command. */
static void tick_from_actions(KzApp *app, void *user)
{
    control(app, user);
    game.velocity.x += kz_input_mouse_motion(kz_app_input(app)).x;
    tick(app, user);
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    (void)user;
    (void)frame;
    game.kicks_seen_by_frames += kz_input_pressed(kz_app_input(app), "kick");
}

static uint64_t hash(KzApp *app, void *user)
{
    (void)app;
    (void)user;
    uint64_t sum = kz_hash_vec3(0, kz_vec3(game.position.x, game.position.y, game.velocity.x));
    return kz_hash_float(sum, game.velocity.y);
}

static KzAppDesc describe(bool has_command)
{
    game = (Game){.room = 5};
    KzAppDesc desc = {.flags = flags,
                      .actions = actions,
                      .start = start,
                      .tick = tick_from_actions,
                      .update = update,
                      .hash = hash};
    if (has_command) {
        desc.command = &game.command;
        desc.command_fields = fields;
        desc.control = control;
        desc.tick = tick;
    }
    return desc;
}

/* Plays with restless hands until the run ends. */
static KzAppResult play(KzAppDesc desc, const char *command_line, int frame_rate)
{
    KzApp *app = open_app(desc, command_line);
    KzInput *input = kz_app_input(app);
    KzRandom random = kz_random_seed(frame_rate);
    do {
        KzControl direction = KZ_PAD_LEFT_STICK_RIGHT + kz_random_below(&random, 4);
        kz_input_push(input, direction, kz_random_unit(&random));
        kz_input_push(input, KZ_KEY_SPACE, kz_random_below(&random, 40) == 0);
        kz_input_push_mouse(input, kz_vec2(0, 0), kz_vec2(kz_random_range(&random, -1, 1), 0));
    } while (kz_app_run_frame(app, 1.0f / frame_rate));
    return close_app(app);
}

static void expect_replays_at_any_rate(bool has_command)
{
    const char *recording = "--seed 7 --room 2 --ticks 3600 --record @minute.replay";
    KzAppResult recorded = play(describe(has_command), recording, 75);
    assert_true(game.bounces > 50 && game.kicks > 50);
    const int rates[] = {23, 144};
    for (int i = 0; i < KZ_COUNT(rates); i++) {
        KzAppResult replayed = play(describe(has_command), "--replay @minute.replay", rates[i]);
        assert_int_equal(replayed.ticks, 3600);
        assert_true(replayed.state_hash == recorded.state_hash && game.room == 2);
    }
}

static void a_command_replays_alike_at_any_drawing_rate(void **state)
{
    (void)state;
    expect_replays_at_any_rate(true);
}

static void a_program_with_no_command_replays_its_actions(void **state)
{
    (void)state;
    expect_replays_at_any_rate(false);
    assert_int_equal(game.kicks_seen_by_frames, game.kicks);
}

static void an_altered_input_names_its_tick(void **state)
{
    (void)state;
    play(describe(true), "--ticks 100 --record @altered.replay", 60);
    alter_replay("altered.replay", "altered.replay", 42);
    const Outcome *outcome =
        run_app(describe(true), "--headless --replay @altered.replay --report");
    assert_int_equal(outcome->status, 1);
    assert_contains(outcome->log, "altered.replay: the replay diverges at tick 42:");
    assert_string_equal(strchr(outcome->log, '\n'), "\n");
    assert_contains(outcome->output, "\"ticks\": 42,");
}

static void a_replay_says_what_has_changed_and_plays_on(void **state)
{
    (void)state;
    play(describe(true), "--ticks 9 --record @old.replay", 60);
    KzAppDesc desc = describe(true);
    desc.rules_version = 2;
    const Outcome *outcome = run_app(desc, "--headless --replay @old.replay");
    assert_contains(outcome->log, "the rules have changed");
    assert_int_equal(outcome->status, 0);

    desc = describe(true);
    game.level = 1;
    outcome = run_app(desc, "--headless --replay @old.replay --seed 3 --room 1");
    assert_contains(outcome->log, "the level has changed");
    assert_contains(outcome->log, "overrides --seed");
    assert_contains(outcome->log, "overrides --room");
    assert_true(outcome->status == 0 && game.room == 5);
}

static void a_replay_of_another_game_or_a_cut_one_is_refused(void **state)
{
    (void)state;
    play(describe(true), "--ticks 1 --record @game.replay", 60);
    KzAppDesc desc = describe(true);
    desc.name = "chess";
    const Outcome *outcome = run_app(desc, "--headless --replay @game.replay");
    assert_contains(outcome->log, "a replay of game, not of chess");
    assert_int_equal(outcome->status, 1);

    scratch_file("cut.replay", "kaze-replay 1\nga", 16);
    outcome = run_app(describe(true), "--headless --replay @cut.replay");
    assert_contains(outcome->log, "cut.replay: the replay is cut short");
    assert_int_equal(outcome->status, 1);
}

static void with_no_hash_of_its_own_a_run_hashes_its_input(void **state)
{
    (void)state;
    KzAppDesc desc = {.actions = actions};
    uint64_t recorded = play(desc, "--ticks 50 --record @plain.replay", 60).state_hash;
    assert_true(play(desc, "--replay @plain.replay", 30).state_hash == recorded);
    assert_true(play(desc, "--ticks 50", 30).state_hash != recorded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_command_replays_alike_at_any_drawing_rate),
        cmocka_unit_test(a_program_with_no_command_replays_its_actions),
        cmocka_unit_test(an_altered_input_names_its_tick),
        cmocka_unit_test(a_replay_says_what_has_changed_and_plays_on),
        cmocka_unit_test(a_replay_of_another_game_or_a_cut_one_is_refused),
        cmocka_unit_test(with_no_hash_of_its_own_a_run_hashes_its_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
