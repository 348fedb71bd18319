#include "app/command_line.h"

#include <kaze/version.h>

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720 };

/* The common flags that need more reading than a KzFlag does. */
typedef struct Words {
    const char *size, *quality, *seed, *language, *ticks, *every, *threads;
    bool help, version;
} Words;

static void print_flags(const KzFlag *flags)
{
    enum { HELP_COLUMN = 24 };
    for (const KzFlag *flag = flags; flag && flag->name; flag++) {
        int width = printf("  %s %s", flag->name, flag->value_name ? flag->value_name : "");
        printf("%*s %s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 0, "",
               flag->help ? flag->help : "");
    }
}

static void print_help(const char *name, const KzAppDesc *desc, const KzFlag *common)
{
    printf("usage: %s", name);
    for (const KzFlag *flag = desc->flags; flag && flag->name; flag++)
        if (kz_flag_is_positional(flag)) printf(flag->required ? " %s" : " [%s]", flag->name);
    printf(" [flags]\n\n");
    if (desc->summary) printf("%s\n\n", desc->summary);
    print_flags(desc->flags);
    print_flags(common);
}

static bool needs(const char *flag, const char *wanted, const char *text, KzError *err)
{
    return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "%s needs %s, not \"%s\"", flag, wanted,
                        text);
}

/* Reads digits that run up to `terminator`, and returns where that is; or NULL. */
static const char *parse_digits(const char *text, char terminator, uint64_t *value)
{
    char *end;
    errno = 0;
    *value = strtoull(text, &end, 10);
    return isdigit((unsigned char)text[0]) && errno == 0 && *end == terminator ? end : NULL;
}

static bool parse_count(const char *text, uint64_t least, int *count)
{
    uint64_t value;
    if (!parse_digits(text, 0, &value) || value < least || value > INT32_MAX) return false;
    *count = (int)value;
    return true;
}

static bool parse_size(const char *text, KzSettings *settings)
{
    uint64_t width, height;
    const char *cross = parse_digits(text, 'x', &width);
    if (!cross || !parse_digits(cross + 1, 0, &height)) return false;
    if (!width || !height || width > KZ_IMAGE_MAX_SIZE || height > KZ_IMAGE_MAX_SIZE) return false;
    settings->width = (int)width;
    settings->height = (int)height;
    return true;
}

const char *const kz_quality_names[KZ_QUALITY_HIGH] = {"low", "medium", "high"};

bool kz_quality_from_name(const char *text, KzQuality *quality)
{
    for (int i = 0; i < KZ_COUNT(kz_quality_names); i++) {
        if (strcmp(text, kz_quality_names[i]) != 0) continue;
        *quality = (KzQuality)(KZ_QUALITY_LOW + i);
        return true;
    }
    return false;
}

bool kz_command_line_screenshot_path(const KzCommandLine *options, int tick, char path[KZ_PATH_MAX])
{
    /* The user's text is never a format: any other percent sign stands for itself. */
    const char *pattern = options->screenshot;
    for (const char *at = strchr(pattern, '%'); at; at = strchr(at + 1, '%')) {
        size_t digits = strspn(at + 1, "0123456789");
        if (digits > 2 || at[1 + digits] != 'd') continue;
        int width = digits ? (int)strtol(at + 1, NULL, 10) : 0;
        int length = snprintf(path, KZ_PATH_MAX, "%.*s%0*d%s", (int)(at - pattern), pattern, width,
                              tick, at + digits + 2);
        return length < KZ_PATH_MAX;
    }
    return false;
}

static bool read_words(KzCommandLine *options, const Words *words, KzError *err)
{
    KzSettings *settings = &options->settings;
    if (words->size && !parse_size(words->size, settings))
        return needs("--size", "WxH, each from 1 to 16384", words->size, err);
    if (words->quality && !kz_quality_from_name(words->quality, &settings->quality))
        return needs("--quality", "low, medium or high", words->quality, err);
    if (words->language && !kz_language_from_code(words->language, &settings->language))
        return needs("--lang", "en or ja", words->language, err);
    if (words->seed && !parse_digits(words->seed, 0, &settings->seed))
        return needs("--seed", "a whole number from 0", words->seed, err);
    if (words->ticks && !parse_count(words->ticks, 0, &options->tick_limit))
        return needs("--ticks", "a whole number from 0", words->ticks, err);
    if (words->every && !parse_count(words->every, 1, &options->every))
        return needs("--every", "a whole number from 1", words->every, err);
    if (words->threads && !parse_count(words->threads, 1, &settings->threads))
        return needs("--threads", "a whole number from 1", words->threads, err);
    if (options->bench) options->report = settings->headless = settings->draw_every_frame = true;
    if (words->ticks) settings->ticks = options->tick_limit;
    options->has_seed = words->seed != NULL;
    settings->fullscreen |= options->has_fullscreen;
    options->has_quality = words->quality != NULL;
    options->has_language = words->language != NULL;

    const char *const paths[] = {options->screenshot,  options->record, options->replay,
                                 options->user_folder, options->trace,  options->expect};
    for (int i = 0; i < KZ_COUNT(paths); i++)
        if (paths[i] && !paths[i][0])
            return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "a file's name cannot be empty");
    char path[KZ_PATH_MAX];
    if (options->every &&
        (!options->screenshot || !kz_command_line_screenshot_path(options, INT32_MAX, path)))
        return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL,
                            "--every needs a --screenshot whose name holds %%d");
    return true;
}

static KzCommandLine default_options(const KzAppDesc *desc)
{
    KzCommandLine options = {.settings = desc->settings};
    const char *name = desc->name;
    if (!name) name = desc->argc > 0 ? kz_path_name(desc->argv[0]) : "kaze";
    size_t length = strlen(name) - (kz_path_has_ending(name, ".exe") ? strlen(".exe") : 0);
    snprintf(options.name, sizeof options.name, "%.*s", (int)length, name);
    if (options.settings.width <= 0) options.settings.width = DEFAULT_WIDTH;
    if (options.settings.height <= 0) options.settings.height = DEFAULT_HEIGHT;
    options.tick_limit = desc->settings.ticks > 0 ? desc->settings.ticks : KZ_NO_TICK_LIMIT;
    return options;
}

bool kz_command_line_read(KzCommandLine *options, const KzAppDesc *desc, KzError *err)
{
    *options = default_options(desc);
    Words words = {0};
    const KzFlag common[] = {
        {"--headless", NULL, "No window. Run at full speed, drawing only saved frames.",
         .on = &options->settings.headless},
        {"--ticks", "N", "Stop after N ticks, of which there are 60 a second.",
         .text = &words.ticks},
        {"--screenshot", "FILE.png", "Save the last frame.", .text = &options->screenshot},
        {"--every", "N", "Save every Nth tick instead; %d in FILE is the tick.",
         .text = &words.every},
        {"--expect", "FILE.png", "Fail unless the last frame looks like this.",
         .text = &options->expect},
        {"--size", "WxH", "The size of the window or picture.", .text = &words.size},
        {"--fullscreen", NULL, "Fill the screen. F11 switches.", .on = &options->has_fullscreen},
        {"--quality", "LEVEL", "low, medium or high.", .text = &words.quality},
        {"--seed", "N", "Seed the random numbers.", .text = &words.seed},
        {"--lang", "LANGUAGE", "en or ja.", .text = &words.language},
        {"--record", "FILE", "Save the input of this run.", .text = &options->record},
        {"--replay", "FILE", "Play a recording, and exit at its end.", .text = &options->replay},
        {"--user-folder", "DIR", "Keep settings and saves here.", .text = &options->user_folder},
        {"--report", NULL, "On exit, print facts about the run as JSON.", .on = &options->report},
        {"--profile", NULL, "Show where time and memory go. F3 switches.", .on = &options->profile},
        {"--trace", "FILE", "Save that for each frame, for Perfetto.", .text = &options->trace},
        {"--bench", NULL, "Headless, draw every tick, and report the times.",
         .on = &options->bench},
        {"--watch", NULL, "Reload saved files even when headless.", .on = &options->settings.watch},
        {"--threads", "N", "Use at most N threads for a frame.", .text = &words.threads},
        {"--no-avx2", NULL, "Pose as older processors do.", .on = &options->settings.no_avx2},
        {"--help", NULL, "Print this.", .on = &words.help},
        {"--version", NULL, "Print the version.", .on = &words.version},
        {0},
    };
    KzArguments *arguments = &options->arguments;
    bool ok = kz_arguments_read(arguments, desc->argc, desc->argv, desc->flags, common, err) &&
              kz_arguments_store(arguments, common, err);
    /* Their text lives on, but the table does not. */
    for (uint32_t i = 0; i < arguments->count; i++)
        for (const KzFlag *flag = common; flag->name; flag++)
            if (arguments->items[i].flag == flag) arguments->items[i].flag = NULL;
    if (!ok) return false;

    if (words.help)
        print_help(options->name, desc, common);
    else if (words.version)
        printf("%s %s\n", options->name, desc->version ? desc->version : kz_version());
    options->answered = words.help || words.version;
    return options->answered || read_words(options, &words, err);
}
