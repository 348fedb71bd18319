/* Reads an effect's text: a version, then lines of a key and its values. */
#include "render/particles/effect.h"

#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { VERSION = 1, MAX_LINE = 1024, MAX_FILE = 1 << 20, MAX_WORDS = KZ_CURVE_MAX_KEYS };
#define FAR 1e4f   /* Metres, or metres a second. */
#define LONG 3600  /* Seconds. */
#define MANY 16384 /* Particles. */

typedef enum Kind { NUMBER, WHOLE, RANGE, VECTOR, CHOICE, CURVE, COLORS, PATH } Kind;

typedef struct Key {
    const char *name;
    Kind kind;
    size_t offset;
    float least, most;
    const char *choices; /* In the order of their values. */
} Key;

#define AT(field) offsetof(KzEmitter, field)

static const Key keys[] = {
    {"delay", NUMBER, AT(delay), 0, LONG},
    {"duration", NUMBER, AT(duration), 0, LONG},
    {"burst", WHOLE, AT(burst), 0, MANY},
    {"every", NUMBER, AT(every), 0.01f, LONG},
    {"rate", NUMBER, AT(rate), 0, MANY},
    {"per-metre", NUMBER, AT(per_metre), 0, MANY},
    {"life", RANGE, AT(life), 0.001f, LONG},
    {"from", CHOICE, AT(origin), .choices = "point, sphere, disc, ring, box"},
    {"radius", NUMBER, AT(radius), 0, FAR},
    {"box", VECTOR, AT(box), 0, FAR},
    {"offset", VECTOR, AT(offset), -FAR, FAR},
    {"direction", VECTOR, AT(direction), -FAR, FAR},
    {"spread", RANGE, AT(spread), 0, 180},
    {"speed", RANGE, AT(speed), -FAR, FAR},
    {"outward", RANGE, AT(outward), -FAR, FAR},
    {"inherit", NUMBER, AT(inherit), -10, 10},
    {"gravity", NUMBER, AT(gravity), -FAR, FAR},
    {"drag", NUMBER, AT(drag), 0, 100},
    {"wander", NUMBER, AT(wander), 0, FAR},
    {"attached", CHOICE, AT(attached), .choices = "no, yes"},
    {"floor", CHOICE, AT(floor), .choices = "no, yes"},
    {"size", RANGE, AT(size), 0, FAR},
    {"grow", CURVE, AT(grow), 0, 1000},
    {"aspect", NUMBER, AT(aspect), 0.001f, 1000},
    {"stretch", NUMBER, AT(stretch), 0, 10},
    {"angle", RANGE, AT(angle), -360, 360},
    {"spin", RANGE, AT(spin), -36000, 36000},
    {"face", CHOICE, AT(flat), .choices = "camera, up"},
    {"shape", CHOICE, AT(shape),
     .choices = "soft, disc, puff, ring, spark, star, flame, petal, square"},
    {"texture", PATH, AT(texture_path)},
    {"columns", WHOLE, AT(columns), 1, 256},
    {"rows", WHOLE, AT(rows), 1, 256},
    {"frame-rate", NUMBER, AT(frame_rate), 0, 1000},
    {"color", COLORS, AT(color)},
    {"palette", COLORS, AT(palette)},
    {"vary", NUMBER, AT(vary), 0, 1},
    {"alpha", CURVE, AT(alpha), 0, 1},
    {"erode", CURVE, AT(erode), 0, 1},
    {"glow", NUMBER, AT(glow), 0, 1000},
    {"blend", CHOICE, AT(additive), .choices = "alpha, add"},
    {"order", NUMBER, AT(order), -100, 100},
    {"lit", CHOICE, AT(lit), .choices = "no, yes"},
};

static const KzEmitter defaults = {
    .life = {1, 1},
    .radius = 0.5f,
    .box = {{1, 1, 1}},
    .direction = {{0, 1, 0}},
    .size = {0.2f, 0.2f},
    .aspect = 1,
    .glow = 1,
    .grow = {1, {0}, {{{1}}}},
    .color = {1, {0}, {{{1, 1, 1}}}},
    .palette = {1, {0}, {{{1, 1, 1}}}},
    .alpha = {1, {0}, {{{1}}}},
    .erode = {1},
    .columns = 1,
    .rows = 1,
};

typedef struct Parser {
    const char *name;
    KzError *err;
    KzEffectData *effect;
    int line, emitter_line;
    bool has_version;
    uint64_t given; /* A bit for each key of this emitter. */
    char *words[MAX_WORDS];
    int word_count;
} Parser;

static const char blanks[] = " \t,";

KZ_PRINTF(2, 3) static bool fail(const Parser *parser, const char *format, ...)
{
    char cause[sizeof parser->err->cause];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    kz_error_set(parser->err, KZ_ERROR_FORMAT, parser->name, "line %d: %s", parser->line, cause);
    return false;
}

/* Cuts the first word off `text`. NULL if there is none. */
static char *take_word(char **text)
{
    char *word = *text + strspn(*text, blanks), *end = word + strcspn(word, blanks);
    *text = *end ? end + 1 : end;
    *end = 0;
    return *word ? word : NULL;
}

static bool split(Parser *parser, const Key *key, char *text, int least, int most)
{
    int count = 0;
    for (char *word; (word = take_word(&text)); count++)
        if (count < MAX_WORDS) parser->words[count] = word;
    parser->word_count = count;
    if (count >= least && count <= most) return true;
    if (least < most)
        return fail(parser, "\"%s\" takes %d to %d values, not %d", key->name, least, most, count);
    return fail(parser, "\"%s\" takes %d value%s, not %d", key->name, most, most > 1 ? "s" : "",
                count);
}

static bool read_number(const Parser *parser, const Key *key, const char *word, float *number)
{
    char *end;
    *number = strtof(word, &end);
    bool fits = *number >= key->least && *number <= key->most;
    if (end != word && !*end && fits && (key->kind != WHOLE || *number == floorf(*number)))
        return true;
    return fail(parser, "\"%s\" needs a %snumber from %g to %g, not \"%.40s\"", key->name,
                key->kind == WHOLE ? "whole " : "", key->least, key->most, word);
}

static bool read_numbers(Parser *parser, const Key *key, char *text, int count, float *numbers)
{
    if (!split(parser, key, text, count, count)) return false;
    for (int i = 0; i < count; i++)
        if (!read_number(parser, key, parser->words[i], &numbers[i])) return false;
    return true;
}

static bool read_range(Parser *parser, const Key *key, char *text, KzRange *range)
{
    float first, last;
    if (!split(parser, key, text, 1, 2) || !read_number(parser, key, parser->words[0], &first) ||
        !read_number(parser, key, parser->words[parser->word_count - 1], &last))
        return false;
    *range = (KzRange){fminf(first, last), fmaxf(first, last)};
    return true;
}

static bool read_choice(Parser *parser, const Key *key, char *text, int *choice)
{
    if (!split(parser, key, text, 1, 1)) return false;
    char choices[128], *rest = choices;
    snprintf(choices, sizeof choices, "%s", key->choices);
    *choice = 0;
    for (const char *word; (word = take_word(&rest)); ++*choice)
        if (kz_text_same_letters(word, parser->words[0])) return true;
    return fail(parser, "\"%s\" is one of %s; not \"%.40s\"", key->name, key->choices,
                parser->words[0]);
}

static bool read_color(const Parser *parser, const char *word, vec3s *value)
{
    const char *digits = word + (word[0] == '#');
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6)
        return fail(parser, "a colour looks like #ff8800, not \"%.40s\"", word);
    KzColor color = kz_rgb((uint32_t)strtoul(digits, NULL, 16));
    *value = kz_vec3(color.r, color.g, color.b);
    return true;
}

/* Each word is VALUE, at an even share of the life, or TIME:VALUE. */
static bool read_curve(Parser *parser, const Key *key, char *text, KzLifeCurve *curve)
{
    if (!split(parser, key, text, 1, KZ_CURVE_MAX_KEYS)) return false;
    const Key time = {"a time before a colon", NUMBER, .most = 1};
    curve->count = parser->word_count;
    for (int i = 0; i < curve->count; i++) {
        char *word = parser->words[i], *colon = strchr(word, ':');
        curve->times[i] = i ? (float)i / (float)(curve->count - 1) : 0;
        if (colon) {
            *colon = 0;
            if (!read_number(parser, &time, word, &curve->times[i])) return false;
            word = colon + 1;
        }
        if (i && curve->times[i] < curve->times[i - 1])
            return fail(parser, "the times of \"%s\" must rise, but %g follows %g", key->name,
                        curve->times[i], curve->times[i - 1]);
        if (key->kind == COLORS ? !read_color(parser, word, &curve->values[i])
                                : !read_number(parser, key, word, &curve->values[i].x))
            return false;
    }
    return true;
}

/* The rest of the line, so that it may hold spaces. */
static bool read_path(const Parser *parser, const char *text, char *path)
{
    text += strspn(text, " \t\"");
    size_t length = strlen(text), room = sizeof defaults.texture_path;
    while (length && strchr(" \t\"", text[length - 1])) length--;
    if (!length || length >= room)
        return fail(parser, "\"texture\" needs a path of 1 to %zu bytes", room - 1);
    snprintf(path, room, "%.*s", (int)length, text);
    return true;
}

static bool read_key(Parser *parser, const char *name, char *text)
{
    int index = 0;
    while (index < KZ_COUNT(keys) && !kz_text_same_letters(keys[index].name, name)) index++;
    if (index == KZ_COUNT(keys)) return fail(parser, "there is no key \"%.40s\"", name);
    if (!parser->effect->count) return fail(parser, "\"%s\" comes before any \"emitter\"", name);
    if (parser->given >> index & 1) return fail(parser, "this emitter has \"%s\" already", name);
    parser->given |= (uint64_t)1 << index;

    const Key *key = &keys[index];
    void *field = (char *)&parser->effect->emitters[parser->effect->count - 1] + key->offset;
    switch (key->kind) {
    case RANGE: return read_range(parser, key, text, field);
    case VECTOR: return read_numbers(parser, key, text, 3, field);
    case CHOICE: return read_choice(parser, key, text, field);
    case CURVE:
    case COLORS: return read_curve(parser, key, text, field);
    case PATH: return read_path(parser, text, field);
    default: return read_numbers(parser, key, text, 1, field);
    }
}

static bool finish_emitter(Parser *parser)
{
    const KzEmitter *emitter = &parser->effect->emitters[parser->effect->count - 1];
    if (emitter->burst > 0 || emitter->rate > 0 || emitter->per_metre > 0) return true;
    parser->line = parser->emitter_line;
    return fail(parser, "this emitter needs a \"burst\", a \"rate\" or a \"per-metre\"");
}

static bool begin_emitter(Parser *parser)
{
    KzEffectData *effect = parser->effect;
    if (effect->count && !finish_emitter(parser)) return false;
    if (effect->count == KZ_EMITTERS_MAX)
        return kz_error_set(parser->err, KZ_ERROR_LIMIT, parser->name,
                            "line %d: an effect has at most %d emitters", parser->line,
                            KZ_EMITTERS_MAX);
    effect->emitters[effect->count++] = defaults;
    parser->emitter_line = parser->line;
    parser->given = 0;
    return true;
}

static bool read_version(Parser *parser, const char *name, char *text)
{
    const char *word = take_word(&text);
    long version = word ? strtol(word, NULL, 10) : 0;
    if (!kz_text_same_letters(name, "kaze-effect") || version < 1)
        return fail(parser, "an effect begins with \"kaze-effect %d\"", VERSION);
    if (version > VERSION)
        return kz_error_set(parser->err, KZ_ERROR_UNSUPPORTED, parser->name,
                            "it is of version %ld, and this Kaze reads up to %d", version, VERSION);
    parser->has_version = true;
    return true;
}

static bool read_line(Parser *parser, const char *text, size_t length)
{
    char line[MAX_LINE + 1], *rest = line;
    size_t kept = 0;
    for (; kept < length; kept++) {
        if (text[kept] == '/' && kept + 1 < length && text[kept + 1] == '/') break;
        if (!text[kept]) return fail(parser, "this is not UTF-8 text");
        if (kept == MAX_LINE) return fail(parser, "it is over %d bytes long", MAX_LINE);
        line[kept] = (char)(text[kept] == '\r' ? ' ' : text[kept]);
    }
    line[kept] = 0;
    const char *name = take_word(&rest);
    if (!name || name[0] == '#') return true;
    if (!parser->has_version) return read_version(parser, name, rest);
    if (kz_text_same_letters(name, "emitter")) return begin_emitter(parser);
    return read_key(parser, name, rest);
}

bool kz_effect_parse(const char *text, size_t size, const char *name, KzEffectData *effect,
                     KzError *err)
{
    if (size > MAX_FILE)
        return kz_error_set(err, KZ_ERROR_LIMIT, name, "an effect is at most 1 MB of text");
    Parser parser = {name, err, effect};
    effect->count = 0;
    for (size_t at = kz_utf8_bom(text, size); at < size;) {
        const char *end = memchr(text + at, '\n', size - at);
        size_t length = end ? (size_t)(end - text) - at : size - at;
        parser.line++;
        if (!read_line(&parser, text + at, length)) return false;
        at += length + 1;
    }
    if (!effect->count) return kz_error_set(err, KZ_ERROR_FORMAT, name, "it has no \"emitter\"");
    return finish_emitter(&parser);
}
