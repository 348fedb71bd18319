#include "seed.h"

int main(void)
{
    static const char text[] = "type octile\nheight 2\nwidth 3\nmap\n.@W\n..W\n"
                               "version 1\n0 a b.map 3 2 0 0 1 1 2.000000\n";
    write_sample("both.txt", text, sizeof text - 1);
    return 0;
}
