kaze_test(bank kaze-test-drawing bank_test.c)
