kaze_test(canvas-shapes kaze-test-drawing shapes_test.c)
kaze_test(canvas-sprites kaze-test-drawing sprites_test.c)
kaze_test(canvas-text kaze-test-drawing text_test.c tiny_font.c)
kaze_test(labels kaze-test-drawing labels_test.c)
