target_sources(kaze-base PRIVATE animator.c)
