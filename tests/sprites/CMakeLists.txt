kaze_test(sheets kaze-test-fixtures sheet_test.c)
kaze_test(camera2 kaze-base camera2_test.c)
kaze_test(sprite-art kaze-test-drawing art_test.c paint.c)
kaze_test(tile-stage kaze-test-drawing stage_test.c paint.c)
