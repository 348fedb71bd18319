# The libraries of the Windows build, which is a cross build. docs/windows.md is the guide.

if(NOT CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "On Windows, use the SDK. Kaze itself is built on Linux, by ./dev windows.")
endif()

# GCC spills AVX registers to a stack that Windows aligns only for SSE.
add_compile_options($<$<COMPILE_LANGUAGE:C,CXX>:-Wa,-muse-unaligned-vector-move>)

find_library(ZLIB_ARCHIVE libz.a REQUIRED)
add_library(PkgConfig::ZLIB INTERFACE IMPORTED)
target_link_libraries(PkgConfig::ZLIB INTERFACE ${ZLIB_ARCHIVE})
set_property(GLOBAL APPEND PROPERTY KAZE_NOTICES /usr/share/doc/mingw-w64-common/copyright)

include(${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake)
kaze_unpack(libsdl2 libjpeg-turbo libstb bullet box2d meshoptimizer)
# On its own, as apt would take the others from that release too.
kaze_unpack(openal-soft/trixie)

kaze_library(BULLET bullet/src INCLUDE . FILES btBulletCollisionAll.cpp btBulletDynamicsAll.cpp btLinearMathAll.cpp)
target_compile_definitions(library-BULLET PUBLIC BT_USE_DOUBLE_PRECISION)
kaze_library(BOX2D box2d FILES src/*/*.cpp INCLUDE include src)
add_library(box2d::box2d ALIAS library-BOX2D)
kaze_library(MESHOPTIMIZER meshoptimizer/src FILES *.cpp INCLUDE .)
add_library(meshoptimizer::meshoptimizer ALIAS library-MESHOPTIMIZER)
file(CONFIGURE OUTPUT ${settings}/stb_image.c CONTENT "#include <stb_image.h>\n")
kaze_library(STB libstb INCLUDE . DEFINE STB_IMAGE_IMPLEMENTATION STBI_ONLY_BMP STBI_ONLY_TGA)
target_sources(library-STB PRIVATE ${settings}/stb_image.c)

# kaze_project(NAME FOLDER ARCHIVE flag...) is a library that its own CMake project builds. That is
# done once, into a prefix beside the sources.
set(prefix ${KAZE_SOURCES}/windows)
function(kaze_project name folder archive)
    if(NOT EXISTS ${prefix}/lib/${archive})
        message(STATUS "Building ${folder} for Windows")
        set(work ${prefix}/work/${folder})
        cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
        execute_process(COMMAND_ERROR_IS_FATAL ANY OUTPUT_QUIET
            COMMAND ${CMAKE_COMMAND} -S ${KAZE_SOURCES}/${folder} -B ${work} -G ${CMAKE_GENERATOR} -Wno-dev
                --toolchain ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/MinGW.cmake --install-prefix ${prefix}
                -DCMAKE_BUILD_TYPE=Release "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG -w"
                "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG -w" -DCMAKE_INSTALL_LIBDIR:PATH=lib
                --no-warn-unused-cli ${ARGN})
        execute_process(COMMAND_ERROR_IS_FATAL ANY OUTPUT_FILE ${work}/build.log
            COMMAND ${CMAKE_COMMAND} --build ${work} --parallel ${cores} --target install/strip)
        file(REMOVE_RECURSE ${work})
    endif()
    add_library(PkgConfig::${name} INTERFACE IMPORTED)
    target_include_directories(PkgConfig::${name} INTERFACE ${prefix}/include)
    target_link_libraries(PkgConfig::${name} INTERFACE ${prefix}/lib/${archive})
endfunction()

kaze_project(JPEG libjpeg-turbo libjpeg.a -DENABLE_SHARED=OFF -DWITH_TURBOJPEG=OFF)
kaze_project(SDL2 libsdl2 libSDL2.a -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL_AUDIO=OFF -DSDL_RENDER=OFF
    -DSDL_OPENGLES=OFF -DSDL_VULKAN=OFF)
target_include_directories(PkgConfig::SDL2 INTERFACE ${prefix}/include/SDL2)
target_link_libraries(PkgConfig::SDL2 INTERFACE dinput8 imm32 setupapi version winmm)

# It stays a DLL, which its licence lets a player replace.
kaze_project(OPENAL openal-soft libOpenAL32.dll.a -DALSOFT_UTILS=OFF -DALSOFT_EXAMPLES=OFF
    -DALSOFT_EAX=OFF -DALSOFT_EMBED_HRTF_DATA=OFF -DALSOFT_BACKEND_OTHERIO=OFF
    -DALSOFT_UPDATE_BUILD_VERSION=OFF)
set_property(GLOBAL PROPERTY KAZE_DLLS ${prefix}/bin/OpenAL32.dll)
file(COPY ${prefix}/bin/OpenAL32.dll DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

# Of Assimp, only the importers that `kaze convert` offers.
function(kaze_build_assimp)
    kaze_unpack(assimp)
    set(source ${KAZE_SOURCES}/assimp)
    file(READ ${source}/code/Common/ImporterRegistry.cpp registry)
    string(REGEX MATCHALL "ASSIMP_BUILD_NO_[A-Z0-9_]+_IMPORTER" left_out "${registry}")
    list(FILTER left_out EXCLUDE REGEX "_NO_(FBX|OBJ|COLLADA)_")
    foreach(name GIT_COMMIT_HASH ASSIMP_VERSION_MAJOR ASSIMP_VERSION_MINOR ASSIMP_VERSION_PATCH ASSIMP_PACKAGE_VERSION)
        set(${name} 0)
    endforeach()
    configure_file(${source}/revision.h.in ${settings}/revision.h)
    configure_file(${source}/include/assimp/config.h.in ${settings}/assimp/config.h)
    file(COPY /usr/include/utf8cpp/ DESTINATION ${settings})
    kaze_library(ASSIMP assimp USE MINIZIP ZLIB
        INCLUDE . include code contrib/pugixml/src ../zlib/contrib/minizip
        FILES code/Common/*.cpp code/CApi/*.cpp code/Material/*.cpp code/PostProcessing/*.cpp
            code/AssetLib/FBX/*.cpp code/AssetLib/Obj/*.cpp code/AssetLib/Collada/*.cpp
        DEFINE ${left_out} ASSIMP_BUILD_NO_EXPORT ASSIMP_BUILD_NO_OWN_ZLIB ASSIMP_BUILD_NO_M3D_EXPORTER)
    target_compile_options(library-ASSIMP PRIVATE -O1)
    target_precompile_headers(library-ASSIMP PRIVATE <algorithm> <map> <memory> <sstream> <vector>)
endfunction()
if(KAZE_PROGRAMS)
    kaze_build_assimp()
endif()

if(KAZE_TESTS)
    execute_process(COMMAND_ERROR_IS_FATAL ANY
        COMMAND bash ${PROJECT_SOURCE_DIR}/tools/cross/sources.sh ${KAZE_SOURCES} cmocka)
    kaze_library(CMOCKA cmocka FILES src/cmocka.c INCLUDE include
        DEFINE HAVE_SIGNAL_H HAVE_MALLOC_H HAVE_INTTYPES_H HAVE_STRINGS_H HAVE_GCC_THREAD_LOCAL_STORAGE)
    kaze_library(VORBISENC libvorbis/lib FILES analysis.c vorbisenc.c INCLUDE . USE VORBISFILE)
endif()
