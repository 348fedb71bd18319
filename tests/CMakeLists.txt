add_library(kaze-test-support STATIC support/test.c)
if(WIN32)
    target_sources(kaze-test-support PRIVATE support/windows.c)
else()
    target_sources(kaze-test-support PRIVATE support/posix.c)
endif()
kaze_precompile(kaze-test-support)
target_include_directories(kaze-test-support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(kaze-test-support PUBLIC kaze-base PkgConfig::CMOCKA)
target_compile_definitions(kaze-test-support PUBLIC _XOPEN_SOURCE=700 SDL_MAIN_HANDLED
    KZ_SOURCE_DIR="${PROJECT_SOURCE_DIR}" KZ_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

add_library(kaze-test-drawing STATIC support/drawing.c)
target_link_libraries(kaze-test-drawing PUBLIC kaze kaze-test-support)

add_library(kaze-test-allocations OBJECT support/allocations.c)
target_include_directories(kaze-test-allocations PRIVATE .)
target_link_options(kaze-test-allocations INTERFACE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)

# One folder of tests for each module or program.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
