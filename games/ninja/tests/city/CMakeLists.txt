kaze_test(ninja-city ninja-sim city_test.c)
