kaze_test(dungeon-rules dungeon-sim rules_test.c sketch.c)
kaze_test(dungeon-starter dungeon-sim starter_test.c sketch.c)

foreach(name accounts connections maps routes storage uploads)
    add_test(NAME dungeon-server-${name} COMMAND python3 -B -m unittest ${name}_test
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/server)
    set_tests_properties(dungeon-server-${name} PROPERTIES TIMEOUT 600
        ENVIRONMENT KAZE_DUNGEON_SERVER=$<TARGET_FILE:kaze-dungeon-server>)
endforeach()
