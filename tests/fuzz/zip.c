/* Lists a zip, and unpacks all that is in it. */
#include "core/zip.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    KzZip zip;
    if (!kz_zip_open(&zip, "fuzz.zip", size ? data : (const uint8_t *)"", size, NULL)) return 0;
    for (uint32_t i = 0; i < zip.entries.count; i++) {
        KzBytes bytes;
        const KzZipEntry *entry = kz_zip_find(&zip, zip.entries.items[i].name);
        if (entry && kz_zip_read(&zip, entry, entry->name, &bytes, NULL)) kz_bytes_free(&bytes);
    }
    kz_zip_close(&zip);
    return 0;
}
