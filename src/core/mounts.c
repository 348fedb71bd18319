#include "core/file.h"
#include "core/memory.h"
#include "core/misuse.h"
#include "core/text.h"
#include "core/zip.h"

#include <string.h>

typedef struct Mount {
    char *path;
    bool in_memory; /* One file, in `data`; otherwise `path` is a folder or a zip. */
    const void *data;
    size_t size;
    KzZip *zip;
} Mount;

/* Where a file was found: on the disk, unless it is in memory or in a zip. */
typedef struct Place {
    char name[KZ_PATH_MAX];
    const Mount *memory;
    const KzZip *zip;
    const KzZipEntry *entry;
    KzZip opened; /* The zip, if it is not a mounted one. */
} Place;

struct KzFiles {
    KZ_ARRAY(Mount) mounts;
    uint32_t borrowed; /* So many of the first are another's to free. */
    KzFileListener *listener;
    void *user;
};

void kz_bytes_free(KzBytes *bytes)
{
    free(bytes->data);
    *bytes = (KzBytes){0};
}

KzFiles *kz_files_create(void)
{
    return KZ_NEW(KzFiles);
}

KzFiles *kz_files_borrow(const KzFiles *files)
{
    KzFiles *copy = kz_files_create();
    for (; files && copy->borrowed < files->mounts.count; copy->borrowed++)
        *KZ_PUSH(copy->mounts) = files->mounts.items[copy->borrowed];
    return copy;
}

void kz_files_destroy(KzFiles *files)
{
    if (!files) return;
    for (uint32_t i = files->borrowed; i < files->mounts.count; i++) {
        Mount *mount = &files->mounts.items[i];
        if (mount->zip) kz_zip_close(mount->zip);
        free(mount->zip);
        free(mount->path);
    }
    KZ_FREE(files->mounts);
    free(files);
}

void kz_files_mount_folder(KzFiles *files, const char *folder)
{
    folder = KZ_TEXT(folder);
    *KZ_PUSH(files->mounts) = (Mount){.path = kz_strdup(folder)};
}

void kz_files_mount_assets(KzFiles *files)
{
    static const char *const folders[] = {"assets", "../share/kaze/assets"};
    char program[KZ_PATH_MAX], folder[KZ_PATH_MAX];
    if (!kz_path_of_program(program, NULL)) return;
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++)
        if (kz_path_beside(program, folders[i], folder, NULL)) kz_files_mount_folder(files, folder);
}

void kz_files_mount_memory(KzFiles *files, const char *path, const void *data, size_t size)
{
    path = KZ_TEXT(path);
    *KZ_PUSH(files->mounts) = (Mount){kz_strdup(path), true, data, size};
}

bool kz_files_mount_zip(KzFiles *files, const char *zip, KzError *err)
{
    KzZip *listed = KZ_NEW(KzZip);
    if (!kz_files_open_zip(NULL, zip, listed, err)) {
        free(listed);
        return false;
    }
    *KZ_PUSH(files->mounts) = (Mount){.path = kz_strdup(listed->path), .zip = listed};
    return true;
}

static bool zip_holds(const KzZip *zip, const char *path, Place *place)
{
    const KzZipEntry *entry = kz_zip_find(zip, path);
    if (!entry || !kz_path_join(zip->path, entry->name, place->name, NULL)) return false;
    place->zip = zip;
    place->entry = entry;
    return true;
}

static bool mount_holds(const Mount *mount, const char *path, Place *place)
{
    char wanted[KZ_PATH_MAX];
    if (mount->zip) return zip_holds(mount->zip, path, place);
    if (!mount->in_memory)
        return kz_path_join(mount->path, path, wanted, NULL) && kz_disk_find(wanted, place->name);
    if (kz_path_tidy(path, wanted) && kz_path_tidy(mount->path, place->name) &&
        kz_text_same_file_name(wanted, place->name))
        place->memory = mount;
    return place->memory != NULL;
}

static bool locate_among_mounts(const KzFiles *files, const char *path, Place *place, KzError *err)
{
    if (!kz_path_join("", path, place->name, err)) return false;
    if (!files || kz_path_is_absolute(path))
        return kz_disk_find(path, place->name) ||
               kz_error_set(err, KZ_ERROR_NOT_FOUND, path, "no such file");
    for (uint32_t i = 0; i < files->mounts.count; i++)
        if (mount_holds(&files->mounts.items[i], path, place)) return true;
    return kz_error_set(err, KZ_ERROR_NOT_FOUND, path, "no such file among the assets");
}

bool kz_files_open_zip(const KzFiles *files, const char *path, KzZip *zip, KzError *err)
{
    Place place = {0};
    if (!locate_among_mounts(files, path, &place, err)) return false;
    if (place.zip)
        return kz_error_set(err, KZ_ERROR_UNSUPPORTED, path, "a zip within a zip cannot be opened");
    if (!place.memory) return kz_zip_open(zip, place.name, NULL, 0, err);
    return kz_zip_open(zip, place.name, place.memory->size ? place.memory->data : "",
                       place.memory->size, err);
}

/* The length of the last part of the path that names a zip and goes on into it, or 0. */
static size_t zip_prefix(const char *path)
{
    size_t length = strlen(path);
    while (length > 0 && !((path[length] == '/' || path[length] == '\\') &&
                           kz_path_ends_with(path, length, ".zip")))
        length--;
    return length;
}

uint64_t kz_file_stamp(const char *found)
{
    char outer[KZ_PATH_MAX];
    uint64_t stamp = kz_disk_stamp(found);
    if (stamp || !kz_path_join("", found, outer, NULL)) return stamp;
    outer[zip_prefix(found)] = 0;
    return kz_disk_stamp(outer);
}

/* Whatever the result, the caller leaves the place. */
static bool locate(const KzFiles *files, const char *path, Place *place, KzError *err)
{
    *place = (Place){0};
    if (!path) return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "the path is NULL");
    size_t length = zip_prefix(path);
    if (length == 0 || length >= KZ_PATH_MAX) return locate_among_mounts(files, path, place, err);
    if (locate_among_mounts(files, path, place, NULL)) return true;
    char outer[KZ_PATH_MAX] = "";
    memcpy(outer, path, length);
    return kz_files_open_zip(files, outer, &place->opened, err) &&
           (zip_holds(&place->opened, path + length, place) ||
            kz_error_set(err, KZ_ERROR_NOT_FOUND, path, "no such file in the zip"));
}

void kz_files_set_listener(KzFiles *files, KzFileListener *listener, void *user)
{
    files->listener = listener;
    files->user = user;
}

static void leave(const KzFiles *files, Place *place, bool was_found)
{
    if (was_found && files && files->listener) files->listener(files->user, place->name);
    kz_zip_close(&place->opened);
}

bool kz_files_find(const KzFiles *files, const char *path, char found[KZ_PATH_MAX], KzError *err)
{
    Place place;
    bool ok = locate(files, path, &place, err) && kz_path_join("", place.name, found, err);
    leave(files, &place, ok);
    return ok;
}

static bool read_place(const Place *place, const char *path, KzBytes *bytes, KzError *err)
{
    const Mount *memory = place->memory;
    if (place->zip) return kz_zip_read(place->zip, place->entry, path, bytes, err);
    if (!memory) return kz_disk_read(place->name, path, bytes, err);
    *bytes = (KzBytes){kz_alloc(memory->size + 1, 1), memory->size};
    if (memory->size) memcpy(bytes->data, memory->data, memory->size);
    return true;
}

bool kz_files_read(const KzFiles *files, const char *path, KzBytes *bytes, KzError *err)
{
    Place place;
    *bytes = (KzBytes){0};
    bool ok = locate(files, path, &place, err) && read_place(&place, path, bytes, err);
    leave(files, &place, ok);
    return ok;
}
