kaze_test(effect-files kaze file_test.c)
kaze_test(particles "test-stage;kaze-test-fixtures;kaze-test-allocations" particles_test.c)
