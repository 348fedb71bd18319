#include "seed.h"

int main(void)
{
    static const char table[] = "Towns\r\nName;Size\r\n江陵;1,5\r\n\"a \"\"b\"\"\n\";2\r\n";
    write_sample("table.csv", table, sizeof table - 1);
    return 0;
}
