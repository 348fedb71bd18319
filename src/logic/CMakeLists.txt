target_sources(kaze-base PRIVATE actors.c fields.c replay.c replay_file.c state_machine.c)
