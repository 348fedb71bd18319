kaze_test(strategy-scenario strategy-sim scenario_test.c county.c)
kaze_test(strategy-rules strategy-sim rules_test.c county.c)
kaze_test(strategy-campaign strategy-sim campaign_test.c county.c)
kaze_test(strategy-screens "strategy-view;kaze-test-drawing" screens_test.c county.c player.c)
kaze_test(strategy-province "strategy-view;kaze-test-drawing" province_test.c county.c player.c)
# Freed memory that the sanitizer holds back would otherwise fill half of the cap.
set_tests_properties(strategy-province PROPERTIES ENVIRONMENT ${KAZE_MEMORY_CAP}:quarantine_size_mb=16)
kaze_window_test(strategy-window strategy-view window_test.c county.c player.c)
kaze_steady_test(strategy)
