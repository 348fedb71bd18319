#include "county.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The input is a scenario, a zero byte, and its table of castles. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static KzBytes heights, colors;
    if (!heights.data) {
        county_write(TWO_CASTLES);
        kz_files_read(NULL, scratch_path("heights.png"), &heights, NULL);
        kz_files_read(NULL, scratch_path("colors.png"), &colors, NULL);
    }
    const uint8_t *zero = memchr(data, 0, size);
    if (!zero) return 0;
    KzFiles *files = kz_files_create();
    kz_files_mount_memory(files, "input", data, (size_t)(zero - data));
    kz_files_mount_memory(files, "castles.csv", zero + 1, (size_t)(data + size - zero - 1));
    kz_files_mount_memory(files, "heights.png", heights.data, heights.size);
    kz_files_mount_memory(files, "colors.png", colors.data, colors.size);
    KzError err;
    log_capture_begin();
    scenario_free(scenario_load(files, "input", ASSETS "officers.csv", &err));
    kz_files_destroy(files);
    return 0;
}
