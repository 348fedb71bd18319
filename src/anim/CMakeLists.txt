target_sources(kaze-base PRIVATE animator.c clip.c model_data.c pose.c)
