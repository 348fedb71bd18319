#include <kaze/csv.h>

#include "core/memory.h"
#include "core/misuse.h"
#include "core/number.h"
#include "core/text_file.h"

#include <stdio.h>
#include <string.h>

typedef struct Row {
    uint32_t first, count; /* In `cells`. */
    int line;
} Row;

struct KzCsv {
    char *path;
    KzString text; /* Of every cell, each with its terminator. */
    KZ_ARRAY(uint32_t) cells;
    KZ_ARRAY(Row) rows;
    int headings; /* Their row. */
};

typedef struct Parser {
    const char *at;
    char separator;
    int line;
} Parser;

/* The length of a space at the start of some text, a Japanese one too; or 0. */
static int space_at(const char *text, char separator)
{
    if (*text == ' ' || (*text == '\t' && separator != '\t')) return 1;
    return strncmp(text, "\xe3\x80\x80", 3) == 0 ? 3 : 0;
}

/* Says whether its quote was closed. */
static bool read_quoted(KzCsv *csv, Parser *parser)
{
    for (parser->at++; *parser->at; parser->at++) {
        if (*parser->at == '"' && *++parser->at != '"') return true;
        parser->line += *parser->at == '\n';
        if (*parser->at != '\r') *KZ_PUSH(csv->text) = *parser->at;
    }
    return false;
}

static bool read_cell(KzCsv *csv, Parser *parser)
{
    *KZ_PUSH(csv->cells) = csv->text.count;
    while (space_at(parser->at, parser->separator))
        parser->at += space_at(parser->at, parser->separator);
    if (*parser->at == '"' && !read_quoted(csv, parser)) return false;
    uint32_t kept = csv->text.count;
    while (*parser->at && *parser->at != parser->separator && *parser->at != '\r' &&
           *parser->at != '\n') {
        int space = space_at(parser->at, parser->separator);
        for (int i = 0; i < (space ? space : 1); i++) *KZ_PUSH(csv->text) = *parser->at++;
        if (!space) kept = csv->text.count;
    }
    csv->text.count = kept;
    *KZ_PUSH(csv->text) = 0;
    return true;
}

static bool parse(KzCsv *csv, const char *text, char separator, KzError *err)
{
    csv->text.count = csv->cells.count = csv->rows.count = 0;
    for (Parser parser = {text, separator, 1}; *parser.at; parser.line++) {
        Row row = {csv->cells.count, 0, parser.line};
        uint32_t letters = csv->text.count;
        do {
            if (!read_cell(csv, &parser))
                return kz_error_set(err, KZ_ERROR_FORMAT, csv->path,
                                    "line %d: a quote is never closed", row.line);
            if (++row.count > KZ_CSV_MAX_COLUMNS)
                return kz_error_set(err, KZ_ERROR_LIMIT, csv->path, "line %d has over %d cells",
                                    row.line, KZ_CSV_MAX_COLUMNS);
        } while (*parser.at == separator && parser.at++);
        parser.at += *parser.at == '\r';
        parser.at += *parser.at == '\n';
        if (csv->text.count - letters > row.count) *KZ_PUSH(csv->rows) = row;
    }
    return true;
}

/* Finds the row with most of the headings, and returns how well the separator suits. */
static int find_headings(KzCsv *csv, const char *const *required)
{
    const int most_title_rows = 32;
    int best = 0, best_row = 0;
    for (csv->headings = 0;
         csv->headings < (int)csv->rows.count && csv->headings < (required ? most_title_rows : 1);
         csv->headings++) {
        int found = required ? 0 : (int)csv->rows.items[0].count;
        for (const char *const *name = required; name && *name; name++)
            found += kz_csv_find_column(csv, *name) >= 0;
        if (found <= best) continue;
        best = found;
        best_row = csv->headings;
    }
    csv->headings = best_row;
    return best;
}

static bool read_table(KzCsv *csv, const char *text, const KzCsvDesc *desc, KzError *err)
{
    char separator = desc->separator;
    int best = -1;
    for (const char *tried = desc->separator ? "" : ",;\t"; *tried; tried++) {
        KzError fault = {0};
        parse(csv, text, *tried, &fault);
        int found = find_headings(csv, desc->required);
        /* Headings that are too many must not pass as one column of another separator. */
        if (fault.code == KZ_ERROR_LIMIT && !csv->rows.count) found = KZ_CSV_MAX_COLUMNS;
        if (found > best) separator = *tried;
        if (found > best) best = found;
    }
    if (!parse(csv, text, separator, err)) return false;
    if (!csv->rows.count) return kz_error_set(err, KZ_ERROR_FORMAT, csv->path, "it is empty");
    find_headings(csv, desc->required);
    for (const char *const *name = desc->required; name && *name; name++)
        if (kz_csv_find_column(csv, *name) < 0)
            return kz_error_set(err, KZ_ERROR_FORMAT, csv->path,
                                "line %d: no column is headed \"%s\"", kz_csv_line(csv, -1), *name);
    return true;
}

KzCsv *kz_csv_load(const KzFiles *files, const KzCsvDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzCsvDesc, desc);
    KzBytes bytes;
    if (!desc->path) kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzCsvDesc.path is required");
    if (!desc->path || !kz_files_read(files, desc->path, &bytes, err)) return NULL;
    KzCsv *csv = KZ_NEW(KzCsv);
    csv->path = kz_strdup(desc->path);
    bool ok = bytes.size <= KZ_CSV_MAX_SIZE ||
              kz_error_set(err, KZ_ERROR_LIMIT, desc->path, "a table is at most %d MB",
                           KZ_CSV_MAX_SIZE >> 20);
    KzString text = ok ? kz_text_decode_file(bytes.data, bytes.size) : (KzString){0};
    ok = ok && read_table(csv, text.count ? text.items : "", desc, err);
    KZ_FREE(text);
    kz_bytes_free(&bytes);
    if (ok) return csv;
    kz_csv_destroy(csv);
    return NULL;
}

void kz_csv_destroy(KzCsv *csv)
{
    if (!csv) return;
    free(csv->path);
    KZ_FREE(csv->text);
    KZ_FREE(csv->cells);
    KZ_FREE(csv->rows);
    free(csv);
}

int kz_csv_row_count(const KzCsv *csv)
{
    return (int)csv->rows.count - csv->headings - 1;
}

static Row row_at(const KzCsv *csv, int row)
{
    return row >= -1 && row < kz_csv_row_count(csv) ? csv->rows.items[csv->headings + 1 + row]
                                                    : (Row){0};
}

int kz_csv_line(const KzCsv *csv, int row)
{
    return row_at(csv, row).line;
}

const char *kz_csv_text(const KzCsv *csv, int row, int column)
{
    Row own = row_at(csv, row);
    return (unsigned)column < own.count ? csv->text.items + csv->cells.items[own.first + column]
                                        : "";
}

int kz_csv_find_column(const KzCsv *csv, const char *heading)
{
    heading = KZ_TEXT(heading);
    for (int column = 0; column < (int)row_at(csv, -1).count; column++)
        if (kz_text_same_letters(kz_csv_text(csv, -1, column), heading)) return column;
    return -1;
}

/* Copies a number, with full-width signs and a decimal comma made plain. Says whether it fits. */
static bool make_plain(const char *text, char *digits, size_t size)
{
    for (const uint8_t *at = (const uint8_t *)text; *at && size > 1; size--) {
        bool is_wide = at[0] == 0xef && at[1] == 0xbc && at[2] >= 0x8b && at[2] <= 0x99;
        int letter = is_wide ? at[2] - 0x60 : *at;
        *digits++ = (char)(letter == ',' ? '.' : letter);
        at += is_wide ? 3 : 1;
    }
    *digits = 0;
    return size > 1;
}

bool kz_csv_number(const KzCsv *csv, int row, int column, float low, float high, float *number,
                   KzError *err)
{
    const char *text = kz_csv_text(csv, row, column);
    char digits[64];
    bool fits = make_plain(text, digits, sizeof digits);
    double value;
    if (!fits || !kz_number_parse(digits, &value) || value < low || value > high)
        return kz_error_set(err, KZ_ERROR_FORMAT, csv->path,
                            "line %d: \"%.40s\" should be a number from %g to %g",
                            kz_csv_line(csv, row), text, low, high);
    *number = (float)value;
    return true;
}

int kz_csv_choice(const KzCsv *csv, int row, int column, const char *const *words, KzError *err)
{
    const char *text = kz_csv_text(csv, row, column);
    for (int i = 0; words[i]; i++)
        if (kz_text_same_letters(text, words[i])) return i;
    KzString list = {0};
    for (int i = 0; words[i]; i++) kz_string_printf(&list, "%s%s", i ? ", " : "", words[i]);
    kz_error_set(err, KZ_ERROR_FORMAT, csv->path, "line %d: \"%.40s\" should be one of: %s",
                 kz_csv_line(csv, row), text, list.count ? list.items : "");
    KZ_FREE(list);
    return -1;
}
