target_sources(kaze-base PRIVATE
    actors.c fields.c replay.c replay_file.c spring_arm.c state_machine.c)
