#include "app/run.h"

#include <unistd.h>

static void set_arguments(KzAppDesc *desc, const char *command_line)
{
    enum { MAX_WORDS = 24 };
    static char words[MAX_WORDS][KZ_PATH_MAX] = {"bin/game"}, *argv[MAX_WORDS] = {words[0]};
    desc->argv = argv;
    desc->argc = 1;
    int length;
    for (char word[256]; sscanf(command_line, "%255s%n", word, &length) == 1; desc->argc++) {
        assert_true(desc->argc < MAX_WORDS);
        argv[desc->argc] = words[desc->argc];
        snprintf(argv[desc->argc], KZ_PATH_MAX, "%s",
                 word[0] == '@' ? scratch_path(word + 1) : word);
        command_line += length;
    }
    if (!desc->settings.width) desc->settings.width = desc->settings.height = 32;
}

const Outcome *run_app(KzAppDesc desc, const char *command_line)
{
    static Outcome outcome;
    set_arguments(&desc, command_line);
    FILE *capture = tmpfile();
    assert_non_null(capture);
    fflush(stdout);
    int real_output = dup(STDOUT_FILENO);
    dup2(fileno(capture), STDOUT_FILENO);
    log_capture_begin();

    outcome.status = kz_app_run(&desc);

    outcome.log = log_capture_end();
    fflush(stdout);
    dup2(real_output, STDOUT_FILENO);
    close(real_output);
    rewind(capture);
    outcome.output[fread(outcome.output, 1, sizeof outcome.output - 1, capture)] = 0;
    fclose(capture);
    return &outcome;
}

KzApp *open_app(KzAppDesc desc, const char *command_line)
{
    set_arguments(&desc, command_line);
    desc.settings.headless = true;
    KzError err;
    KzApp *app = kz_app_create(&desc, &err);
    assert_ok(app != NULL, err);
    return app;
}

KzAppResult close_app(KzApp *app)
{
    KzAppResult result = kz_app_destroy(app);
    assert_ok(result.error.code == KZ_OK, result.error);
    assert_int_equal(result.gl_errors, 0);
    assert_int_equal(result.leaked_objects, 0);
    return result;
}
