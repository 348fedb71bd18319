#include "app/flags.h"

#include "core/memory.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

typedef struct Reader {
    KzArguments *arguments;
    const KzFlag *own, *common;
    char **words; /* Those not yet read. */
    int word_count;
} Reader;

bool kz_flag_is_positional(const KzFlag *flag)
{
    return flag->name[0] != '-';
}

const KzArgument *kz_arguments_find(const KzArguments *arguments, const KzFlag *flag)
{
    for (uint32_t i = 0; i < arguments->count; i++)
        if (arguments->items[i].flag == flag) return &arguments->items[i];
    return NULL;
}

void kz_arguments_set(KzArguments *arguments, const KzFlag *flag, const char *text)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < arguments->count; i++) {
        if (arguments->items[i].flag == flag)
            free(arguments->items[i].text);
        else
            arguments->items[kept++] = arguments->items[i];
    }
    arguments->count = kept;
    if (text) *KZ_PUSH(*arguments) = (KzArgument){flag, kz_strdup(text)};
}

void kz_arguments_free(KzArguments *arguments)
{
    for (uint32_t i = 0; i < arguments->count; i++) free(arguments->items[i].text);
    KZ_FREE(*arguments);
}

static bool lacks_value(const KzFlag *flag, KzError *err)
{
    return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "%s needs a value", flag->name);
}

static bool add_value(const Reader *reader, const KzFlag *flag, const char *text, KzError *err)
{
    char absolute[KZ_PATH_MAX];
    if (!text[0] && !flag->on && !flag->text) return lacks_value(flag, err);
    if (flag->path && !kz_path_absolute(text, absolute, err)) return false;
    kz_arguments_set(reader->arguments, flag, flag->path ? absolute : text);
    return true;
}

static const char *take_word(Reader *reader)
{
    reader->word_count--;
    return *reader->words++;
}

static const KzFlag *find_flag(const KzFlag *flags, const char *name, size_t length)
{
    for (const KzFlag *flag = flags; flag && flag->name; flag++)
        if (strlen(flag->name) == length && strncmp(flag->name, name, length) == 0) return flag;
    return NULL;
}

/* Reads "--name", "--name value" or "--name=value". */
static bool read_flag(Reader *reader, const char *word, KzError *err)
{
    if (strcmp(word, "-h") == 0) word = "--help";
    size_t length = strcspn(word, "=");
    const char *value = word[length] ? word + length + 1 : NULL;
    const KzFlag *flag = find_flag(reader->own, word, length);
    if (!flag) flag = find_flag(reader->common, word, length);
    if (!flag) return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "there is no flag %s", word);
    if (flag->on && value)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "%s takes no value", flag->name);
    if (flag->on) return add_value(reader, flag, "", err);
    if (!value && reader->word_count > 0 && strncmp(reader->words[0], "--", 2) != 0)
        value = take_word(reader);
    return value ? add_value(reader, flag, value, err) : lacks_value(flag, err);
}

static bool read_positional(const Reader *reader, const char *word, KzError *err)
{
    for (const KzFlag *flag = reader->own; flag && flag->name; flag++)
        if (kz_flag_is_positional(flag) && !kz_arguments_find(reader->arguments, flag))
            return add_value(reader, flag, word, err);
    return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "did not expect the argument \"%s\"", word);
}

bool kz_arguments_read(KzArguments *arguments, int argc, char **argv, const KzFlag *own,
                       const KzFlag *common, KzError *err)
{
    if (argc < 2) return true;
    Reader reader = {arguments, own, common, argv + 1, argc - 1};
    bool flags_ended = false, ok = true;
    while (ok && reader.word_count > 0) {
        const char *word = take_word(&reader);
        if (flags_ended || word[0] != '-')
            ok = read_positional(&reader, word, err);
        else if (strcmp(word, "--") == 0)
            flags_ended = true;
        else
            ok = read_flag(&reader, word, err);
    }
    return ok;
}

static bool parse_integer(const char *text, int *value)
{
    char *end;
    errno = 0;
    long parsed = strtol(text, &end, 10);
    if (end == text || *end || errno != 0 || parsed < INT_MIN || parsed > INT_MAX) return false;
    *value = (int)parsed;
    return true;
}

static bool parse_number(const char *text, float *value)
{
    char *end;
    float parsed = strtof(text, &end);
    if (end == text || *end || !isfinite(parsed)) return false;
    *value = parsed;
    return true;
}

bool kz_flag_store(const KzFlag *flag, const char *text, KzError *err)
{
    const char *wanted = NULL;
    if (flag->on) *flag->on = true;
    if (flag->text) *flag->text = text;
    if (flag->path) *flag->path = text;
    if (flag->integer && !parse_integer(text, flag->integer)) wanted = "a whole number";
    if (flag->number && !parse_number(text, flag->number)) wanted = "a number";
    if (!wanted) return true;
    return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "%s needs %s, not \"%s\"", flag->name, wanted,
                        text);
}

bool kz_arguments_store(const KzArguments *arguments, const KzFlag *flags, KzError *err)
{
    for (const KzFlag *flag = flags; flag && flag->name; flag++) {
        const KzArgument *given = kz_arguments_find(arguments, flag);
        if (given && !kz_flag_store(flag, given->text, err)) return false;
        if (!given && flag->required)
            return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "%s is required", flag->name);
    }
    return true;
}
