#include "county.h"

#include <jansson.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct Change {
    uint16_t field;
    uint8_t item, is_small;
    float value;
} Change;

static void apply(KzStore *store, json_t *fields, Change change)
{
    void *at = json_object_iter(fields);
    for (size_t left = change.field % json_object_size(fields); left; left--)
        at = json_object_iter_next(fields, at);
    const char *key = json_object_iter_key(at);
    int count = (int)json_array_size(json_object_iter_value(at));
    float numbers[4096], value = change.is_small % 2 ? change.is_small - 5.0f : change.value;
    if (count && count <= KZ_COUNT(numbers) && kz_store_numbers(store, key, numbers, count)) {
        numbers[change.item % count] = value;
        kz_store_set_numbers(store, key, numbers, count);
    } else if (fabsf(value) < 1e12f) {
        kz_store_set_int(store, key, (int64_t)value);
    }
}

/* The input is a list of changes to a good save. One that still loads must be safe to play. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Game *game;
    static json_t *tree;
    if (!game) {
        game = county_begin(TWO_CASTLES);
        tree = json_load_file(stored_path("campaign1.json"), 0, NULL);
    }
    log_capture_begin();
    KzStore *store = kz_store_load(&(KzStoreDesc){stored_path(""), "campaign1"});
    for (Change change; size >= sizeof change; data += sizeof change, size -= sizeof change) {
        memcpy(&change, data, sizeof change);
        apply(store, json_object_get(tree, "fields"), change);
    }
    if (game_load(game, store, "input", NULL)) pass_seconds(game, 1);
    kz_store_destroy(store);
    return 0;
}
