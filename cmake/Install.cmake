# The shared libraries, the CMake package, pkg-config's files and the .deb. docs/installing.md is
# the guide. Programs and their assets are installed from their own folders.

include(CMakePackageConfigHelpers)

set(record ${PROJECT_SOURCE_DIR}/include/api.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${record})
file(STRINGS ${record} abi REGEX "^abi ")
string(REPLACE "abi " "" abi ${abi})

# kaze_shared(TARGET HEADERS static...) is those libraries as one, which exports only the recorded
# functions of the headers that match. libkaze holds all of libkaze-base, so neither exports more.
function(kaze_shared target headers)
    file(STRINGS ${record} functions REGEX "^(${headers}) function ")
    list(TRANSFORM functions REPLACE "^[^ ]+ function ([a-z0-9_]+):.*" "\\1")
    list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
    add_library(${target}-shared SHARED ${objects})
    target_link_libraries(${target}-shared PRIVATE ${target} INTERFACE PkgConfig::CGLM m)
    target_include_directories(${target}-shared INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    target_compile_options(${target}-shared INTERFACE -ffp-contract=off)
    if(WIN32)
        set(exports ${PROJECT_BINARY_DIR}/${target}.def)
        list(JOIN functions "\n" functions)
        file(CONFIGURE OUTPUT ${exports} CONTENT "EXPORTS\n${functions}\n")
        target_sources(${target}-shared PRIVATE ${exports})
    else()
        set(exports ${PROJECT_BINARY_DIR}/${target}.exports)
        file(CONFIGURE OUTPUT ${exports} CONTENT "{ global: ${functions}; local: *; };\n")
        target_link_options(${target}-shared PRIVATE
            LINKER:--version-script=${exports},--as-needed,--no-undefined)
    endif()
    set_target_properties(${target}-shared PROPERTIES OUTPUT_NAME ${target} LINKER_LANGUAGE CXX
        VERSION ${abi}.${PROJECT_VERSION} SOVERSION ${abi} LINK_DEPENDS ${exports})
endfunction()

file(STRINGS ${PROJECT_SOURCE_DIR}/include/kaze/base.h base_headers REGEX "^#include")
list(TRANSFORM base_headers REPLACE ".*/(.*)>" "\\1")
list(JOIN base_headers | base_headers)
kaze_shared(kaze-base "${base_headers}" kaze-base)
kaze_shared(kaze "[^ ]+" kaze kaze-base)
set_target_properties(kaze-base-shared PROPERTIES EXPORT_NAME base)
set_target_properties(kaze-base PROPERTIES EXPORT_NAME base-static)
set_target_properties(kaze-shared PROPERTIES EXPORT_NAME kaze)
set_target_properties(kaze PROPERTIES EXPORT_NAME kaze-static)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Kaze)
set(sources share/kaze/source)
install(TARGETS kaze-shared kaze-base-shared EXPORT KazeShared INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
set(sets KazeShared)
if(WIN32)
    # The DLLs hold every library, and show only C, so any MinGW can use them.
    get_property(dlls GLOBAL PROPERTY KAZE_DLLS)
    install(FILES ${dlls} TYPE BIN)
    install(DIRECTORY ${CGLM_FOLDER}/cglm TYPE INCLUDE)
else()
    install(TARGETS kaze kaze-base EXPORT KazeStatic INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    list(APPEND sets KazeStatic)
endif()
install(DIRECTORY include/kaze TYPE INCLUDE)
install(DIRECTORY docs examples DESTINATION share/doc/kaze)
install(FILES README.md README.ja.md LICENSE DESTINATION share/doc/kaze)
install(FILES LICENSE DESTINATION share/doc/kaze RENAME copyright)

# Packing for another system builds the engine again.
install(DIRECTORY cmake include src DESTINATION ${sources})
install(DIRECTORY tools/cross tools/pack DESTINATION ${sources}/tools USE_SOURCE_PERMISSIONS)
install(FILES CMakeLists.txt LICENSE DESTINATION ${sources})

# The build folder is a package too, so that `kaze new` works before any install.
set(installed ${PROJECT_BINARY_DIR}/CMakeFiles/installed)
foreach(set IN LISTS sets)
    install(EXPORT ${set} NAMESPACE Kaze:: DESTINATION ${package})
    export(EXPORT ${set} NAMESPACE Kaze:: FILE ${PROJECT_BINARY_DIR}/${set}.cmake)
endforeach()
set(KAZE_SOURCE_FOLDER ${PROJECT_SOURCE_DIR})
configure_file(cmake/KazeConfig.cmake.in KazeConfig.cmake @ONLY)
file(RELATIVE_PATH KAZE_SOURCE_FOLDER /${package} /${sources})
configure_file(cmake/KazeConfig.cmake.in ${installed}/KazeConfig.cmake @ONLY)
write_basic_package_version_file(KazeConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES ${installed}/KazeConfig.cmake ${PROJECT_BINARY_DIR}/KazeConfigVersion.cmake
    DESTINATION ${package})

if(WIN32)
    # The games' zip starts as this one's pack.
    if(KAZE_PROGRAMS)
        kaze_add_pack(kaze-ninja "" "" "")
    endif()
    return()
endif()

# kaze_pkg_config(NAME STATIC_LIBRARIES module...)
function(kaze_pkg_config name libraries)
    list(JOIN ARGN " " modules)
    file(RELATIVE_PATH to_prefix /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
    configure_file(cmake/kaze.pc.in ${installed}/${name}.pc @ONLY)
    install(FILES ${installed}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()
kaze_pkg_config(kaze-base "-lbox2d -lstdc++ -pthread" ${KAZE_BASE_MODULES})
kaze_pkg_config(kaze "-lkaze-base -lmeshoptimizer -lbox2d -lstdc++ -pthread"
    ${KAZE_BASE_MODULES} ${KAZE_MODULES})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME kaze)
set(CPACK_PACKAGE_CONTACT "The Kaze project" CACHE STRING "The package's maintainer")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What dpkg-shlibdeps cannot see: OpenGL is opened at run time, and pkg-config asks for every module.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, pkg-config, fonts-vlgothic, libcglm-dev, \
libjansson-dev, libminizip-dev, libvorbis-dev, libexpat1-dev, zlib1g-dev, libzstd-dev, libjpeg-dev, \
libspng-dev, libstb-dev, libbullet-dev, libbox2d-dev, libsdl2-dev, \
libmeshoptimizer-dev, libopenal-dev, libfreetype-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "build-essential, cmake")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "emscripten, dpkg-dev, fonttools, \
g++-mingw-w64-x86-64-posix, libz-mingw-w64-dev, nasm")
file(CONFIGURE OUTPUT ${installed}/triggers CONTENT "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${installed}/triggers)
include(CPack)
