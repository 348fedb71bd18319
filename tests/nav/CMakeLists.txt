kaze_test(spline kaze-base spline_test.c)
kaze_test(waypoints kaze-base waypoints_test.c)
