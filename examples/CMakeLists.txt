if(EMSCRIPTEN)
    set(folder ${PROJECT_BINARY_DIR}/examples-site)
    foreach(name hello canvas dialogue input menu scenes side_view post_process sprite_shader)
        kaze_program(example-${name} ${name}.c)
        kaze_web_program(example-${name} ${folder})
        string(APPEND links "<a href=\"?${name}\">${name}</a>")
    endforeach()
    foreach(name side_view post_process sprite_shader)
        target_link_options(example-${name} PRIVATE
            "SHELL:--embed-file ${CMAKE_CURRENT_SOURCE_DIR}/assets@/assets/examples")
    endforeach()
    configure_file(web/index.html ${folder}/index.html @ONLY)
    return()
endif()

# One short program for each feature. Each is also a test: it must run headless, and draw cleanly.
set(test_flags_model ${PROJECT_SOURCE_DIR}/games/ninja/assets/hero.vrm)
set(test_flags_loading ${test_flags_model})
set(test_flags_lights --night)

file(GLOB files CONFIGURE_DEPENDS *.c)
foreach(file IN LISTS files)
    get_filename_component(name ${file} NAME_WE)
    kaze_program(example-${name} ${file})
    if(KAZE_TESTS)
        add_test(NAME example-${name} COMMAND example-${name} --headless --ticks 90 --size 320x180
                 --screenshot ${name}.png --report ${test_flags_${name}})
        set_tests_properties(example-${name} PROPERTIES
            PASS_REGULAR_EXPRESSION "\"gl_errors\": 0, \"leaked_objects\": 0, \"draw_calls\": [1-9]"
            FAIL_REGULAR_EXPRESSION "error: ;warning: ;Sanitizer")
    endif()
endforeach()

# Projects of their own, which tests/package builds against an install. This is for the linters.
if(KAZE_TESTS)
    kaze_program(example-shooter shooter/main.c shooter/game.c shooter/view.c)
    kaze_program(example-golf golf/main.c golf/course.c golf/game.c golf/hud.c golf/view.c)
endif()
