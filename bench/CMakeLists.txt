kaze_program(kaze-bench)
kaze_sources(kaze-bench)
target_compile_definitions(kaze-bench PRIVATE _XOPEN_SOURCE=700)

# Each scene must run, and print a line of figures that matches EXPECTED.
function(bench_test scene expected)
    add_test(NAME bench-${scene} COMMAND kaze-bench ${scene} --plain --frames 2 --size 320x180 --json
             --model ${PROJECT_SOURCE_DIR}/games/ninja/assets/hero.vrm ${ARGN})
    set_tests_properties(bench-${scene} PROPERTIES PASS_REGULAR_EXPRESSION ${expected}
        FAIL_REGULAR_EXPRESSION "error: ;warning: ;Sanitizer")
endfunction()

if(KAZE_TESTS)
    bench_test(city "\"draw_calls\": [1-9][0-9], " --count 2000)
    bench_test(crowd "\"draw_calls\": [1-9], " --count 20)
    bench_test(sprites "\"draw_calls\": 1, " --count 2000)
    bench_test(load "\"cpu_ms\": [0-9.]*[1-9]")
    bench_test(pose "\"ns_per_joint\": [1-9]" --count 20)
endif()

# A replay checks each tick's hash. It is drawn, since only drawing uses threads and AVX2.
function(replay_test name)
    add_test(NAME replay-${name} COMMAND kaze-ninja --size 320x180 --quality high ${ARGN})
    set_tests_properties(replay-${name} PROPERTIES PASS_REGULAR_EXPRESSION "\"ticks\": 400, "
        FAIL_REGULAR_EXPRESSION "error: ;warning: ;Sanitizer"
        ENVIRONMENT "${KAZE_NO_OP_DRIVER}")
endfunction()

if(KAZE_TESTS)
    replay_test(recorded --bench --autoplay --ticks 400 --threads 1 --no-avx2 --record run.replay)
    replay_test(on-threads --bench --threads 5 --replay run.replay)
    set_tests_properties(replay-recorded PROPERTIES FIXTURES_SETUP run)
    set_tests_properties(replay-on-threads PROPERTIES FIXTURES_REQUIRED run)
endif()
