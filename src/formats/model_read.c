#include "formats/model_read.h"

#include "core/file.h"
#include "core/misuse.h"
#include "core/zip.h"
#include "formats/gltf.h"
#include "formats/mmd.h"

#include <string.h>

/* In order of preference: a model, or failing that a motion. */
static const char *const extensions[] = {".pmx", ".vrm", ".pmd", ".glb", ".gltf", ".vmd", ".vrma"};

/* Its place among the extensions, or -1. */
static int kind_of(const KzZipEntry *entry)
{
    /* macOS adds a file of this kind for each real one. */
    if (strncmp(kz_path_name(entry->name), "._", 2) == 0) return -1;
    for (int i = 0; i < KZ_COUNT(extensions); i++)
        if (kz_path_has_ending(entry->name, extensions[i])) return i;
    return -1;
}

/* A character's props and spare parts are smaller than it is. */
static const KzZipEntry *choose_entry(const KzZip *zip)
{
    const KzZipEntry *best = NULL, *entries = zip->entries.items;
    int best_kind = KZ_COUNT(extensions);
    for (uint32_t i = 0; i < zip->entries.count; i++) {
        int kind = kind_of(&entries[i]);
        if (kind < 0 || kind > best_kind) continue;
        if (!best || kind < best_kind || entries[i].size > best->size) best = &entries[i];
        best_kind = kind;
    }
    return best;
}

static void list_rivals(const KzZip *zip, const KzZipEntry *chosen, KzModelData *model)
{
    for (uint32_t i = 0; i < zip->entries.count; i++) {
        const KzZipEntry *entry = &zip->entries.items[i];
        if (entry != chosen && kind_of(entry) == kind_of(chosen))
            kz_model_warn(model, "the largest in the zip is opened; it also holds %s", entry->name);
    }
}

static bool read_file(KzModelData *model, const KzFiles *files, const char *path, KzError *err)
{
    KzBytes bytes;
    if (!kz_files_read(files, path, &bytes, err)) return false;
    bool ok = kz_mmd_recognises(bytes.data, bytes.size)
                  ? kz_mmd_read(model, bytes.data, bytes.size, files, path, err)
                  : kz_gltf_read(model, bytes.data, bytes.size, files, path, err);
    kz_bytes_free(&bytes);
    return ok;
}

bool kz_model_read(KzModelData *model, const KzFiles *files, const char *path, KzError *err)
{
    if (!kz_path_is_given(path, err)) return false;
    if (!kz_path_has_ending(path, ".zip")) return read_file(model, files, path, err);
    KzZip zip;
    if (!kz_files_open_zip(files, path, &zip, err)) return false;
    char inner[KZ_PATH_MAX];
    const KzZipEntry *entry = choose_entry(&zip);
    bool ok =
        entry ? kz_path_join(path, entry->name, inner, err) && read_file(model, files, inner, err)
              : kz_error_set(err, KZ_ERROR_NOT_FOUND, path, "the zip holds no model or motion");
    if (entry && ok) list_rivals(&zip, entry, model);
    kz_zip_close(&zip);
    return ok;
}
