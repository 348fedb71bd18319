kaze_test(character kaze-test-drawing character_test.c)
target_link_libraries(test-character PRIVATE kaze-test-fixtures)
