kaze_sources(kaze-base)
