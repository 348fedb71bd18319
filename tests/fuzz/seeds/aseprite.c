#include "fixtures/aseprite.h"
#include "seed.h"

#include <string.h>

int main(void)
{
    write_sample("hash.json", aseprite_hash, strlen(aseprite_hash));
    write_sample("array.json", aseprite_array, strlen(aseprite_array));
    return 0;
}
