#include "server/db/db.h"

#include "server/config.h"

#include <sqlite3.h>

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

extern const KzEmbedded dungeon_sql[];

enum { MAX_STATEMENTS = 128, PATIENCE_MS = 10000 };

struct Db {
    sqlite3 *handle;
    struct {
        const char *name; /* In queries.sql, where a newline ends it. */
        sqlite3_stmt *prepared;
    } statements[MAX_STATEMENTS];
    int statement_count;
    json_t *results;
    DbFault fault;
};

static const char *sql_file(const char *name)
{
    for (const KzEmbedded *file = dungeon_sql; file->name; file++)
        if (strcmp(file->name, name) == 0) return (const char *)file->data;
    return NULL;
}

static void fail(Db *db, const char *doing)
{
    int code = sqlite3_errcode(db->handle);
    note("database: %s: %s", doing, sqlite3_errmsg(db->handle));
    if (!db->fault) db->fault = code == SQLITE_FULL || code == SQLITE_IOERR ? DB_FULL : DB_FAILED;
}

static bool execute(Db *db, const char *sql)
{
    return sqlite3_exec(db->handle, sql, NULL, NULL, NULL) == SQLITE_OK;
}

static int read_version(Db *db)
{
    sqlite3_stmt *statement;
    sqlite3_prepare_v2(db->handle, "PRAGMA user_version", -1, &statement, NULL);
    int version = sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int(statement, 0) : -1;
    sqlite3_finalize(statement);
    return version;
}

static const char *migration_to(int version)
{
    return sql_file(path_of("schema-%d.sql", version).text);
}

/* All of the steps are made, or none. */
static bool migrate(Db *db)
{
    if (!migration_to(read_version(db) + 1)) return true;
    bool ok = execute(db, "BEGIN IMMEDIATE");
    for (int next = read_version(db) + 1; ok && migration_to(next); next++)
        ok = execute(db, migration_to(next)) &&
             execute(db, path_of("PRAGMA user_version = %d", next).text);
    return ok && execute(db, "COMMIT");
}

static bool prepare(Db *db)
{
    static const char mark[] = "\n-- name: ";
    for (const char *at = strstr(sql_file("queries.sql"), mark); at; at = strstr(at + 1, mark)) {
        if (db->statement_count == MAX_STATEMENTS) return false;
        db->statements[db->statement_count].name = at + strlen(mark);
        if (sqlite3_prepare_v2(db->handle, at, -1, &db->statements[db->statement_count++].prepared,
                               NULL))
            return false;
    }
    return true;
}

Db *db_open(const char *folder, KzError *err)
{
    Path path = path_of("%s/dungeon.db", folder);
    Db *db = calloc(1, sizeof *db);
    if (!db) {
        kz_error_set(err, KZ_ERROR_LIMIT, path.text, "out of memory");
        return NULL;
    }
    db->results = json_array();
    bool ok = sqlite3_open(path.text, &db->handle) == SQLITE_OK &&
              sqlite3_busy_timeout(db->handle, PATIENCE_MS) == SQLITE_OK &&
              execute(db, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA "
                          "foreign_keys = ON; PRAGMA secure_delete = FAST");
    int version = ok ? read_version(db) : 0;
    if (version > 0 && !migration_to(version))
        kz_error_set(err, KZ_ERROR_UNSUPPORTED, path.text,
                     "its schema is version %d, which needs a newer server", version);
    else if (!ok || !migrate(db) || !prepare(db))
        kz_error_set(err, KZ_ERROR_IO, path.text, "%s", sqlite3_errmsg(db->handle));
    else
        return db;
    db_close(db);
    return NULL;
}

void db_close(Db *db)
{
    if (!db) return;
    for (int i = 0; i < db->statement_count; i++) sqlite3_finalize(db->statements[i].prepared);
    sqlite3_close(db->handle);
    json_decref(db->results);
    free(db);
}

static void finish(Db *db, bool keep)
{
    if (keep && !db->fault && !sqlite3_get_autocommit(db->handle) && !execute(db, "COMMIT"))
        fail(db, "commit");
    if (!sqlite3_get_autocommit(db->handle)) execute(db, "ROLLBACK");
}

void db_begin(Db *db, bool writes)
{
    finish(db, true);
    if (!execute(db, writes ? "BEGIN IMMEDIATE" : "BEGIN")) fail(db, "begin");
}

DbFault db_end(Db *db, bool keep)
{
    finish(db, keep);
    json_array_clear(db->results);
    DbFault fault = db->fault;
    db->fault = DB_FINE;
    return fault;
}

/* A column whose name ends in "?" is true or false, and one that ends in "{}" holds JSON. */
static void add_column(json_t *row, sqlite3_stmt *statement, int column)
{
    const char *name = sqlite3_column_name(statement, column);
    size_t length = strlen(name);
    length -= kz_path_has_ending(name, "?") ? 1 : kz_path_has_ending(name, "{}") ? 2 : 0;
    int type = sqlite3_column_type(statement, column);
    json_t *value = name[length] == '?'      ? json_boolean(sqlite3_column_int(statement, column))
                    : type == SQLITE_NULL    ? json_null()
                    : type == SQLITE_INTEGER ? json_integer(sqlite3_column_int64(statement, column))
                    : name[length]
                        ? json_loads((const char *)sqlite3_column_text(statement, column), 0, NULL)
                        : json_string((const char *)sqlite3_column_text(statement, column));
    json_object_setn_new(row, name, length, value);
}

static sqlite3_stmt *find(const Db *db, const char *name)
{
    size_t length = strlen(name);
    for (int i = 0; i < db->statement_count; i++)
        if (strncmp(db->statements[i].name, name, length) == 0 &&
            db->statements[i].name[length] == '\n')
            return db->statements[i].prepared;
    return NULL;
}

static json_t *run(Db *db, const char *name, const char *types, va_list values)
{
    json_t *rows = json_array();
    json_array_append_new(db->results, rows);
    if (db->fault) return rows;
    sqlite3_stmt *statement = find(db, name);
    for (int i = 0; types[i]; i++) {
        if (types[i] == 'i')
            sqlite3_bind_int64(statement, i + 1, va_arg(values, int64_t));
        else
            sqlite3_bind_text(statement, i + 1, va_arg(values, const char *), -1, SQLITE_STATIC);
    }
    int status;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW) {
        json_t *row = json_object();
        for (int i = 0; i < sqlite3_column_count(statement); i++) add_column(row, statement, i);
        json_array_append_new(rows, row);
    }
    if (status != SQLITE_DONE) fail(db, name);
    sqlite3_reset(statement);
    if (statement) sqlite3_clear_bindings(statement);
    return rows;
}

json_t *db_rows(Db *db, const char *name, const char *types, ...)
{
    va_list values;
    va_start(values, types);
    json_t *rows = run(db, name, types, values);
    va_end(values);
    return rows;
}

json_t *db_row(Db *db, const char *name, const char *types, ...)
{
    va_list values;
    va_start(values, types);
    json_t *rows = run(db, name, types, values);
    va_end(values);
    return json_array_get(rows, 0);
}

int64_t db_number(Db *db, const char *name, const char *types, ...)
{
    va_list values;
    va_start(values, types);
    json_t *rows = run(db, name, types, values);
    va_end(values);
    return json_integer_value(json_object_iter_value(json_object_iter(json_array_get(rows, 0))));
}

bool db_copy(Db *db, const char *folder, KzError *err)
{
    char *sql = sqlite3_mprintf("VACUUM INTO '%q/dungeon.db'", folder);
    bool ok = execute(db, sql);
    sqlite3_free(sql);
    return ok || kz_error_set(err, KZ_ERROR_IO, folder, "%s", sqlite3_errmsg(db->handle));
}
