/* The operating system's side of files. With path.c, it is all that knows about the disk. */
#pragma once

#include <kaze/file.h>

bool kz_path_is_absolute(const char *path);

/* Writes folder/name. Fails if that is too long. An empty folder gives the name alone. */
bool kz_path_join(const char *folder, const char *name, char path[KZ_PATH_MAX], KzError *err);

/* Writes the true name of what is at `path`, forgiving backslashes and letter case if need be. */
bool kz_disk_find(const char *path, char found[KZ_PATH_MAX]);

/* Reads a regular file by its exact name. Errors are reported under `name`. */
bool kz_disk_read(const char *path, const char *name, KzBytes *bytes, KzError *err);
