#include "county.h"

#include <jansson.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct Change {
    uint16_t field;
    uint8_t item, is_small;
    float value;
} Change;

static void *field_of(json_t *fields, Change change)
{
    void *at = json_object_iter(fields);
    for (size_t left = change.field % json_object_size(fields); left; left--)
        at = json_object_iter_next(fields, at);
    return at;
}

static void apply(KzStore *store, void *field, Change change, bool undoes)
{
    const char *key = json_object_iter_key(field);
    const json_t *saved = json_object_iter_value(field);
    int count = (int)json_array_size(saved);
    float numbers[4096], value = change.is_small % 2 ? change.is_small - 5.0f : change.value;
    if (count && count <= KZ_COUNT(numbers)) {
        for (int i = 0; i < count; i++) numbers[i] = json_number_value(json_array_get(saved, i));
        if (!undoes) kz_store_numbers(store, key, numbers, count);
        if (!undoes) numbers[change.item % count] = value;
        kz_store_set_numbers(store, key, numbers, count);
    } else if (json_is_integer(saved) && fabsf(value) < 1e12f) {
        kz_store_set_int(store, key, undoes ? json_integer_value(saved) : (int64_t)value);
    } else if (json_is_string(saved)) {
        char text[64] = "";
        snprintf(text, sizeof text, "%s", json_string_value(saved));
        text[change.item % (strlen(text) + 1)] = (char)(change.is_small & 0x7f);
        text[sizeof text - 1] = 0;
        kz_store_set_text(store, key, undoes ? json_string_value(saved) : text);
    }
}

/* The input is a list of changes to a good save. One that still loads must be safe to play. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Game *game;
    static KzStore *store;
    static json_t *tree;
    if (!game) {
        game = county_begin(TWO_CASTLES);
        store = kz_store_load(&(KzStoreDesc){stored_path(""), "campaign1"});
        tree = json_load_file(stored_path("campaign1.json"), 0, NULL);
    }
    log_capture_begin();
    Change changes[8];
    int count = kz_int_min((int)(size / sizeof(Change)), KZ_COUNT(changes));
    if (count) memcpy(changes, data, count * sizeof(Change));
    json_t *fields = json_object_get(tree, "fields");
    for (int i = 0; i < count; i++) apply(store, field_of(fields, changes[i]), changes[i], false);
    if (game_load(game, store, "input", NULL)) pass_seconds(game, 0.3f);
    for (int i = 0; i < count; i++) apply(store, field_of(fields, changes[i]), changes[i], true);
    return 0;
}
