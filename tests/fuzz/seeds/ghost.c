#include "sim/ghost.h"
#include "seed.h"

int main(void)
{
    static Ghost ghost = {.count = 2, .ticks = 6};
    KzBytes bytes;
    if (!ghost_save(&ghost, "two.ghost", NULL) || !kz_files_read(NULL, "two.ghost", &bytes, NULL))
        return 1;
    bytes.size -= sizeof(uint64_t);
    write_and_free("two.ghost", bytes);
    return 0;
}
