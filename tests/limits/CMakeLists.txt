kaze_test(limits "kaze-test-drawing;kaze-test-fixtures" limits_test.c)
