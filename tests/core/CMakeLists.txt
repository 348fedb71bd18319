kaze_test(containers kaze-base containers_test.c)
kaze_test(files kaze-base files_test.c)
kaze_test(math kaze-base math_test.c)
kaze_test(pick kaze-base pick_test.c)
