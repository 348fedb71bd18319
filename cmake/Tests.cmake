# kaze_test(NAME LIBRARY source...) is one cmocka program under ctest. It may include src/ headers.

if(NOT WIN32)
    pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
    pkg_check_modules(VORBISENC REQUIRED IMPORTED_TARGET vorbisenc vorbis ogg)
    pkg_check_modules(XTEST IMPORTED_TARGET xtst x11)
endif()

# Mesa's driver that draws nothing makes a whole game quick, but it leaks.
set(KAZE_NO_OP_DRIVER "GALLIUM_NOOP=1;GALLIUM_THREAD=0;ASAN_OPTIONS=detect_leaks=0")
# Under the sanitizers a test has a cap on memory, which a limit that is checked too late breaks.
set(KAZE_MEMORY_CAP ASAN_OPTIONS=hard_rss_limit_mb=1500:max_allocation_size_mb=600)

function(kaze_test name library)
    set(target test-${name})
    add_executable(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE ${library} kaze-test-support)
    kaze_windows_resources(${target})
    # It does not suit a test with other flags, which then reads the header itself.
    target_precompile_headers(${target} REUSE_FROM kaze-test-support)
    set_target_properties(${target} PROPERTIES PCH_WARN_INVALID OFF)
    add_test(NAME ${name} COMMAND ${target})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT ${KAZE_MEMORY_CAP})
endfunction()

# The same, for a test that plays a game in a real window, through the X server's mouse and keys.
function(kaze_window_test name library)
    if(NOT XTEST_FOUND)
        message(STATUS "No XTest, so the test ${name} is left out.")
        return()
    endif()
    kaze_test(${name} "${library};kaze-test-drawing;PkgConfig::XTEST" ${ARGN})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT "${KAZE_NO_OP_DRIVER}")
endfunction()

# Counts the allocations in a game's frames.
function(kaze_steady_test game)
    if(NOT WIN32)
        kaze_test(${game}-steady "${game}-view;kaze-test-allocations"
            ${PROJECT_SOURCE_DIR}/tests/support/steady_game.c)
        set_tests_properties(${game}-steady PROPERTIES ENVIRONMENT "${KAZE_NO_OP_DRIVER}")
    endif()
endfunction()
