kaze_test(level "kaze-test-drawing;kaze-test-fixtures" level_test.c ../character/scene.c)
