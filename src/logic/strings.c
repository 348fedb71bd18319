/* String tables: a sorted list of keys for each language, and the files that fill them. */
#include <kaze/strings.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/misuse.h"
#include "core/text_file.h"

#include <kaze/hash.h>

#include <stdio.h>
#include <string.h>

typedef struct Entry {
    const char *key, *text;
    int line;
} Entry;

typedef KZ_ARRAY(Entry) Entries;

struct KzStrings {
    Entries languages[KZ_LANGUAGE_COUNT];
    KZ_ARRAY(char *) files; /* The text that entries point into. */
};

static const char *const language_codes[KZ_LANGUAGE_COUNT] = {"en", "ja"};

const char *kz_language_code(KzLanguage language)
{
    return language_codes[(unsigned)language < KZ_LANGUAGE_COUNT ? language : 0];
}

bool kz_language_from_code(const char *code, KzLanguage *language)
{
    code = KZ_TEXT(code);
    for (int i = 0; i < KZ_LANGUAGE_COUNT; i++) {
        if (!kz_text_same_letters(code, language_codes[i])) continue;
        *language = (KzLanguage)i;
        return true;
    }
    return false;
}

KzStrings *kz_strings_create(void)
{
    return KZ_NEW(KzStrings);
}

void kz_strings_destroy(KzStrings *strings)
{
    if (!strings) return;
    for (int i = 0; i < KZ_LANGUAGE_COUNT; i++) KZ_FREE(strings->languages[i]);
    for (uint32_t i = 0; i < strings->files.count; i++) free(strings->files.items[i]);
    KZ_FREE(strings->files);
    free(strings);
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp(((const Entry *)a)->key, ((const Entry *)b)->key);
}

static void sort_entries(Entries *entries)
{
    if (entries->count) qsort(entries->items, entries->count, sizeof(Entry), compare_keys);
}

static const Entry *find(const Entries *entries, const char *key)
{
    if (entries->count == 0) return NULL;
    return bsearch(&(Entry){key}, entries->items, entries->count, sizeof(Entry), compare_keys);
}

const char *kz_strings_text(const KzStrings *strings, KzLanguage language, const char *key)
{
    key = KZ_TEXT(key);
    const Entry *entry = NULL;
    if ((unsigned)language < KZ_LANGUAGE_COUNT) entry = find(&strings->languages[language], key);
    if (!entry) entry = find(&strings->languages[KZ_LANGUAGE_ENGLISH], key);
    return entry ? entry->text : key;
}

/* Reading */

static char *trim(char *text)
{
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t\r", text[length - 1])) length--;
    text[length] = 0;
    return text;
}

static char *unescape(char *text)
{
    static const char letters[] = "nf\\", meanings[] = "\n\f\\";
    char *to = text;
    for (const char *from = text; *from; from++) {
        const char *letter = from[0] == '\\' && from[1] ? strchr(letters, from[1]) : NULL;
        *to++ = *(letter ? &meanings[letter - letters] : from);
        from += letter != NULL;
    }
    *to = 0;
    return text;
}

static bool check_header(const char *line, const char *name, KzError *err)
{
    static const char magic[] = "kaze-strings ";
    long version = 0;
    if (strncmp(line, magic, strlen(magic)) == 0) version = strtol(line + strlen(magic), NULL, 10);
    if (version < 1)
        return kz_error_set(err, KZ_ERROR_FORMAT, name, "a string table starts with \"%s%d\"",
                            magic, KZ_STRINGS_VERSION);
    return version <= KZ_STRINGS_VERSION ||
           kz_error_set(err, KZ_ERROR_UNSUPPORTED, name, "this is version %ld, and Kaze reads %d",
                        version, KZ_STRINGS_VERSION);
}

/* Cuts `text` up in place. */
static bool read_lines(char *text, const char *name, Entries *entries, KzError *err)
{
    bool has_header = false;
    for (int number = 1; text; number++) {
        char *end = strchr(text, '\n');
        if (end) *end = 0;
        char *line = trim(text), *equals = strchr(line, '=');
        text = end ? end + 1 : NULL;
        if (!line[0] || line[0] == '#') continue;
        if (!has_header) {
            if (!check_header(line, name, err)) return false;
            has_header = true;
            continue;
        }
        if (!equals || equals == line)
            return kz_error_set(err, KZ_ERROR_FORMAT, name, "line %d is not \"key = text\"",
                                number);
        *equals = 0;
        *KZ_PUSH(*entries) = (Entry){trim(line), unescape(trim(equals + 1)), number};
    }
    return has_header || check_header("", name, err);
}

static bool sort_distinct(Entries *entries, const char *name, KzError *err)
{
    sort_entries(entries);
    for (uint32_t i = 1; i < entries->count; i++) {
        const Entry *a = &entries->items[i - 1], *b = a + 1;
        if (compare_keys(a, b) == 0)
            return kz_error_set(err, KZ_ERROR_FORMAT, name, "lines %d and %d both have the key %s",
                                a->line, b->line, a->key);
    }
    return true;
}

/* Adds `added`, and keeps those of `entries` that it does not replace. */
static void merge(Entries *entries, Entries added)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < entries->count; i++)
        if (!find(&added, entries->items[i].key)) entries->items[kept++] = entries->items[i];
    entries->count = kept;
    for (uint32_t i = 0; i < added.count; i++) *KZ_PUSH(*entries) = added.items[i];
    sort_entries(entries);
}

bool kz_strings_parse(KzStrings *strings, KzLanguage language, const char *name, const void *data,
                      size_t size, KzError *err)
{
    if ((unsigned)language >= KZ_LANGUAGE_COUNT)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, name, "there is no language %d", language);
    if (size > KZ_STRINGS_MAX_SIZE)
        return kz_error_set(err, KZ_ERROR_LIMIT, name, "a string table may have at most %d MB",
                            KZ_STRINGS_MAX_SIZE >> 20);
    KzString text = kz_text_decode_file(data, size);
    Entries added = {0};
    bool ok = read_lines(text.items, name, &added, err) && sort_distinct(&added, name, err);
    if (ok) {
        merge(&strings->languages[language], added);
        *KZ_PUSH(strings->files) = text.items;
    } else {
        KZ_FREE(text);
    }
    KZ_FREE(added);
    return ok;
}

bool kz_strings_add_folder(KzStrings *strings, const KzFiles *files, const char *folder,
                           KzError *err)
{
    if (!kz_path_is_given(folder, err)) return false;
    for (int i = 0; i < KZ_LANGUAGE_COUNT; i++) {
        char name[16], path[KZ_PATH_MAX], found[KZ_PATH_MAX];
        snprintf(name, sizeof name, "%s.txt", language_codes[i]);
        if (!kz_path_join(folder, name, path, err)) return false;
        if (i != KZ_LANGUAGE_ENGLISH && !kz_files_find(files, path, found, NULL)) continue;
        KzBytes bytes;
        if (!kz_files_read(files, path, &bytes, err)) return false;
        bool ok = kz_strings_parse(strings, (KzLanguage)i, path, bytes.data, bytes.size, err);
        kz_bytes_free(&bytes);
        if (!ok) return false;
    }
    return true;
}

/* Checking */

/* The same for any order of the same placeholders. */
static uint64_t hash_placeholders(const char *text)
{
    uint64_t sum = 0;
    while ((text = strchr(text, '{'))) {
        size_t length = strcspn(++text, "{}");
        if (text[length] == '}') sum += kz_hash_bytes(0, text, length);
        if (text[0] == '{') text++;
    }
    return sum;
}

int kz_strings_check(const KzStrings *strings, KzLanguage language, KzError *err)
{
    const Entries *english = &strings->languages[KZ_LANGUAGE_ENGLISH];
    int faults = 0;
    for (uint32_t i = 0; (unsigned)language < KZ_LANGUAGE_COUNT && i < english->count; i++) {
        const Entry *original = &english->items[i];
        const Entry *entry = find(&strings->languages[language], original->key);
        if (entry && hash_placeholders(entry->text) == hash_placeholders(original->text)) continue;
        if (faults++ == 0)
            kz_error_set(err, KZ_ERROR_NOT_FOUND, kz_language_code(language), "%s %s",
                         original->key, entry ? "has other placeholders" : "is not translated");
    }
    return faults;
}
