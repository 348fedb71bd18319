kaze_sources(kaze)
target_link_libraries(kaze PRIVATE meshoptimizer::meshoptimizer)
