#include "core/file.h"
#include "core/memory.h"
#include "core/text.h"

#include <string.h>

typedef struct Mount {
    char *path;
    bool in_memory; /* One file, in `data`; otherwise `path` is a folder. */
    const void *data;
    size_t size;
} Mount;

struct KzFiles {
    KZ_ARRAY(Mount) mounts;
};

KzFiles *kz_files_create(void)
{
    return KZ_NEW(KzFiles);
}

void kz_files_destroy(KzFiles *files)
{
    if (!files) return;
    for (uint32_t i = 0; i < files->mounts.count; i++) free(files->mounts.items[i].path);
    KZ_FREE(files->mounts);
    free(files);
}

void kz_files_mount_folder(KzFiles *files, const char *folder)
{
    *KZ_PUSH(files->mounts) = (Mount){.path = kz_strdup(folder)};
}

void kz_files_mount_memory(KzFiles *files, const char *path, const void *data, size_t size)
{
    *KZ_PUSH(files->mounts) = (Mount){kz_strdup(path), true, data, size};
}

/* Copies a relative path with forward slashes, and with its "." and ".." worked out. */
static bool tidy(const char *path, char tidied[KZ_PATH_MAX])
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

static bool mount_holds(const Mount *mount, const char *path, char found[KZ_PATH_MAX])
{
    char wanted[KZ_PATH_MAX];
    if (!mount->in_memory)
        return kz_path_join(mount->path, path, wanted, NULL) && kz_disk_find(wanted, found);
    return tidy(path, wanted) && tidy(mount->path, found) && kz_text_same_letters(wanted, found);
}

/* `memory` is set to the mount if the file is held in memory, and otherwise to NULL. */
static bool locate(const KzFiles *files, const char *path, char found[KZ_PATH_MAX],
                   const Mount **memory, KzError *err)
{
    *memory = NULL;
    if (!kz_path_join("", path, found, err)) return false;
    if (!files || kz_path_is_absolute(path))
        return kz_disk_find(path, found) ||
               kz_error_set(err, KZ_ERROR_NOT_FOUND, path, "no such file");
    for (uint32_t i = 0; i < files->mounts.count; i++) {
        const Mount *mount = &files->mounts.items[i];
        if (!mount_holds(mount, path, found)) continue;
        if (mount->in_memory) *memory = mount;
        return true;
    }
    return kz_error_set(err, KZ_ERROR_NOT_FOUND, path, "no such file among the assets");
}

bool kz_files_find(const KzFiles *files, const char *path, char found[KZ_PATH_MAX], KzError *err)
{
    const Mount *memory;
    return locate(files, path, found, &memory, err);
}

bool kz_files_read(const KzFiles *files, const char *path, KzBytes *bytes, KzError *err)
{
    char found[KZ_PATH_MAX];
    const Mount *memory;
    *bytes = (KzBytes){0};
    if (!locate(files, path, found, &memory, err)) return false;
    if (!memory) return kz_disk_read(found, path, bytes, err);
    *bytes = (KzBytes){kz_alloc(memory->size + 1, 1), memory->size};
    if (memory->size) memcpy(bytes->data, memory->data, memory->size);
    return true;
}
