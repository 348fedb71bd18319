# One short program for each feature. Each is also a test: it must run headless, and draw cleanly.
function(kaze_example name)
    kaze_program(example-${name} ${name}.c)
    if(KAZE_TESTS)
        add_test(NAME example-${name} COMMAND example-${name} --headless --ticks 90 --size 320x180
                 --screenshot ${name}.png --report ${ARGN})
        set_tests_properties(example-${name} PROPERTIES
            PASS_REGULAR_EXPRESSION "\"gl_errors\": 0, \"leaked_objects\": 0, \"draw_calls\": [1-9]"
            FAIL_REGULAR_EXPRESSION "error: ;warning: ;Sanitizer")
    endif()
endfunction()

kaze_example(hello)
kaze_example(canvas)
kaze_example(model ${PROJECT_SOURCE_DIR}/games/ninja/assets/hero.glb)
kaze_example(input)
kaze_example(scenes)
kaze_example(lights --night)
