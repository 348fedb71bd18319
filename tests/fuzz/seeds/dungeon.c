#include "seed.h"

int main(void)
{
    copy_sample("tests/stored/dungeon-map1.json");
    return 0;
}
