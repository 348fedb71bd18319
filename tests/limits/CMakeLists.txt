kaze_test(limits-files "kaze-test-drawing;kaze-test-fixtures" files_test.c)
kaze_test(limits-calls kaze-test-drawing calls_test.c ../render/stage.c)
kaze_test(limits-map-memory kaze-base map_memory_test.c)
