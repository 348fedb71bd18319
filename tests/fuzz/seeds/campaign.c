#include "seed.h"

int main(void)
{
    write_sample("one", "\x09\0\0\x07\0\0\0", 8);
    return 0;
}
