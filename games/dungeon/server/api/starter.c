/* starter/world.json lists files, art and maps. They name their pictures and music by file, and
 * here those names become hashes. */
#include "server/api/api.h"

#include <stdlib.h>

typedef struct Planter {
    Db *db;
    const Config *config;
    int64_t user, folder;
    json_t *hashes; /* By file name. */
} Planter;

static bool plant_file(Planter *planter, const char *name, KzError *err)
{
    Path path = path_of("%s/starter/%s", planter->config->share, name);
    bool is_picture = kz_path_has_ending(name, ".png");
    const char *kind = is_picture ? "picture" : "music";
    KzBytes bytes;
    KzImage image = {0};
    Draft draft;
    if (!kz_files_read(NULL, path.text, &bytes, err)) return false;
    draft_begin(&draft, planter->config->data);
    draft_write(&draft, bytes.data, bytes.size);
    bool ok = (!is_picture || kz_image_decode(bytes.data, bytes.size, path.text, &image, err)) &&
              ((draft_seal(&draft) && draft_keep(&draft, planter->config->data, planter->db, kind,
                                                 image.width, image.height)) ||
               kz_error_set(err, KZ_ERROR_IO, planter->config->data, "cannot write to it"));
    db_rows(planter->db, "file_add", "iissss", planter->folder, planter->user, name, kind,
            draft.hash, NULL);
    json_object_set_new(planter->hashes, name, json_string(draft.hash));
    draft_discard(&draft);
    kz_image_free(&image);
    kz_bytes_free(&bytes);
    return ok;
}

static void name_by_hash(const Planter *planter, json_t *object, const char *key)
{
    json_object_set(object, key, json_object_get(planter->hashes, row_text(object, key)));
}

static void plant_art(const Planter *planter, json_t *art)
{
    name_by_hash(planter, art, "image");
    char *text = json_dumps(art, JSON_COMPACT);
    db_rows(planter->db, "file_add", "iissss", planter->folder, planter->user,
            row_text(art, "name"), "art", row_text(art, "image"), text);
    free(text);
}

static bool plant_map(const Planter *planter, json_t *tree, KzError *err)
{
    const json_t *arts = json_object_get(tree, "arts");
    for (size_t i = 0; i < json_array_size(arts); i++)
        name_by_hash(planter, json_array_get(arts, i), "image");
    name_by_hash(planter, tree, "music");
    Map *map = map_read(tree, err);
    if (!map) return false;
    Draft thumbnail = {0};
    int64_t id = db_number(planter->db, "map_add", "i", planter->user);
    revision_save(planter->db, id, 0, map, NULL);
    bool ok = thumbnail_draw(map, planter->config->data, &thumbnail) &&
              publish(planter->db, planter->config->data, id, map, &thumbnail);
    draft_discard(&thumbnail);
    map_free(map);
    return ok || kz_error_set(err, KZ_ERROR_IO, planter->config->data, "cannot write to it");
}

bool starter_plant(Db *db, const Config *config, KzError *err)
{
    if (db_number(db, "user_count_ever", "")) return db_end(db, true) == DB_FINE;
    Path path = path_of("%s/starter/world.json", config->share);
    json_error_t error;
    json_t *world = json_load_file(path.text, 0, &error);
    if (!world) return kz_error_set(err, KZ_ERROR_FORMAT, path.text, "%s", error.text);
    const json_t *files = json_object_get(world, "files"), *arts = json_object_get(world, "arts"),
                 *maps = json_object_get(world, "maps");
    db_begin(db, true);
    Planter planter = {db, config, db_number(db, "user_add", "ss", "Kaze", ""),
                       .hashes = json_object()};
    planter.folder = db_number(db, "folder_add", "iss", planter.user, "Starter set", "public");
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(files); i++)
        ok = plant_file(&planter, json_string_value(json_array_get(files, i)), err);
    for (size_t i = 0; ok && i < json_array_size(arts); i++)
        plant_art(&planter, json_array_get(arts, i));
    for (size_t i = 0; ok && i < json_array_size(maps); i++)
        ok = plant_map(&planter, json_array_get(maps, i), err);
    json_decref(planter.hashes);
    json_decref(world);
    return (db_end(db, ok) == DB_FINE ||
            kz_error_set(err, KZ_ERROR_IO, config->data, "cannot write to it")) &&
           ok;
}
