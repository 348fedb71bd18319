kaze_test(character "kaze-test-drawing;kaze-test-fixtures" character_test.c scene.c)
kaze_test(toon "kaze-test-drawing;kaze-test-fixtures" toon_test.c scene.c)
kaze_test(crowd test-stage crowd_test.c)
kaze_test(cast "test-stage;kaze-test-allocations" cast_test.c)
