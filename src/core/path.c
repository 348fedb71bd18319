#include "core/file.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

const char *kz_path_name(const char *path)
{
    const char *name = path;
    for (; *path; path++)
        if (*path == '/' || *path == '\\') name = path + 1;
    return name;
}

static bool concatenate(const char *head, size_t head_length, const char *slash, const char *tail,
                        char path[KZ_PATH_MAX], KzError *err)
{
    char made[KZ_PATH_MAX];
    int length = snprintf(made, sizeof made, "%.*s%s%s", (int)head_length, head, slash, tail);
    if (length < 0 || length >= KZ_PATH_MAX)
        return kz_error_set(err, KZ_ERROR_LIMIT, tail, "the path is longer than %d bytes",
                            KZ_PATH_MAX - 1);
    memcpy(path, made, (size_t)length + 1);
    return true;
}

bool kz_path_join(const char *folder, const char *name, char path[KZ_PATH_MAX], KzError *err)
{
    size_t length = strlen(folder);
    return concatenate(folder, length, length && folder[length - 1] != '/' ? "/" : "", name, path,
                       err);
}

bool kz_path_tidy(const char *path, char tidied[KZ_PATH_MAX])
{
    char parts[KZ_PATH_MAX], *rest;
    tidied[0] = 0;
    if (!kz_path_join("", path, parts, NULL)) return false;
    for (char *part = strtok_r(parts, "/\\", &rest); part; part = strtok_r(NULL, "/\\", &rest)) {
        if (strcmp(part, "..") == 0) {
            if (!tidied[0]) return false;
            char *slash = strrchr(tidied, '/');
            *(slash ? slash : tidied) = 0;
        } else if (strcmp(part, ".") != 0) {
            kz_path_join(tidied, part, tidied, NULL);
        }
    }
    return true;
}

bool kz_path_ends_with(const char *path, size_t length, const char *ending)
{
    size_t size = strlen(ending);
    return length >= size && strncasecmp(path + length - size, ending, size) == 0;
}

bool kz_path_has_ending(const char *path, const char *ending)
{
    return kz_path_ends_with(path, strlen(path), ending);
}

bool kz_path_beside(const char *file, const char *relative, char path[KZ_PATH_MAX], KzError *err)
{
    size_t folder_length = kz_path_is_absolute(relative) ? 0 : (size_t)(kz_path_name(file) - file);
    return concatenate(file, folder_length, "", relative, path, err);
}
