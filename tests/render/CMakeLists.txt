add_library(test-stage STATIC stage.c)
target_link_libraries(test-stage PUBLIC kaze-test-drawing)

kaze_test(spatial kaze spatial_test.c)
kaze_test(world test-stage world_test.c)
kaze_test(materials test-stage materials_test.c)
kaze_test(shaders test-stage shaders_test.c)
kaze_test(lighting test-stage lighting_test.c)
kaze_test(look test-stage look_test.c)
kaze_test(occlusion test-stage occlusion_test.c)
kaze_test(shadows test-stage shadows_test.c)

# The world's test counts the engine's own allocations, and not the driver's.
target_link_options(test-world PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
