/* Changes to the disk, other than writing a file. */
#pragma once

#include <kaze/file.h>

/* Renames a file to PATH.SUFFIX, or PATH.SUFFIX-2 and so on: never over another. */
bool kz_disk_set_aside(const char *path, const char *suffix, char aside[KZ_PATH_MAX], KzError *err);
