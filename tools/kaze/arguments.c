#include "tool.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool misuse(KzError *err, const char *argument, const char *complaint)
{
    return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "%s %s; try --help", argument, complaint);
}

static bool store_value(const Option *option, const char *value, KzError *err)
{
    if (option->text) {
        *option->text = value;
        return true;
    }
    char *end;
    *option->number = strtof(value, &end);
    return (end != value && !*end && isfinite(*option->number)) ||
           misuse(err, option->name, "needs a number");
}

/* Reads "--flag", "--flag VALUE" or "--flag=VALUE" at argv[*at], and leaves `at` on its last word.
 */
static bool read_flag(char **argv, int *at, const Option *options, KzError *err)
{
    const char *word = argv[*at];
    size_t length = strcspn(word, "=");
    for (const Option *option = options; option->name; option++) {
        if (strlen(option->name) != length || strncmp(option->name, word, length) != 0) continue;
        if (option->on) {
            *option->on = true;
            return !word[length] || misuse(err, option->name, "takes no value");
        }
        const char *value = word[length] ? word + length + 1 : argv[++*at];
        return value ? store_value(option, value, err) : misuse(err, word, "needs a value");
    }
    return misuse(err, word, "is not a flag of this command");
}

bool read_arguments(int argc, char **argv, const Syntax *syntax, Status *status)
{
    int files = 0;
    KzError err = {0};
    for (int i = 1; i < argc && !err.code; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            fputs(syntax->help, stdout);
            *status = finish_output();
            return false;
        }
        if (strcmp(argv[i], "--version") == 0) {
            *status = print_version();
            return false;
        }
        if (argv[i][0] == '-')
            read_flag(argv, &i, syntax->options, &err);
        else if (files == syntax->file_count)
            misuse(&err, argv[i], "is one file too many");
        else
            syntax->files[files++] = argv[i];
    }
    if (!err.code && files < syntax->file_count)
        misuse(&err, argv[0], files ? "needs another file" : "needs a file");
    if (files == syntax->file_count && !err.code) return true;
    kz_error_log(&err);
    *status = STATUS_USAGE;
    return false;
}

int choose_clip(const KzModelData *model, const char *path, const char *wanted, KzError *err)
{
    int named = kz_model_data_find_clip(model, wanted), count = kz_model_data_facts(model).clips;
    if (named >= 0) return named;
    char *end;
    long number = strtol(wanted, &end, 10);
    if (end != wanted && !*end && number >= 0 && number < count) return (int)number;

    char list[sizeof err->cause] = "none";
    size_t length = 0;
    for (int i = 0; i < count && length < sizeof list; i++)
        length += snprintf(list + length, sizeof list - length, "%s%d \"%s\"", i ? ", " : "", i,
                           kz_model_data_clip(model, i).name);
    kz_error_set(err, KZ_ERROR_NOT_FOUND, path, "no clip \"%s\"; it has %s", wanted, list);
    return -1;
}
