target_sources(kaze-base PRIVATE image.c image_bitmap.c image_hdr.c image_jpeg.c image_png.c)
target_link_libraries(kaze-base PRIVATE PkgConfig::JPEG PkgConfig::SPNG PkgConfig::STB)
