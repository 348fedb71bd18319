#include "sim/ghost.h"
#include "support/test.h"

#include <kaze/hash.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The input is given its checksum. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Ghost ghost;
    uint64_t hash = kz_hash_bytes(0, data, size);
    const char *path = scratch_file("input", data, size);
    FILE *file = fopen(path, "ab");
    fwrite(&hash, sizeof hash, 1, file);
    fclose(file);
    GhostPose pose;
    if (ghost_load(&ghost, path, NULL))
        for (int tick = 0; ghost_pose(&ghost, tick * KZ_TICK, &pose); tick += 5) continue;
    return 0;
}
