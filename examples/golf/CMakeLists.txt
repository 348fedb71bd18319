cmake_minimum_required(VERSION 3.21)
project(putt C CXX)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 17)

find_package(Kaze REQUIRED)

kaze_add_game(putt main.c course.c game.c view.c hud.c ASSETS assets TITLE "Putt")
kaze_add_replay_test(putt tests/round.replay RECORD --autoplay --ticks 6000)
