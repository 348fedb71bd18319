kaze_test(effect-files kaze file_test.c)
kaze_test(particles "test-stage;kaze-test-fixtures" particles_test.c)

# It counts the engine's own allocations, and not the driver's.
target_link_options(test-particles PRIVATE LINKER:--wrap=realloc)
