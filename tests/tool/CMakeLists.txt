if(KAZE_PROGRAMS)
    kaze_test(tool kaze-test-fixtures tool_test.c)
    add_dependencies(test-tool kaze-tool)
endif()
