#include "seed.h"

int main(void)
{
    static const char text[] = "#include \"common.glsl\"\r\n/* a */ // b\n"
                               "void pixel(inout KzPixel p) { discard; }\n";
    write_sample("pixel.glsl", text, sizeof text - 1);
    return 0;
}
