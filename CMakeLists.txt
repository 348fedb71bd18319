cmake_minimum_required(VERSION 3.21)
project(Kaze VERSION 0.1.0 LANGUAGES C CXX)

option(KAZE_PROGRAMS "Build the games, tools, examples and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(KAZE_TESTS "Build the tests" OFF)
option(KAZE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(KAZE_WERROR "Treat warnings as errors" OFF)

include(cmake/Settings.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Embed.cmake)

add_subdirectory(src)

if(KAZE_TESTS)
    enable_testing()
    include(cmake/Tests.cmake)
    add_subdirectory(tests)
endif()

if(KAZE_PROGRAMS)
    add_subdirectory(tools/kaze)
    add_subdirectory(games/ninja)
    add_subdirectory(games/platformer)
    add_subdirectory(games/strategy)
    add_subdirectory(examples)
    add_subdirectory(bench)
endif()
