target_sources(kaze-base PRIVATE actors.c state_machine.c)
