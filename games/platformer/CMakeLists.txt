# The rules of the game: no window, no OpenGL.
add_library(platformer-sim STATIC)
kaze_sources(platformer-sim sim)
target_include_directories(platformer-sim PUBLIC .)
target_link_libraries(platformer-sim PUBLIC kaze-base)
kaze_strict(platformer-sim)

# All that the player sees, hears and touches.
add_library(platformer-view STATIC)
kaze_sources(platformer-view view)
kaze_sources(platformer-view screens)
target_link_libraries(platformer-view PUBLIC platformer-sim kaze)
kaze_strict(platformer-view)

kaze_game(platformer "Pip!")

if(KAZE_TESTS)
    add_subdirectory(tests)
endif()
