/* The text form of a replay, which docs/input.md describes. */
#include "logic/replay.h"

#include "core/memory.h"
#include "core/text.h"

#include <kaze/math.h>

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <string.h>

enum { MAX_VALUES = 1 << 27 }; /* In a whole replay: a gigabyte of doubles. */

static const char spaces[] = " \t";

/* With the fewest digits that bring back the float or the int. Ten always do. */
static void write_number(KzString *text, double value)
{
    char digits[32];
    bool may_be_int = value == floor(value);
    for (int count = may_be_int ? 10 : 6; count <= 10; count++) {
        snprintf(digits, sizeof digits, "%.*g", count, value);
        if ((float)strtod(digits, NULL) == (float)value) break;
    }
    kz_string_printf(text, " %s", digits);
}

static bool repeats_input(const KzReplay *replay, uint32_t index)
{
    size_t width = replay->columns.count;
    const double *values = replay->values.items;
    return !width || memcmp(values + index * width, values + (index - 1) * width,
                            width * sizeof *values) == 0;
}

static void write_ticks(KzString *text, const KzReplay *replay)
{
    for (uint32_t index = 0, line_start = 0; index < replay->hashes.count; index++) {
        uint32_t hash = replay->hashes.items[index], on_line = index - line_start;
        if (index && on_line < KZ_TICK_RATE && repeats_input(replay, index)) {
            kz_string_printf(text, "%s %08" PRIx32, on_line == 1 ? " +" : "", hash);
            continue;
        }
        line_start = index;
        kz_string_printf(text, "\n%" PRIu32 " %08" PRIx32, index + 1, hash);
        for (uint32_t i = 0; i < replay->columns.count; i++)
            write_number(text, replay->values.items[index * replay->columns.count + i]);
    }
}

bool kz_replay_save(const KzReplay *replay, const char *path, KzError *err)
{
    const KzReplaySetup *setup = &replay->setup;
    KzString text = {0};
    kz_string_printf(&text, "kaze-replay %d\ngame %s\nrules %d\n", KZ_REPLAY_VERSION, setup->game,
                     setup->rules_version);
    kz_string_printf(&text, "seed %" PRIu64 "\nlevel %016" PRIx64 "\n", setup->seed,
                     setup->level_hash);
    for (int i = 0; i < setup->option_count; i++)
        kz_string_printf(&text, "option %s %s\n", setup->options[i].name, setup->options[i].value);
    kz_string_printf(&text, "tick hash");
    for (uint32_t i = 0; i < replay->columns.count; i++)
        kz_string_printf(&text, " %s", replay->columns.items[i]);
    write_ticks(&text, replay);
    kz_string_printf(&text, "\nend\n");
    bool ok = kz_file_write(path, text.items, text.count, err);
    KZ_FREE(text);
    return ok;
}

/* Cuts the text into lines and words, in place. */
typedef struct Parser {
    KzReplay *replay;
    char *unread; /* The lines after this one. */
    char *line;   /* What is left of this one. */
    int line_number;
    int version;
    KzError *err;
} Parser;

/* Steps to the next line that is not blank or a comment. At the end, the line is empty. */
static void next_line(Parser *parser)
{
    do {
        parser->line = parser->unread + strspn(parser->unread, spaces);
        char *end = parser->line + strcspn(parser->line, "\n");
        parser->unread = *end ? end + 1 : end;
        if (end > parser->line && end[-1] == '\r') end--;
        *end = 0;
        if (parser->line[0] == '#') parser->line = end;
        parser->line_number++;
    } while (!parser->line[0] && parser->unread[0]);
}

/* Empty at the end of the line. */
static const char *next_word(Parser *parser)
{
    char *word = parser->line + strspn(parser->line, spaces);
    parser->line = word + strcspn(word, spaces);
    if (*parser->line) *parser->line++ = 0;
    return word;
}

/* Steps over the next word if it is this one. */
static bool accept_word(Parser *parser, const char *word)
{
    const char *next = parser->line + strspn(parser->line, spaces);
    size_t length = strcspn(next, spaces);
    if (length != strlen(word) || strncmp(next, word, length) != 0) return false;
    next_word(parser);
    return true;
}

static bool expected(const Parser *parser, const char *what)
{
    const char *path = parser->replay->path;
    if (!parser->unread[0])
        return kz_error_set(parser->err, KZ_ERROR_FORMAT, path,
                            "the replay is cut short at line %d", parser->line_number);
    return kz_error_set(parser->err, KZ_ERROR_FORMAT, path, "line %d is corrupt: expected %s",
                        parser->line_number, what);
}

static bool too_many(const Parser *parser, const char *what, int limit)
{
    return kz_error_set(parser->err, KZ_ERROR_LIMIT, parser->replay->path,
                        "the replay has more than %d %s", limit, what);
}

static bool read_unsigned(Parser *parser, int base, uint64_t *value)
{
    const char *word = next_word(parser);
    char *end;
    errno = 0;
    *value = strtoull(word, &end, base);
    return word[0] && word[0] != '-' && !*end && errno == 0;
}

static bool read_number(Parser *parser, double *value)
{
    /* Just past the largest float, which ten digits may round up. */
    const double limit = 3.4028235e38;
    const char *word = next_word(parser);
    char *end;
    *value = strtod(word, &end);
    return word[0] && !*end && fabs(*value) < limit;
}

static bool read_version(Parser *parser)
{
    const char *path = parser->replay->path;
    uint64_t version;
    next_line(parser);
    if (!accept_word(parser, "kaze-replay") || !read_unsigned(parser, 10, &version) || !version)
        return kz_error_set(parser->err, KZ_ERROR_FORMAT, path, "this is not a Kaze replay");
    if (version > KZ_REPLAY_VERSION)
        return kz_error_set(parser->err, KZ_ERROR_UNSUPPORTED, path,
                            "the replay has format %" PRIu64 ", and this program reads up to %d",
                            version, KZ_REPLAY_VERSION);
    parser->version = (int)version;
    return true;
}

static bool read_setup(Parser *parser)
{
    KzReplaySetup *setup = &parser->replay->setup;
    next_line(parser);
    if (!accept_word(parser, "game")) return expected(parser, "the game's name");
    setup->game = kz_replay_keep(parser->replay, parser->line);

    double rules;
    next_line(parser);
    if (!accept_word(parser, "rules") || !read_number(parser, &rules) || fabs(rules) > INT_MAX)
        return expected(parser, "the rules' version");
    setup->rules_version = (int)rules;

    next_line(parser);
    if (!accept_word(parser, "seed") || !read_unsigned(parser, 10, &setup->seed))
        return expected(parser, "the seed");
    next_line(parser);
    if (!accept_word(parser, "level") || !read_unsigned(parser, 16, &setup->level_hash))
        return expected(parser, "the level's hash");

    for (next_line(parser); accept_word(parser, "option"); next_line(parser)) {
        if (setup->option_count == KZ_REPLAY_MAX_OPTIONS)
            return too_many(parser, "options", KZ_REPLAY_MAX_OPTIONS);
        const char *name = next_word(parser);
        if (!name[0]) return expected(parser, "an option's name");
        kz_replay_add_option(parser->replay, name, parser->line);
    }
    return true;
}

static bool read_columns(Parser *parser)
{
    KzReplay *replay = parser->replay;
    if (!accept_word(parser, "tick") || !accept_word(parser, "hash"))
        return expected(parser, "\"tick hash\" and the names of the inputs");
    for (const char *name = next_word(parser); name[0]; name = next_word(parser)) {
        if (replay->columns.count == KZ_REPLAY_MAX_COLUMNS)
            return too_many(parser, "inputs", KZ_REPLAY_MAX_COLUMNS);
        *KZ_PUSH(replay->columns) = kz_replay_keep(replay, name);
    }
    return true;
}

static bool read_hash(Parser *parser)
{
    uint64_t hash;
    bool is_whole = parser->version == 1;
    if (!read_unsigned(parser, 16, &hash) || (!is_whole && hash > UINT32_MAX))
        return expected(parser, "a hash in hexadecimal");
    *KZ_PUSH(parser->replay->hashes) = is_whole ? kz_short_hash(hash) : (uint32_t)hash;
    return true;
}

static bool has_word(const Parser *parser)
{
    return parser->line[strspn(parser->line, spaces)] != 0;
}

/* A line's tick, and those that repeat its input. */
static bool read_ticks(Parser *parser)
{
    KzReplay *replay = parser->replay;
    uint64_t tick;
    if (!read_unsigned(parser, 10, &tick) || tick != replay->hashes.count + 1)
        return expected(parser, "the next tick's number");
    if (!read_hash(parser)) return false;
    for (uint32_t i = 0; i < replay->columns.count; i++)
        if (!read_number(parser, KZ_PUSH(replay->values)))
            return expected(parser, "a finite number for each input");
    if (has_word(parser) && !accept_word(parser, "+"))
        return expected(parser, "no more numbers than there are inputs");
    while (has_word(parser)) {
        if (!read_hash(parser)) return false;
        for (uint32_t i = 0; i < replay->columns.count; i++) {
            double value = replay->values.items[replay->values.count - replay->columns.count];
            *KZ_PUSH(replay->values) = value;
        }
    }
    return true;
}

/* No fewer than read_ticks will find: one for each line but comments and the end, and one for each
 * word after a plus. */
static uint64_t most_ticks_left(const Parser *parser)
{
    uint64_t count = 0;
    for (const char *at = parser->unread; *at;) {
        at += strspn(at, " \t\r\n");
        const char *end = at + strcspn(at, "\n");
        bool is_tick = at < end && *at != '#' && *at != 'e', repeats = false;
        for (count += is_tick; is_tick && at < end; at += strspn(at, spaces)) {
            size_t length = strcspn(at, " \t\n");
            count += repeats;
            repeats |= length == 1 && *at == '+';
            at += length;
        }
        at = end;
    }
    return count;
}

static bool read_replay(Parser *parser)
{
    if (!read_version(parser) || !read_setup(parser) || !read_columns(parser)) return false;
    if (most_ticks_left(parser) * parser->replay->columns.count > MAX_VALUES)
        return too_many(parser, "numbers", MAX_VALUES);
    for (next_line(parser); !accept_word(parser, "end"); next_line(parser))
        if (!read_ticks(parser)) return false;
    return true;
}

KzReplay *kz_replay_load(const KzFiles *files, const char *path, KzError *err)
{
    KzBytes bytes;
    if (!kz_files_read(files, path, &bytes, err)) return NULL;
    KzReplay *replay = KZ_NEW(KzReplay);
    replay->path = kz_strdup(path);
    char *text = (char *)bytes.data + kz_utf8_bom(bytes.data, bytes.size);
    bool ok = read_replay(&(Parser){.replay = replay, .unread = text, .err = err});
    kz_bytes_free(&bytes);
    if (ok) return replay;
    kz_replay_destroy(replay);
    return NULL;
}
