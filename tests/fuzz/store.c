#include "support/test.h"

#include <kaze/store.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    float numbers[3];
    log_capture_begin();
    scratch_file("input.json", data, size);
    KzStore *store = kz_store_load(&(KzStoreDesc){scratch_path(""), "input", 2});
    kz_store_bool(store, "flag", false);
    kz_store_int(store, "count", 0);
    kz_store_number(store, "volume", 0);
    kz_store_text(store, "name", "");
    kz_store_numbers(store, "place", numbers, KZ_COUNT(numbers));
    kz_store_destroy(store);
    remove(scratch_path("input.json.corrupt"));
    log_capture_end();
    return 0;
}
