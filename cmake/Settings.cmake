# Language levels, warnings and sanitizers for Kaze's own targets.

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()

# A fused multiply-add rounds differently, so a replay would depend on the compiler's choices.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall)
if(KAZE_WERROR)
    add_compile_options(-Werror)
endif()

if(KAZE_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()

# Holds a target to the warnings that all source but the tests must pass.
function(kaze_strict target)
    target_compile_options(${target} PRIVATE
        -Wextra -Wpedantic -Wshadow -Wvla -Wformat=2 -Wundef
        $<$<NOT:$<BOOL:${WIN32}>>:-Wfloat-conversion> # MinGW's own isfinite trips it.
        -Wno-missing-field-initializers
        "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>")
endfunction()

# Most of the time that a file takes to compile goes on cglm's header.
function(kaze_precompile target)
    target_precompile_headers(${target} PRIVATE "$<$<COMPILE_LANGUAGE:C>:<kaze/math.h$<ANGLE-R>>")
endfunction()

# kaze_program(NAME source...) is a program on the public API alone.
function(kaze_program name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE kaze)
    kaze_strict(${name})
    kaze_windows_resources(${name})
endfunction()

# kaze_game(NAME TITLE) is one of Kaze's own desktop games: main.c over the library NAME-view.
function(kaze_game name title)
    add_executable(kaze-${name} main.c)
    target_link_libraries(kaze-${name} PRIVATE ${name}-view)
    kaze_strict(kaze-${name})
    kaze_windows_resources(kaze-${name} TITLE ${title} ICON icon.png)
    kaze_assets(assets ${name})
    kaze_install(kaze-${name})
endfunction()

# kaze_install(TARGET) has `cmake --install` take a program.
function(kaze_install target)
    if(KAZE_INSTALL)
        install(TARGETS ${target})
    endif()
endfunction()

# kaze_assets(FOLDER NAME) shows FOLDER as assets/NAME beside the programs, and installs it. It is a
# link, so that a running game sees what is saved there.
function(kaze_assets folder name)
    kaze_link_folder(${CMAKE_CURRENT_SOURCE_DIR}/${folder}
        ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/assets/${name})
    if(KAZE_INSTALL)
        install(DIRECTORY ${folder}/ DESTINATION share/kaze/assets/${name})
    endif()
endfunction()

# kaze_copy_assets(TARGET FOLDER NAME) keeps a copy instead, for a folder that the build adds to.
function(kaze_copy_assets target folder name)
    if(KAZE_INSTALL)
        install(DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/assets/${name} DESTINATION share/kaze/assets)
    endif()
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${source} ${source}/*)
    foreach(file IN LISTS files)
        set(copy ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/assets/${name}/${file})
        add_custom_command(OUTPUT ${copy} DEPENDS ${source}/${file}
            COMMAND ${CMAKE_COMMAND} -E copy ${source}/${file} ${copy} VERBATIM)
        list(APPEND copies ${copy})
    endforeach()
    add_custom_target(${target}-assets DEPENDS ${copies})
    add_dependencies(${target} ${target}-assets)
endfunction()

# kaze_sources(TARGET [FOLDER]) adds every C and C++ file under FOLDER, or under the current one.
function(kaze_sources target)
    get_filename_component(folder ./${ARGN} ABSOLUTE)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.c ${folder}/*.cpp)
    if(KAZE_LEFT_OUT)
        list(FILTER files EXCLUDE REGEX "${KAZE_LEFT_OUT}")
    endif()
    target_sources(${target} PRIVATE ${files})
    kaze_precompile(${target})
endfunction()
