/* A game's words in each language, found by key. docs/strings.md gives the format of the files. */
#pragma once

#include <kaze/file.h>

typedef enum KzLanguage { KZ_LANGUAGE_ENGLISH, KZ_LANGUAGE_JAPANESE, KZ_LANGUAGE_COUNT } KzLanguage;

/* "en" or "ja". */
const char *kz_language_code(KzLanguage language);

/* Leaves `language` alone, and returns false, if the code is of none. */
bool kz_language_from_code(const char *code, KzLanguage *language);

enum {
    KZ_STRINGS_VERSION = 1,
    KZ_STRINGS_MAX_SIZE = 16 << 20, /* Bytes in a file. */
    KZ_PHRASE_SIZE = 1024,          /* Bytes in a filled-in phrase, with its terminator. */
};

typedef struct KzStrings KzStrings;

/* An empty table. The caller destroys it. */
KzStrings *kz_strings_create(void);

/* NULL is ignored. */
void kz_strings_destroy(KzStrings *strings);

/* Reads FOLDER/en.txt, which must exist, and each other language's file that does. Their keys
 * replace any that are already there. A file that fails adds nothing. */
bool kz_strings_add_folder(KzStrings *strings, const KzFiles *files, const char *folder,
                           KzError *err);

/* The same for one file's bytes. Errors are reported under `name`. */
bool kz_strings_parse(KzStrings *strings, KzLanguage language, const char *name, const void *data,
                      size_t size, KzError *err);

/* The text in that language; failing that in English; failing that `key` itself. So plain text
 * can stand wherever a key does. It lasts as long as the table, or the key. */
const char *kz_strings_text(const KzStrings *strings, KzLanguage language, const char *key);

/* How many English keys `language` lacks, or gives other placeholders. `err` names the first. */
int kz_strings_check(const KzStrings *strings, KzLanguage language, KzError *err);

/* What {name} stands for: `text`, or `number` if that is NULL. */
typedef struct KzPlaceholder {
    const char *name;
    const char *text;
    int64_t number;
} KzPlaceholder;

/* A table of placeholders, with its end: KZ_WITH({"who", name}, {"count", .number = 3}) */
#define KZ_WITH(...) ((const KzPlaceholder[]){__VA_ARGS__, {0}})

typedef struct KzPhrase {
    char text[KZ_PHRASE_SIZE];
} KzPhrase;

/* Fills in a pattern. Values are copied as they are, and never read as patterns. "{{" gives a
 * brace, and a name with no value stays as written. What is too long is cut between characters.
 * `values` ends with a NULL name, or is NULL. */
KzPhrase kz_phrase(const char *pattern, const KzPlaceholder *values);
