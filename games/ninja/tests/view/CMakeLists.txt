kaze_test(ninja-model ninja-sim model_test.c)
kaze_test(ninja-camera ninja-view camera_test.c)
kaze_test(ninja-controls ninja-view controls_test.c)
kaze_test(ninja-program PkgConfig::JANSSON program_test.c)
add_dependencies(test-ninja-program kaze-ninja)
add_test(NAME ninja-window
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window_test.sh $<TARGET_FILE:kaze-ninja>)
set_tests_properties(ninja-window PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
