# The rules of the game: no window, no OpenGL.
add_library(ninja-sim STATIC
    sim/city.c sim/city_blocks.c sim/city_map.c sim/city_models.c sim/city_shape.c
    sim/city_solids.c)
target_include_directories(ninja-sim PUBLIC .)
target_link_libraries(ninja-sim PUBLIC kaze-base)
kaze_strict(ninja-sim)

if(KAZE_TESTS)
    add_subdirectory(tests)
endif()
