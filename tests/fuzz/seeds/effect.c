#include "seed.h"

int main(void)
{
    copy_sample("tests/stored/version1.effect");
    copy_sample("src/render/particles/stock/fire.effect");
    return 0;
}
