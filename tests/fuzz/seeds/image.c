#include "fixtures/bytes.h"
#include "fixtures/images.h"
#include "seed.h"

int main(void)
{
    const uint8_t color[4] = {200, 100, 50, 255};
    KzBytes png;
    if (!kz_files_read(NULL, scratch_png("seed.png", 0xff0000, 0x0000ff), &png, NULL)) return 1;
    write_and_free("two.png", png);
    write_and_free("progressive.jpg", jpeg_file(3, color, true));
    write_and_free("cmyk.jpg", jpeg_file(4, color, false));
    write_sample("corners.bmp", bmp_sample.data, bmp_sample.size);
    write_sample("corners.tga", tga_sample.data, tga_sample.size);
    write_sample("row.hdr", hdr_sample.data, hdr_sample.size);
    write_string("one.dds", dds_file("DXT1"));
    write_string("five.dds", dds_file("DXT5"));
    return 0;
}
