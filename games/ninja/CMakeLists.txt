# The rules of the game: no window, no OpenGL.
add_library(ninja-sim STATIC)
kaze_sources(ninja-sim sim)
target_include_directories(ninja-sim PUBLIC .)
target_link_libraries(ninja-sim PUBLIC kaze-base)
kaze_strict(ninja-sim)

# All that the player sees, hears and touches.
add_library(ninja-view STATIC)
kaze_sources(ninja-view view)
kaze_sources(ninja-view screens)
target_link_libraries(ninja-view PUBLIC ninja-sim kaze)
kaze_strict(ninja-view)

kaze_game(ninja "Kaze Ninja")

if(KAZE_TESTS)
    file(GLOB lists CONFIGURE_DEPENDS tests/*/CMakeLists.txt)
    foreach(list IN LISTS lists)
        get_filename_component(folder ${list} DIRECTORY)
        add_subdirectory(${folder})
    endforeach()
endif()
