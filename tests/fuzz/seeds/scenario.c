#include "county.h"
#include "seed.h"

int main(void)
{
    KzString file = {0};
    kz_string_printf(&file,
                     "kaze-scenario = 1\nheightmap = heights.png\ncolors = colors.png\n"
                     "castles = castles.csv\nheight = 64\n%c%s",
                     0, TWO_CASTLES);
    write_string("county", file);
    return 0;
}
