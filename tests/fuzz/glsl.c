#include "formats/glsl.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char common[] = "float twice(float x) { return 2 * x; }";
    KzFiles *files = kz_files_create();
    kz_files_mount_memory(files, "input.glsl", data, size);
    kz_files_mount_memory(files, "common.glsl", common, sizeof common - 1);
    KzSource source = {0};
    if (kz_source_load(&source, files, "input.glsl", NULL)) {
        kz_source_defines(&source, "pixel");
        kz_source_has_word(&source, "discard");
    }
    kz_source_free(&source);
    kz_files_destroy(files);
    return 0;
}
