kaze_program(kaze-bench main.c city.c)
target_compile_definitions(kaze-bench PRIVATE _XOPEN_SOURCE=700)

if(KAZE_TESTS)
    add_test(NAME bench-city COMMAND kaze-bench city --plain --count 2000 --frames 2 --json)
    set_tests_properties(bench-city PROPERTIES
        PASS_REGULAR_EXPRESSION "\"cpu_ms\": [0-9.]+, .*\"draw_calls\": [1-9][0-9], "
        FAIL_REGULAR_EXPRESSION "error: ;warning: ;Sanitizer")
endif()
