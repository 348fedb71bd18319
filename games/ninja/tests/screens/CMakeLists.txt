kaze_test(ninja-screens "ninja-view;kaze-test-drawing" screens_test.c player.c ../sim/yard.c)
kaze_window_test(ninja-window ninja-view window_test.c player.c ../sim/yard.c)
kaze_steady_test(ninja)
