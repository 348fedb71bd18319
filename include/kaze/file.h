/* Reading and writing whole files. Paths are UTF-8. */
#pragma once

#include <kaze/error.h>

#include <stddef.h>
#include <stdint.h>

enum { KZ_PATH_MAX = 1024 };        /* Bytes in a path, with its terminator. */
#define KZ_FILE_MAX_SIZE (1u << 30) /* Bytes in a file that is read whole. */

/* A file's contents. A zero byte follows them, so text can be used as it is. */
typedef struct KzBytes {
    uint8_t *data;
    size_t size;
} KzBytes;

/* Leaves the zero value, which it ignores. */
void kz_bytes_free(KzBytes *bytes);

/* A file that CMake's kaze_embed compiled into the program. A table of these ends with a NULL name.
 */
typedef struct KzEmbedded {
    const char *name;
    const unsigned char *data; /* A zero byte follows. */
    size_t size;
} KzEmbedded;

/* An ordered list of places in which relative paths are looked up. The first match wins. */
typedef struct KzFiles KzFiles;

/* With no mounts. The caller destroys it. */
KzFiles *kz_files_create(void);

/* NULL is ignored. */
void kz_files_destroy(KzFiles *files);

/* Adds a folder after the earlier mounts. It need not exist. */
void kz_files_mount_folder(KzFiles *files, const char *folder);

/* Adds `assets` beside the program, and then `../share/kaze/assets`. An app's mounts start so. */
void kz_files_mount_assets(KzFiles *files);

/* Adds the files of a zip, whose own path starts at the working directory. Names in it may be UTF-8
 * or Shift-JIS. */
bool kz_files_mount_zip(KzFiles *files, const char *zip, KzError *err);

/* Adds one file held in memory. The path is copied; the data must outlive `files`. */
void kz_files_mount_memory(KzFiles *files, const char *path, const void *data, size_t size);

/* Is told the true name of each file that is found or read, which lasts for the call: for a tool
 * that must learn what a model or a map needs. NULL stops it. */
typedef void KzFileListener(void *user, const char *found);
void kz_files_set_listener(KzFiles *files, KzFileListener *listener, void *user);

/* Finds a file and writes its one true name, by which two paths to it can be told to be the same.
 * An absolute path ignores the mounts, and with NULL for `files` a relative one starts at the
 * working directory. If the exact spelling is absent, backslashes and letter case are forgiven.
 * A path may lead into a zip as if it were a folder: "miku.zip/tex/face.png". */
bool kz_files_find(const KzFiles *files, const char *path, char found[KZ_PATH_MAX], KzError *err);

/* Reads the file that kz_files_find would name. Devices and pipes are refused.
 * The caller frees the result with kz_bytes_free. */
bool kz_files_read(const KzFiles *files, const char *path, KzBytes *bytes, KzError *err);

/* Writes a file, relative to the working directory. On failure an earlier one stays whole. */
bool kz_file_write(const char *path, const void *data, size_t size, KzError *err);

/* Makes a folder, and any of its parents that are missing. It may exist already. */
bool kz_folder_create(const char *folder, KzError *err);

/* The absolute path of the running program. */
bool kz_path_of_program(char path[KZ_PATH_MAX], KzError *err);

/* Joins a relative path to the working directory, as a path from the command line needs before
 * it is loaded as an asset. */
bool kz_path_absolute(const char *path, char absolute[KZ_PATH_MAX], KzError *err);

/* The path of `relative` as written inside `file`: it starts at that file's folder. */
bool kz_path_beside(const char *file, const char *relative, char path[KZ_PATH_MAX], KzError *err);

/* The part after the last slash. It points into `path`. */
const char *kz_path_name(const char *path);

/* Whether a path ends so, in any letter case: kz_path_has_ending(path, ".png"). */
bool kz_path_has_ending(const char *path, const char *ending);
