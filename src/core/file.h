/* The operating system's side of files. posix/disk.c and windows/disk.c alone touch the disk. */
#pragma once

#include <kaze/file.h>

#include <stdio.h>

bool kz_path_is_absolute(const char *path);

/* Writes folder/name. Fails if that is too long. An empty folder gives the name alone. */
bool kz_path_join(const char *folder, const char *name, char path[KZ_PATH_MAX], KzError *err);

/* Copies a relative path with forward slashes, and with its "." and ".." worked out. Fails if it
 * climbs out of where it starts. */
bool kz_path_tidy(const char *path, char tidied[KZ_PATH_MAX]);

/* Whether the first `length` bytes of a path end so, in any letter case. */
bool kz_path_ends_with(const char *path, size_t length, const char *ending);

/* Fails unless this is the exact name of a regular file. */
bool kz_disk_size(const char *path, size_t *size);

/* A number that changes when a regular file is written or replaced; 0 if there is none. */
uint64_t kz_disk_stamp(const char *path);

/* The same, for a name that kz_files_find gave. A file in a zip has the zip's. */
uint64_t kz_file_stamp(const char *found);

/* Writes the true name of what is at `path`, forgiving backslashes and letter case if need be. */
bool kz_disk_find(const char *path, char found[KZ_PATH_MAX]);

/* Reads a regular file by its exact name. Errors are reported under `name`. */
bool kz_disk_read(const char *path, const char *name, KzBytes *bytes, KzError *err);

/* As fopen, with a UTF-8 path on every system. */
FILE *kz_disk_open(const char *path, const char *mode);

/* Renames a file to PATH.SUFFIX, or PATH.SUFFIX-2 and so on: never over another. */
bool kz_disk_set_aside(const char *path, const char *suffix, char aside[KZ_PATH_MAX], KzError *err);

/* The same mounts, for another thread. The caller destroys it before `files`. */
KzFiles *kz_files_borrow(const KzFiles *files);
