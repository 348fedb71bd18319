kaze_test(animator kaze-base animator_test.c)
kaze_test(pose kaze-test-fixtures pose_test.c)
kaze_test(pose-batch kaze-test-fixtures batch_test.c)
