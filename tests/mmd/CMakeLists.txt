kaze_test(mmd-rig "kaze;kaze-test-fixtures" rig_test.c)
kaze_test(mmd-files kaze-test-fixtures files_test.c)
