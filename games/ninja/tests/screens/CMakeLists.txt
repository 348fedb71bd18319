kaze_test(ninja-screens "ninja-view;kaze-test-drawing" screens_test.c player.c ../sim/yard.c)

pkg_check_modules(XTEST IMPORTED_TARGET xtst x11)
if(XTEST_FOUND)
    kaze_test(ninja-window "ninja-view;kaze-test-drawing;PkgConfig::XTEST"
        window_test.c player.c ../sim/yard.c)
    # Mesa's driver that draws nothing makes a whole game quick, but it leaks.
    set_tests_properties(ninja-window PROPERTIES SKIP_RETURN_CODE 77
        ENVIRONMENT "GALLIUM_NOOP=1;GALLIUM_THREAD=0;ASAN_OPTIONS=detect_leaks=0")
else()
    message(WARNING "No XTest, so the test of a whole game in a window is left out.")
endif()
