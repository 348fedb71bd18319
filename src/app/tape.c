/* --record and --replay. */
#include "app/app.h"

#include "logic/fields.h"
#include "logic/replay.h"

#include <kaze/log.h>

#include <inttypes.h>
#include <string.h>

bool kz_app_is_replaying(const KzApp *app)
{
    return app->tape.playback != NULL;
}

void kz_app_set_level_hash(KzApp *app, uint64_t hash)
{
    app->tape.level_hash = hash;
}

/* NULL if the flag was not given. */
static const char *recorded_value(const KzReplaySetup *setup, const KzFlag *flag)
{
    for (int i = 0; i < setup->option_count; i++)
        if (strcmp(setup->options[i].name, flag->name) == 0) return setup->options[i].value;
    return NULL;
}

static bool restore_flag(KzCommandLine *options, const KzReplaySetup *setup, const KzFlag *flag,
                         KzError *err)
{
    const char *value = recorded_value(setup, flag);
    const KzArgument *given = kz_arguments_find(&options->arguments, flag);
    /* A file may have moved since. The level's hash tells whether it is the same one. */
    if (given && flag->path) return true;
    if (given && (!value || strcmp(given->text, value) != 0))
        kz_log(KZ_LOG_WARNING, "%s: the replay overrides %s", options->replay, flag->name);
    kz_arguments_set(&options->arguments, flag, value);

    KzError fault;
    if (!value || kz_flag_store(flag, value, &fault)) return true;
    return kz_error_set(err, KZ_ERROR_FORMAT, options->replay, "the option %s", fault.cause);
}

bool kz_tape_open(KzApp *app, KzError *err)
{
    KzCommandLine *options = &app->options;
    if (!options->replay) return true;
    app->tape.playback = kz_replay_load(NULL, options->replay, err);
    if (!app->tape.playback) return false;

    const KzReplaySetup *setup = kz_replay_setup(app->tape.playback);
    KzReplaySetup this_game = *setup;
    this_game.game = options->name;
    if (!kz_replay_check_setup(app->tape.playback, &this_game, err)) return false;

    if (options->has_seed && options->settings.seed != setup->seed)
        kz_log(KZ_LOG_WARNING, "%s: the replay overrides --seed with %" PRIu64, options->replay,
               setup->seed);
    options->settings.seed = setup->seed;
    for (const KzFlag *flag = app->desc.flags; flag && flag->name; flag++)
        if (flag->recorded && !restore_flag(options, setup, flag, err)) return false;
    return true;
}

/* All but the options. */
static KzReplaySetup setup_of(const KzApp *app)
{
    return (KzReplaySetup){app->options.name, app->desc.rules_version, app->options.settings.seed,
                           app->tape.level_hash};
}

static bool start_recording(KzApp *app, KzError *err)
{
    KZ_ARRAY(KzReplayOption) recorded = {0};
    for (const KzFlag *flag = app->desc.flags; flag && flag->name; flag++) {
        const KzArgument *given = kz_arguments_find(&app->options.arguments, flag);
        if (given && flag->recorded) *KZ_PUSH(recorded) = (KzReplayOption){flag->name, given->text};
    }
    KzReplaySetup setup = setup_of(app);
    setup.options = recorded.items;
    setup.option_count = (int)recorded.count;
    app->tape.recording = kz_replay_create(&setup, app->tape.fields, err);
    KZ_FREE(recorded);
    /* Saved empty, so that nobody plays for an hour into a folder that is not there. */
    return app->tape.recording && kz_replay_save(app->tape.recording, app->options.record, err);
}

bool kz_tape_start(KzApp *app, KzError *err)
{
    KzTape *tape = &app->tape;
    const KzAppDesc *desc = &app->desc;
    if (!desc->command != !desc->command_fields)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL,
                            "an app needs both `command` and `command_fields`, or neither");
    tape->command = desc->command ? desc->command : kz_input_command(app->input);
    tape->fields = desc->command ? desc->command_fields : kz_input_command_fields(app->input);

    if (tape->playback) {
        if (!desc->command) kz_input_follow_replay(app->input);
        /* The change may not touch this run, so it is played all the same. */
        KzReplaySetup now = setup_of(app);
        KzError change;
        if (!kz_replay_check_setup(tape->playback, &now, &change))
            kz_log(KZ_LOG_WARNING, "%s: %s", change.file, change.cause);
    }
    return !app->options.record || start_recording(app, err);
}

void kz_tape_begin_tick(KzApp *app)
{
    KzTape *tape = &app->tape;
    const KzAppDesc *desc = &app->desc;
    if (tape->playback) {
        kz_replay_read(tape->playback, app->ticks, tape->fields, tape->command);
    } else if (desc->command) {
        kz_fields_clear(tape->fields, tape->command);
        if (desc->control) desc->control(app, desc->user);
    }
    if (!desc->hash)
        tape->input_hash = kz_fields_hash(tape->input_hash, tape->fields, tape->command);
    /* Before the tick, which is free to change the command. */
    if (tape->recording) kz_replay_add(tape->recording, tape->fields, tape->command, 0);
}

void kz_tape_end_tick(KzApp *app)
{
    KzTape *tape = &app->tape;
    if (!tape->playback && !tape->recording) return;
    uint64_t hash = kz_tape_state_hash(app);
    if (tape->recording) kz_replay_set_last_hash(tape->recording, hash);
    KzError err;
    if (tape->playback && !kz_replay_check_tick(tape->playback, app->ticks, hash, &err))
        kz_app_fail(app, &err);
}

uint64_t kz_tape_state_hash(KzApp *app)
{
    return app->desc.hash ? app->desc.hash(app, app->desc.user) : app->tape.input_hash;
}

void kz_tape_close(KzApp *app)
{
    KzTape *tape = &app->tape;
    KzError err;
    if (tape->recording && !kz_replay_save(tape->recording, app->options.record, &err))
        kz_app_fail(app, &err);
    kz_replay_destroy(tape->recording);
    kz_replay_destroy(tape->playback);
    tape->recording = tape->playback = NULL;
}
