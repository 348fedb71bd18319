#include "seed.h"

int main(void)
{
    copy_sample("tests/stored/version1.replay");
    copy_sample("tests/stored/version2.replay");
    return 0;
}
