kaze_test(ui-data kaze-base data_test.c)
kaze_test(ui "kaze-test-drawing;PkgConfig::SDL2" ui_test.c bench.c menu_test.c options_test.c
    text_test.c)
