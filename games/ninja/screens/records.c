#include "screens/records.h"

#include <kaze/log.h>

#include <inttypes.h>
#include <stdio.h>

enum { SAVE_VERSION = 1 };

typedef struct Key {
    char text[48];
} Key;

/* Of a field in the save, or of a file beside it. */
static Key key_of(const Records *records, const char *name)
{
    Key key;
    snprintf(key.text, sizeof key.text, "%016" PRIx64 ".%s", records->arena, name);
    return key;
}

static bool path_of(const Records *records, const char *ending, char path[KZ_PATH_MAX])
{
    const char *folder = kz_app_user_folder(kz_ui_app(records->ui));
    return folder &&
           snprintf(path, KZ_PATH_MAX, "%s/%s", folder, key_of(records, ending).text) < KZ_PATH_MAX;
}

static void load_ghost(Records *records)
{
    char path[KZ_PATH_MAX], aside[KZ_PATH_MAX];
    KzError err;
    if (!path_of(records, "ghost", path) || ghost_load(&records->ghost, path, &err) ||
        err.code == KZ_ERROR_NOT_FOUND)
        return;
    bool is_aside = err.code == KZ_ERROR_FORMAT && path_of(records, "ghost.corrupt", aside) &&
                    rename(path, aside) == 0;
    records->keeps_file = !is_aside;
    kz_log(KZ_LOG_WARNING, "%s: %s; it is %s", path, err.cause,
           is_aside ? "kept aside" : "left alone");
    kz_ui_notify(records->ui, kz_ui_text(records->ui, "ghost.unreadable"));
}

void records_open(Records *records, KzUi *ui, uint64_t arena)
{
    records->ui = ui;
    records->arena = arena;
    records->store = kz_ui_load_store(ui, "save", SAVE_VERSION);
    int64_t ticks = kz_store_int(records->store, key_of(records, "ticks").text, 0);
    int64_t rank = kz_store_int(records->store, key_of(records, "rank").text, RANK_NONE);
    records->ticks = ticks > 0 && ticks <= INT32_MAX ? (int)ticks : 0;
    records->rank = rank > RANK_NONE && rank <= RANK_PERFECT ? (Rank)rank : RANK_NONE;
    load_ghost(records);
}

void records_close(Records *records)
{
    kz_store_destroy(records->store);
}

bool records_submit(Records *records, const Hunt *hunt, const Ghost *track)
{
    bool is_fastest = records->ticks == 0 || hunt->ticks < records->ticks;
    if (is_fastest) records->ticks = hunt->ticks;
    if (hunt_rank(hunt) > records->rank) records->rank = hunt_rank(hunt);
    kz_store_set_int(records->store, key_of(records, "ticks").text, records->ticks);
    kz_store_set_int(records->store, key_of(records, "rank").text, records->rank);
    bool is_saved = kz_ui_save_store(records->ui, records->store);
    if (!is_fastest && records->ghost.count) return false;

    records->ghost = *track;
    char path[KZ_PATH_MAX];
    KzError err;
    if (is_saved && !records->keeps_file && path_of(records, "ghost", path) &&
        !ghost_save(track, path, &err))
        kz_ui_notify(
            records->ui,
            kz_ui_phrase(records->ui, "ui.store.unsaved", KZ_WITH({"cause", err.cause})).text);
    return is_fastest;
}
