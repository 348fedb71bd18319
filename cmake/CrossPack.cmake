# The script behind pack-web and pack-windows: it builds the game and the engine for that system, and
# packs them.

if(SYSTEM STREQUAL "web")
    find_file(toolchain Emscripten.cmake PATHS $ENV{EMSDK}/upstream/emscripten /usr/share/emscripten
        /usr/lib/emscripten PATH_SUFFIXES cmake/Modules/Platform)
    if(NOT toolchain)
        message(FATAL_ERROR "Packing for the web needs these packages: emscripten dpkg-dev fonttools")
    endif()
    set(ENV{NODE_PATH} "$ENV{NODE_PATH}:/usr/share/nodejs")
    set(type MinSizeRel)
else()
    find_program(compiler x86_64-w64-mingw32-g++-posix)
    if(NOT compiler)
        message(FATAL_ERROR "Packing for Windows needs these packages: "
            "g++-mingw-w64-x86-64-posix libz-mingw-w64-dev nasm dpkg-dev")
    endif()
    set(toolchain "${CMAKE_CURRENT_LIST_DIR}/MinGW.cmake")
    set(type Release)
endif()

execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${CMAKE_COMMAND} -S "${SOURCE}" -B "${FOLDER}"
    -G "${GENERATOR}" --toolchain "${toolchain}" --no-warn-unused-cli -DCMAKE_BUILD_TYPE=${type}
    -DKAZE_FROM_SOURCE=ON "-DKaze_DIR=${Kaze_DIR}" "-DFETCHCONTENT_SOURCE_DIR_KAZE=${ENGINE}"
    "-DKAZE_SOURCES=${SOURCES}" "-DKAZE_PACK_FOLDER=${PACKS}" "-DKAZE_CREDITS=${CREDITS}")
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
unset(ENV{MAKEFLAGS})
execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND ${CMAKE_COMMAND} --build "${FOLDER}" --target pack --parallel ${cores})
