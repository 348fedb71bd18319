# For a cross build: compiles the parts that Kaze uses of each library, from the sources that
# tools/cross/sources.sh unpacks into KAZE_SOURCES. Each gets the name that pkg-config would give it.

set(KAZE_SOURCES "" CACHE PATH "The folder that holds the libraries' sources")
if(NOT KAZE_SOURCES)
    set_property(CACHE KAZE_SOURCES PROPERTY VALUE ${PROJECT_BINARY_DIR}/sources)
endif()
set(settings ${PROJECT_BINARY_DIR}/libraries)

# kaze_unpack(NAME[/RELEASE]...) gets Debian's source packages, and lists them for the notices.
function(kaze_unpack)
    execute_process(COMMAND_ERROR_IS_FATAL ANY
        COMMAND bash ${PROJECT_SOURCE_DIR}/tools/cross/sources.sh ${KAZE_SOURCES} ${ARGN})
    list(TRANSFORM ARGN REPLACE "^([^/]+).*" "${KAZE_SOURCES}/\\1/debian/copyright" OUTPUT_VARIABLE files)
    set_property(GLOBAL APPEND PROPERTY KAZE_NOTICES ${files})
endfunction()
kaze_unpack(zlib libspng libzstd jansson expat libogg libvorbis freetype)

# kaze_library(NAME FOLDER FILES pattern... [INCLUDE folder...] [DEFINE macro...] [USE name...])
function(kaze_library name folder)
    cmake_parse_arguments(own "" "" "FILES;INCLUDE;DEFINE;USE" ${ARGN})
    list(TRANSFORM own_FILES PREPEND ${KAZE_SOURCES}/${folder}/)
    list(TRANSFORM own_INCLUDE PREPEND ${KAZE_SOURCES}/${folder}/)
    list(TRANSFORM own_USE PREPEND PkgConfig::)
    file(GLOB files ${own_FILES})
    add_library(library-${name} STATIC EXCLUDE_FROM_ALL ${files})
    add_library(PkgConfig::${name} ALIAS library-${name})
    set_target_properties(library-${name} PROPERTIES C_EXTENSIONS ON CXX_EXTENSIONS ON)
    target_compile_options(library-${name} PRIVATE -w)
    target_compile_definitions(library-${name} PRIVATE ${own_DEFINE})
    target_include_directories(library-${name} SYSTEM PUBLIC ${settings} ${own_INCLUDE})
    target_link_libraries(library-${name} PUBLIC ${own_USE})
endfunction()

# The system's own include folder is for another target, so headers are copied out of it.
find_path(CGLM_FOLDER cglm/cglm.h PATHS /usr/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(COPY ${CGLM_FOLDER}/cglm DESTINATION ${settings})
add_library(PkgConfig::CGLM INTERFACE IMPORTED)
target_include_directories(PkgConfig::CGLM INTERFACE ${settings})

if(NOT TARGET PkgConfig::ZLIB)
    kaze_library(ZLIB zlib INCLUDE . FILES
        adler32.c compress.c crc32.c deflate.c inf*.c trees.c zutil.c)
endif()
kaze_library(MINIZIP zlib/contrib FILES minizip/ioapi.c minizip/unzip.c INCLUDE . USE ZLIB)
kaze_library(SPNG libspng FILES spng/spng.c INCLUDE spng USE ZLIB)
target_compile_definitions(library-SPNG PUBLIC SPNG_STATIC)
kaze_library(ZSTD libzstd/lib FILES common/*.c decompress/*.c INCLUDE . DEFINE ZSTD_DISABLE_ASM)

file(COPY ${KAZE_SOURCES}/jansson/android/jansson_config.h DESTINATION ${settings})
file(CONFIGURE OUTPUT ${settings}/jansson_private_config.h CONTENT "#define INITIAL_HASHTABLE_ORDER 3")
kaze_library(JANSSON jansson FILES src/*.c INCLUDE src DEFINE HAVE_STDINT_H HAVE_UNISTD_H)

file(CONFIGURE OUTPUT ${settings}/expat_config.h CONTENT [[
#define BYTEORDER 1234
#define XML_CONTEXT_BYTES 1024
#ifndef _WIN32
#define XML_DEV_URANDOM 1
#endif
#define XML_DTD 1
#define XML_GE 1
]])
kaze_library(EXPAT expat/expat/lib FILES xmlparse.c xmlrole.c xmltok.c INCLUDE .)
target_compile_definitions(library-EXPAT PUBLIC XML_STATIC)

kaze_library(OGG libogg FILES src/*.c INCLUDE include)
set(INCLUDE_STDINT_H 1)
foreach(bits 16 32 64)
    set(SIZE${bits} int${bits}_t)
    set(USIZE${bits} uint${bits}_t)
endforeach()
set(INCLUDE_INTTYPES_H 0)
set(INCLUDE_SYS_TYPES_H 0)
configure_file(${KAZE_SOURCES}/libogg/include/ogg/config_types.h.in ${settings}/ogg/config_types.h)
kaze_library(VORBISFILE libvorbis/lib INCLUDE ../include USE OGG FILES
    bitrate.c block.c codebook.c envelope.c floor?.c info.c l??.c mapping0.c mdct.c psy.c registry.c
    res0.c sharedbook.c smallft.c synthesis.c vorbisfile.c window.c)

file(CONFIGURE OUTPUT ${settings}/freetype_modules.h CONTENT [[
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
kaze_library(FREETYPE freetype INCLUDE include USE ZLIB
    DEFINE FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB FT_CONFIG_MODULES_H=<freetype_modules.h>
    FILES src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftglyph.c
    src/base/ftinit.c src/base/ftmm.c src/base/ftstroke.c src/base/ftsystem.c src/cff/cff.c
    src/gzip/ftgzip.c src/psaux/psaux.c src/sfnt/sfnt.c src/smooth/smooth.c src/truetype/truetype.c)
