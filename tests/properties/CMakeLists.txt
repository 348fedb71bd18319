kaze_test(properties kaze-base properties_test.c)
