kaze_test(tiled kaze-test-fixtures tiled_test.c)
kaze_test(tiled-grid kaze-base grid_test.c)
