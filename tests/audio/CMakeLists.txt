kaze_test(sound-files kaze-test-fixtures files_test.c)
kaze_test(voices "kaze;kaze-test-fixtures" voices_test.c studio.c)
kaze_test(music "kaze;kaze-test-fixtures" music_test.c studio.c)
