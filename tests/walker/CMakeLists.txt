kaze_test(walker kaze-test-fixtures walker_test.c course.c)
kaze_test(solids kaze-test-fixtures solids_test.c course.c)
kaze_test(physics2 kaze-test-fixtures physics2_test.c course.c)
