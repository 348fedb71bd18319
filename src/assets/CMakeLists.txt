target_sources(kaze PRIVATE bank.c)
