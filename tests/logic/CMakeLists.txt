kaze_test(actors kaze-base actors_test.c)
kaze_test(replay kaze-base replay_test.c)
kaze_test(state-machine kaze-base state_machine_test.c)
kaze_test(hold kaze-base hold_test.c)
