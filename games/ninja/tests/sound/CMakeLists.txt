kaze_test(ninja-sound kaze assets_test.c)
