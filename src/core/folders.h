/* Changes to the disk, other than writing a file. */
#pragma once

#include <kaze/file.h>

/* Makes a folder, and any of its parents that are missing. It may exist already. */
bool kz_disk_make_folder(const char *folder, KzError *err);

/* Renames a file to PATH.SUFFIX, or PATH.SUFFIX-2 and so on: never over another. */
bool kz_disk_set_aside(const char *path, const char *suffix, char aside[KZ_PATH_MAX], KzError *err);
