kaze_test(vrm kaze-test-fixtures vrm_test.c)
kaze_test(face kaze-test-fixtures face_test.c)
kaze_test(sway "kaze;kaze-test-fixtures" sway_test.c)
