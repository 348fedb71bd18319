#include "fixtures/bytes.h"
#include "seed.h"

int main(void)
{
    const ZipItem items[] = {{"a/../b.txt", "hello", 5}, {"\x8a\xe7\\\x95\x5c.pmx", "PMX ", 4}};
    write_string("two.zip", zip_file(items, 2));
    return 0;
}
