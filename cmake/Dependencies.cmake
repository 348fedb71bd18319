# The libraries that Kaze builds on. `./dev` names their Debian packages.

find_package(PkgConfig REQUIRED)

# kaze_depend(LIST NAME module...) makes PkgConfig::NAME, and adds its modules to LIST.
macro(kaze_depend list name)
    pkg_check_modules(${name} REQUIRED IMPORTED_TARGET ${ARGN})
    list(APPEND ${list} ${ARGN})
endmacro()

pkg_check_modules(CGLM REQUIRED IMPORTED_TARGET cglm)
kaze_depend(KAZE_BASE_MODULES JANSSON jansson)
kaze_depend(KAZE_BASE_MODULES MINIZIP minizip)
kaze_depend(KAZE_BASE_MODULES VORBISFILE vorbisfile vorbis)
kaze_depend(KAZE_BASE_MODULES EXPAT expat)
kaze_depend(KAZE_BASE_MODULES ZLIB zlib)
kaze_depend(KAZE_BASE_MODULES ZSTD libzstd)
kaze_depend(KAZE_BASE_MODULES JPEG libjpeg)
kaze_depend(KAZE_BASE_MODULES SPNG spng)
kaze_depend(KAZE_BASE_MODULES STB stb)
kaze_depend(KAZE_BASE_MODULES BULLET bullet-float64)
find_package(box2d REQUIRED)

kaze_depend(KAZE_MODULES SDL2 sdl2)
kaze_depend(KAZE_MODULES OPENAL openal)
kaze_depend(KAZE_MODULES FREETYPE freetype2)
find_package(meshoptimizer REQUIRED)
