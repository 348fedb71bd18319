kaze_test(platformer-rules platformer-sim rules_test.c sketch.c)
kaze_test(platformer-levels platformer-sim levels_test.c sketch.c)
kaze_test(platformer-screens "platformer-view;kaze-test-drawing" screens_test.c sketch.c)
