kaze_test(animator kaze-base animator_test.c)
