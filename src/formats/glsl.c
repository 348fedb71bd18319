#include "formats/glsl.h"

#include "core/embedded.h"
#include "core/memory.h"

#include <kaze/math.h>

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { MAX_INCLUDE_DEPTH = 16, MAX_SOURCE_SIZE = 1 << 20 };

typedef struct Expansion {
    KzSource *source;
    const KzFiles *files;
    const KzEmbedded *own; /* Unless it is NULL, the engine's shaders stand in for `files`. */
    const KzSource *game;
    uint32_t open_files[MAX_INCLUDE_DEPTH];
    int depth;
    KzError *err;
} Expansion;

static bool include(Expansion *expansion, const char *path);

static uint32_t number_file(KzSource *source, const char *name)
{
    for (uint32_t i = 0; i < source->files.count; i++)
        if (strcmp(source->files.items[i], name) == 0) return i;
    *KZ_PUSH(source->files) = kz_strdup(name);
    return source->files.count - 1;
}

/* The text after `#word` if the line is that directive; otherwise NULL. */
static const char *directive(const char *line, const char *word)
{
    line += strspn(line, " \t");
    if (*line != '#') return NULL;
    line += 1 + strspn(line + 1, " \t");
    return strncmp(line, word, strlen(word)) == 0 ? line + strlen(word) : NULL;
}

static bool follow_include(Expansion *expansion, const char *from, int line, const char *argument)
{
    char name[KZ_PATH_MAX], path[KZ_PATH_MAX];
    argument += strspn(argument, " \t");
    size_t length = argument[0] == '"' ? strcspn(argument + 1, "\"\n") : 0;
    if (length == 0 || length >= sizeof name || argument[1 + length] != '"')
        return kz_error_set(expansion->err, KZ_ERROR_FORMAT, from,
                            "line %d: expected #include \"file\"", line);
    snprintf(name, sizeof name, "%.*s", (int)length, argument + 1);
    return kz_path_beside(from, name, path, expansion->err) && include(expansion, path);
}

static bool expand_lines(Expansion *expansion, const char *path, uint32_t file, const char *text)
{
    KzString *out = &expansion->source->text;
    bool renumber = true;
    for (int line = 1; *text; line++) {
        if (renumber) kz_string_printf(out, "#line %u\n", file * KZ_SOURCE_FILE_LINES + line);
        size_t length = strcspn(text, "\n");
        if (out->count + length > MAX_SOURCE_SIZE)
            return kz_error_set(expansion->err, KZ_ERROR_LIMIT, path,
                                "with its includes, the shader is over %d KB",
                                MAX_SOURCE_SIZE >> 10);
        const char *argument = directive(text, "include");
        if (argument && !follow_include(expansion, path, line, argument)) return false;
        if (!argument) {
            kz_string_append(out, text, strcspn(text, "\r\n"));
            kz_string_append(out, "\n", 1);
        }
        /* A mark inside a branch that is not taken goes unread, so each branch's end has its own.
         */
        renumber = argument || directive(text, "el") || directive(text, "endif");
        text += length + (text[length] == '\n');
    }
    return true;
}

/* A file counts once in each stage, however often it is included. */
static bool expand(Expansion *expansion, const char *path, const char *text)
{
    uint32_t file = number_file(expansion->source, path);
    for (int i = 0; i < expansion->depth; i++)
        if (expansion->open_files[i] == file) return true;
    if (expansion->depth == MAX_INCLUDE_DEPTH)
        return kz_error_set(expansion->err, KZ_ERROR_LIMIT, path, "includes nest deeper than %d",
                            MAX_INCLUDE_DEPTH);

    KzString *out = &expansion->source->text;
    kz_string_printf(out, "#ifndef KZ_FILE_%u\n#define KZ_FILE_%u\n", file, file);
    expansion->open_files[expansion->depth++] = file;
    bool ok = expand_lines(expansion, path, file, text);
    expansion->depth--;
    kz_string_printf(out, "#endif\n");
    return ok;
}

static bool include(Expansion *expansion, const char *path)
{
    if (expansion->own) {
        const KzEmbedded *file = kz_embedded_find(expansion->own, path);
        if (file) return expand(expansion, path, (const char *)file->data);
        const KzSource *game = expansion->game;
        if (game && game->text.count)
            kz_string_append(&expansion->source->text, game->text.items, game->text.count);
        return true;
    }
    char found[KZ_PATH_MAX];
    KzBytes bytes;
    if (!kz_files_find(expansion->files, path, found, expansion->err)) return false;
    if (!kz_files_read(expansion->files, path, &bytes, expansion->err)) return false;
    bool ok = expand(expansion, found, (char *)bytes.data + kz_utf8_bom(bytes.data, bytes.size));
    kz_bytes_free(&bytes);
    return ok;
}

bool kz_source_load(KzSource *source, const KzFiles *files, const char *path, KzError *err)
{
    return include(&(Expansion){.source = source, .files = files, .err = err}, path);
}

bool kz_source_add_own(KzSource *source, const KzEmbedded *own, const char *name,
                       const KzSource *game, KzError *err)
{
    for (uint32_t i = 0; game && i < game->files.count; i++)
        number_file(source, game->files.items[i]);
    return include(&(Expansion){.source = source, .own = own, .game = game, .err = err}, name);
}

static const char *skip_blanks(const char *text)
{
    for (;;) {
        text += strspn(text, " \t\n");
        if (text[0] != '/' || (text[1] != '/' && text[1] != '*')) return text;
        const char *closer = text[1] == '/' ? "\n" : "*/", *end = strstr(text + 2, closer);
        text = end ? end + strlen(closer) : "";
    }
}

static size_t token_length(const char *text)
{
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_') length++;
    return length ? length : 1;
}

static bool has_tokens(const KzSource *source, const char *const *wanted, int count)
{
    int matched = 0;
    const char *text = skip_blanks(source->text.count ? source->text.items : "");
    while (*text && matched < count) {
        size_t length = token_length(text);
        bool same =
            length == strlen(wanted[matched]) && strncmp(text, wanted[matched], length) == 0;
        matched = same ? matched + 1 : 0;
        text = skip_blanks(text + length);
    }
    return matched == count;
}

bool kz_source_defines(const KzSource *source, const char *name)
{
    const char *const wanted[] = {"void", name, "("};
    return has_tokens(source, wanted, KZ_COUNT(wanted));
}

bool kz_source_has_word(const KzSource *source, const char *word)
{
    return has_tokens(source, &word, 1);
}

void kz_source_free(KzSource *source)
{
    for (uint32_t i = 0; i < source->files.count; i++) free(source->files.items[i]);
    KZ_FREE(source->files);
    KZ_FREE(source->text);
}
