kaze_test(spline kaze-base spline_test.c)
kaze_test(waypoints kaze-base waypoints_test.c)
kaze_test(grid kaze-base grid_test.c)
kaze_test(formation kaze-base formation_test.c)
