/* A table as a spreadsheet saves it: parted by commas, semicolons or tabs; in UTF-8, UTF-16 or
 * Shift-JIS; with quoted cells and any line ends. docs/tables.md is the guide. */
#pragma once

#include <kaze/file.h>

enum { KZ_CSV_MAX_SIZE = 16 << 20 /* Bytes. */, KZ_CSV_MAX_COLUMNS = 1024 };

typedef struct KzCsv KzCsv;

typedef struct KzCsvDesc {
    const char *path;
    /* The headings that it must have, ended by NULL. Rows above theirs, such as a title, are passed
     * over. With NULL, its first row holds the headings. */
    const char *const *required;
    char separator; /* 0 finds it. */
} KzCsvDesc;

/* The caller destroys the result, which is NULL on failure. */
KzCsv *kz_csv_load(const KzFiles *files, const KzCsvDesc *desc, KzError *err);

/* NULL is ignored. */
void kz_csv_destroy(KzCsv *csv);

/* Under the headings, leaving out the blank ones. Row -1 is the headings' own. */
int kz_csv_row_count(const KzCsv *csv);

/* The line of the file on which a row starts, from 1. */
int kz_csv_line(const KzCsv *csv, int row);

/* By its heading, in any letter case; or -1. */
int kz_csv_find_column(const KzCsv *csv, const char *heading);

/* A cell without the spaces round it, or "" if there is none. It lasts as long as the table. */
const char *kz_csv_text(const KzCsv *csv, int row, int column);

/* Fails, naming the line and the cell, unless it is a number from `low` to `high`. A decimal comma
 * serves too. */
bool kz_csv_number(const KzCsv *csv, int row, int column, float low, float high, float *number,
                   KzError *err);

/* The number of the word that a cell is, in any letter case; or -1, with an error that lists them.
 * `words` ends with NULL. */
int kz_csv_choice(const KzCsv *csv, int row, int column, const char *const *words, KzError *err);
