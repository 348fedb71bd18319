kaze_test(terrain kaze-base terrain_test.c hills.c)
kaze_test(landscape test-stage landscape_test.c hills.c)
