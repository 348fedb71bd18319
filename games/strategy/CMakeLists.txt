# The rules of the game: no window, no OpenGL.
add_library(strategy-sim STATIC)
kaze_sources(strategy-sim sim)
target_include_directories(strategy-sim PUBLIC .)
target_link_libraries(strategy-sim PUBLIC kaze-base)
kaze_strict(strategy-sim)

# All that the player sees, hears and touches.
add_library(strategy-view STATIC)
kaze_sources(strategy-view view)
kaze_sources(strategy-view command)
kaze_sources(strategy-view screens)
target_link_libraries(strategy-view PUBLIC strategy-sim kaze)
kaze_strict(strategy-view)

kaze_game(strategy "Jingzhou, 208")

if(KAZE_TESTS)
    add_subdirectory(tests)
endif()
