#include "server/blobs.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool system_error(KzError *err, const char *path)
{
    return kz_error_set(err, KZ_ERROR_IO, path, "%s", strerror(errno));
}

static bool sync_path(Path path)
{
    int file = open(path.text, O_RDONLY | O_CLOEXEC);
    bool ok = file >= 0 && fsync(file) == 0;
    if (file >= 0) close(file);
    return ok;
}

void draft_begin(Draft *draft, const char *data)
{
    *draft = (Draft){.path = path_of("%s/incoming/XXXXXX", data)};
    crypto_generichash_init(&draft->hashing, NULL, 0, HASH_LENGTH / 2);
    draft->file = mkstemp(draft->path.text);
    draft->has_failed = draft->file < 0;
}

void draft_write(Draft *draft, const void *bytes, size_t size)
{
    crypto_generichash_update(&draft->hashing, bytes, size);
    draft->size += (int64_t)size;
    for (size_t done = 0; done < size && !draft->has_failed;) {
        ssize_t written = write(draft->file, (const char *)bytes + done, size - done);
        draft->has_failed = written <= 0;
        done += (size_t)written;
    }
}

bool draft_seal(Draft *draft)
{
    unsigned char digest[HASH_LENGTH / 2];
    crypto_generichash_final(&draft->hashing, digest, sizeof digest);
    sodium_bin2hex(draft->hash, sizeof draft->hash, digest, sizeof digest);
    return !draft->has_failed && fsync(draft->file) == 0;
}

static bool settle(Draft *draft, const char *data)
{
    if (rename(draft->path.text, path_of("%s/blobs/%s", data, draft->hash).text) != 0) return false;
    close(draft->file);
    draft->path.text[0] = 0;
    return true;
}

bool draft_keep(Draft *draft, const char *data, Db *db, const char *kind, int width, int height)
{
    db_rows(db, "blob_add", "sisii", draft->hash, draft->size, kind, (int64_t)width,
            (int64_t)height);
    return settle(draft, data) && sync_path(path_of("%s/blobs", data));
}

void draft_discard(Draft *draft)
{
    if (!draft->path.text[0] || draft->file < 0) return;
    close(draft->file);
    unlink(draft->path.text);
    draft->path.text[0] = 0;
}

static bool make_folders(const char *data, KzError *err)
{
    const Path paths[] = {path_of("%s", data), path_of("%s/blobs", data),
                          path_of("%s/incoming", data)};
    for (int i = 0; i < KZ_COUNT(paths); i++)
        if (mkdir(paths[i].text, S_IRWXU) != 0 && errno != EEXIST)
            return system_error(err, paths[i].text);
    return true;
}

/* With no database, every file is a stray. */
static void remove_strays(Path folder, Db *db)
{
    DIR *listing = opendir(folder.text);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        bool is_known = db && db_number(db, "blob_exists", "s", entry->d_name);
        if ((!db || db_end(db, true) == DB_FINE) && !is_known)
            unlinkat(dirfd(listing), entry->d_name, 0);
    }
    if (listing) closedir(listing);
}

/* A backup shares the folder's lock, and whatever removes files takes it alone. */
static int lock_blobs(const char *data, int how)
{
    int folder = open(path_of("%s/blobs", data).text, O_RDONLY | O_CLOEXEC);
    if (folder < 0 || flock(folder, how) == 0) return folder;
    close(folder);
    return -1;
}

bool blobs_prepare(const char *data, Db *db, KzError *err)
{
    if (!make_folders(data, err)) return false;
    remove_strays(path_of("%s/incoming", data), NULL);
    /* A database that has gone missing must not take the uploads with it. */
    int lock = db_number(db, "user_count_ever", "") ? lock_blobs(data, LOCK_EX | LOCK_NB) : -1;
    if (lock < 0) return true;
    remove_strays(path_of("%s/blobs", data), db);
    close(lock);
    return true;
}

/* If its commit is lost, rows are left that nothing can reach, and the next sweep takes them. */
void blobs_sweep(const char *data, Db *db)
{
    int lock = lock_blobs(data, LOCK_EX | LOCK_NB);
    if (lock < 0) return;
    db_begin(db, true);
    db_rows(db, "logins_delete_expired", "");
    const json_t *unused = db_rows(db, "blobs_delete_unused", "");
    for (size_t i = 0; i < json_array_size(unused); i++)
        unlinkat(lock, row_text(json_array_get(unused, i), "hash"), 0);
    db_end(db, true);
    close(lock);
}

static bool copy_blob(const char *from, const char *to, const char *hash, KzError *err)
{
    Path path = path_of("%s/blobs/%s", from, hash);
    int file = open(path.text, O_RDONLY | O_CLOEXEC);
    if (file < 0) return system_error(err, path.text);
    Draft draft;
    draft_begin(&draft, to);
    char block[1 << 16];
    for (ssize_t size; (size = read(file, block, sizeof block)) > 0;)
        draft_write(&draft, block, (size_t)size);
    close(file);
    bool ok = (draft_seal(&draft) || system_error(err, to)) &&
              (strcmp(draft.hash, hash) == 0 ||
               kz_error_set(err, KZ_ERROR_FORMAT, path.text, "it does not match its hash")) &&
              (settle(&draft, to) || system_error(err, to));
    draft_discard(&draft);
    return ok;
}

/* The copy's database waits among the incoming files, and takes its place last. */
static bool copy_contents(const char *from, const char *to, KzError *err)
{
    Path waiting = path_of("%s/incoming", to), database = path_of("%s/incoming/dungeon.db", to);
    remove_strays(waiting, NULL);
    Db *source = db_open(from, err);
    Db *copy = source && db_copy(source, waiting.text, err) ? db_open(waiting.text, err) : NULL;
    db_close(source);
    if (!copy) return false;
    const json_t *blobs = db_rows(copy, "blobs_all", "");
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(blobs); i++)
        ok = copy_blob(from, to, row_text(json_array_get(blobs, i), "hash"), err);
    if (db_end(copy, true) != DB_FINE)
        ok = kz_error_set(err, KZ_ERROR_IO, from, "its database cannot be read");
    db_close(copy);
    return ok && ((sync_path(path_of("%s/blobs", to)) && sync_path(database) &&
                   rename(database.text, path_of("%s/dungeon.db", to).text) == 0 &&
                   sync_path(path_of("%s", to))) ||
                  system_error(err, to));
}

bool data_copy(const char *from, const char *to, KzError *err)
{
    if (access(path_of("%s/dungeon.db", from).text, R_OK) != 0)
        return kz_error_set(err, KZ_ERROR_NOT_FOUND, from, "it holds no dungeon");
    if (access(path_of("%s/dungeon.db", to).text, F_OK) == 0)
        return kz_error_set(err, KZ_ERROR_IO, to, "it already holds a dungeon: name a new folder");
    int lock = lock_blobs(from, LOCK_SH);
    if (lock < 0) return system_error(err, from);
    bool ok = make_folders(to, err) && copy_contents(from, to, err);
    close(lock);
    return ok;
}
