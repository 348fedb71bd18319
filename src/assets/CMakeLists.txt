kaze_sources(kaze)
