/* Learns what an asset needs by loading it, and listening for the files that it finds. */
#include "new/new.h"

#include <kaze/base.h>

#include <stdio.h>
#include <string.h>

/* A file in a zip needs the zip. */
static void note(void *user, const char *found)
{
    char path[KZ_PATH_MAX];
    snprintf(path, sizeof path, "%s", found);
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = 0;
        if (kz_path_has_ending(path, ".zip")) break;
        *slash = '/';
    }
    Project *needed = user;
    for (int i = 0; i < needed->count; i++)
        if (strcmp(needed->files[i].name, path) == 0) return;
    project_add(needed, path, (KzBytes){0});
}

static bool load_model(const KzFiles *files, const char *path, bool is_avatar, KzError *err)
{
    KzModelData *model = kz_model_data_load(files, path, err);
    if (!model) return false;
    KzModelFacts facts = kz_model_data_facts(model);
    for (int i = 0; i < facts.warnings; i++)
        kz_log(KZ_LOG_WARNING, "%s: %s", path, kz_model_data_warning(model, i));
    if (is_avatar && facts.triangles && !kz_model_data_is_humanoid(model))
        kz_log(KZ_LOG_WARNING, "%s: it is no humanoid, so it will play only its own clips", path);
    kz_model_data_destroy(model);
    return facts.triangles || kz_error_set(err, KZ_ERROR_FORMAT, path, "it has no triangles");
}

static bool load_map(const KzFiles *files, const char *path, KzError *err)
{
    KzTilemap *map = kz_tilemap_load(files, path, err);
    KzSolids *solids = map ? kz_solids_create(&(KzSolidsDesc){map}, err) : NULL;
    bool ok = solids != NULL;
    for (int i = 0; ok && i < map->tile_count; i++) {
        const char *model = kz_properties_text(map->tiles[i].properties, "model", "");
        ok = !model[0] || load_model(files, model, false, err);
    }
    kz_solids_destroy(solids);
    kz_tilemap_destroy(map);
    return ok;
}

static bool load(AssetKind kind, const KzFiles *files, const char *path, KzError *err)
{
    if (kind == ASSET_MAP) return load_map(files, path, err);
    if (kind != ASSET_SHEET) return load_model(files, path, kind == ASSET_MODEL, err);
    char found[KZ_PATH_MAX];
    KzSheetData *sheet = kz_sheet_data_load(files, &(KzSheetDesc){path}, err);
    bool ok = sheet && kz_files_find(files, sheet->image, found, err);
    kz_sheet_data_destroy(sheet);
    return ok;
}

/* The length of the folder that holds them all, so that their paths to one another still hold. */
static size_t common_folder(const Project *needed)
{
    const char *first = needed->files[0].name;
    size_t length = (size_t)(kz_path_name(first) - first);
    for (int i = 1; i < needed->count; i++)
        while (length &&
               (strncmp(first, needed->files[i].name, length) != 0 || first[length - 1] != '/'))
            length--;
    return length;
}

bool gather_asset(Project *project, AssetKind kind, const char *path, const char *folder,
                  char loaded_as[KZ_PATH_MAX], KzError *err)
{
    Project needed = {0};
    KzFiles *files = kz_files_create();
    kz_files_mount_assets(files);
    kz_files_set_listener(files, note, &needed);
    char found[KZ_PATH_MAX], name[2 * KZ_PATH_MAX];
    bool ok =
        kz_files_find(files, path, found, err) && load(kind, files, path, err) && needed.count;
    size_t common = ok ? common_folder(&needed) : 0;
    if (ok) snprintf(loaded_as, KZ_PATH_MAX, "%s%s", folder, found + common);
    for (int i = 0; ok && i < needed.count; i++) {
        KzBytes bytes;
        ok = kz_files_read(NULL, needed.files[i].name, &bytes, err);
        snprintf(name, sizeof name, "assets/%s%s", folder, needed.files[i].name + common);
        if (ok) project_add(project, name, bytes);
    }
    kz_files_destroy(files);
    project_free(&needed);
    return ok;
}
