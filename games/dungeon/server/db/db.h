/* The database. All SQL is in this folder: queries.sql names each statement, and schema-N.sql takes
 * version N - 1 to N. A connection belongs to one thread. */
#pragma once

#include <kaze/error.h>

#include <jansson.h>

#include <stdint.h>

typedef struct Db Db;

typedef enum DbFault { DB_FINE, DB_FULL, DB_FAILED } DbFault;

/* Makes or migrates FOLDER/dungeon.db. The caller closes the result, which is NULL on failure. */
Db *db_open(const char *folder, KzError *err);

/* NULL is ignored. */
void db_close(Db *db);

/* One that writes waits for any other to end. Beginning again first ends the last. */
void db_begin(Db *db, bool writes);

/* Commits if `keep` and nothing has failed, and otherwise rolls back. Once it gives DB_FINE, what
 * was kept is on the disk. It forgets the fault, and frees every result so far. */
DbFault db_end(Db *db, bool keep);

/* Each runs a named statement. `types` has a letter for each value that follows: 'i' for an
 * int64_t, and 's' for text, which may be NULL. After a fault they do nothing, and find nothing. A
 * row is an object. Results last until db_end. */
json_t *db_rows(Db *db, const char *name, const char *types, ...);
json_t *db_row(Db *db, const char *name, const char *types, ...);    /* Or NULL. */
int64_t db_number(Db *db, const char *name, const char *types, ...); /* The first column; or 0. */

/* Writes a consistent copy as FOLDER/dungeon.db, while others go on writing. */
bool db_copy(Db *db, const char *folder, KzError *err);

static inline int64_t row_number(const json_t *row, const char *column)
{
    return json_integer_value(json_object_get(row, column));
}

static inline bool row_flag(const json_t *row, const char *column)
{
    return json_is_true(json_object_get(row, column));
}

/* "" if it is null. */
static inline const char *row_text(const json_t *row, const char *column)
{
    const char *text = json_string_value(json_object_get(row, column));
    return text ? text : "";
}
