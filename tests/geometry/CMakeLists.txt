kaze_test(builder kaze-base builder_test.c)
