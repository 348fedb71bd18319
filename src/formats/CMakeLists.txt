kaze_sources(kaze-base)
target_link_libraries(kaze-base PRIVATE
    PkgConfig::JANSSON PkgConfig::JPEG PkgConfig::SPNG PkgConfig::STB PkgConfig::VORBISFILE
    PkgConfig::EXPAT PkgConfig::ZLIB PkgConfig::ZSTD)
