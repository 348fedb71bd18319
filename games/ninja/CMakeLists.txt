# The rules of the game: no window, no OpenGL.
add_library(ninja-sim STATIC
    sim/city.c sim/city_blocks.c sim/city_map.c sim/city_models.c sim/city_shape.c
    sim/city_solids.c
    sim/air.c sim/anchors.c sim/animation.c sim/arc.c sim/autopilot.c sim/collision.c sim/game.c
    sim/ground.c sim/hero.c sim/input.c sim/senses.c sim/swing.c)
target_include_directories(ninja-sim PUBLIC .)
target_link_libraries(ninja-sim PUBLIC kaze-base)
kaze_strict(ninja-sim)

# The city as it is drawn.
set(city_sources
    buildings.c city_view.c facades.c fittings.c frontages.c ground.c horizon.c kit.c letters.c
    materials.c monuments.c roofs.c scenery.c shops.c signs.c street.c trees.c vehicles.c)
list(TRANSFORM city_sources PREPEND view/city/)
add_library(ninja-city STATIC ${city_sources})
target_link_libraries(ninja-city PUBLIC ninja-sim kaze)
kaze_strict(ninja-city)
kaze_assets(ninja-city assets ninja)

# The hero, the camera and all else that the player sees and touches.
add_library(ninja-view STATIC
    view/chain_view.c view/chase_camera.c view/controls.c view/figure.c view/hud.c view/moment.c
    view/scarf.c view/view.c view/wind.c)
target_link_libraries(ninja-view PUBLIC ninja-city)
kaze_strict(ninja-view)

kaze_program(kaze-ninja main.c)
target_link_libraries(kaze-ninja PRIVATE ninja-view)

if(KAZE_TESTS)
    add_subdirectory(tests)
endif()
