#include "seed.h"

int main(void)
{
    copy_sample("tests/stored/version1.txt");
    return 0;
}
