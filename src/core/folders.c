#include "core/folders.h"

#include "core/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

bool kz_folder_create(const char *folder, KzError *err)
{
    char path[KZ_PATH_MAX];
    if (!kz_path_join(folder, "", path, err)) return false;
    for (char *at = path; *at; at++) {
        if (*at != '/' || at == path) continue;
        *at = 0;
        struct stat facts;
        if (stat(path, &facts) != 0 && mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) != 0 &&
            errno != EEXIST)
            return kz_error_set(err, KZ_ERROR_IO, path, "cannot make the folder: %s",
                                strerror(errno));
        *at = '/';
    }
    return true;
}

bool kz_disk_set_aside(const char *path, const char *suffix, char aside[KZ_PATH_MAX], KzError *err)
{
    int length = snprintf(aside, KZ_PATH_MAX, "%s.%s", path, suffix);
    struct stat facts;
    for (int copy = 2; length < KZ_PATH_MAX && lstat(aside, &facts) == 0; copy++)
        length = snprintf(aside, KZ_PATH_MAX, "%s.%s-%d", path, suffix, copy);
    if (length >= KZ_PATH_MAX) errno = ENAMETOOLONG;
    if (length < KZ_PATH_MAX && rename(path, aside) == 0) return true;
    return kz_error_set(err, KZ_ERROR_IO, path, "cannot set it aside: %s", strerror(errno));
}
