cmake_minimum_required(VERSION 3.21)
project(starfall C CXX)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()

find_package(Kaze REQUIRED)

kaze_add_game(starfall main.c game.c view.c ASSETS assets TITLE Starfall ICON icon.png)
kaze_add_replay_test(starfall tests/autopilot.replay SCREENSHOT tests/autopilot.png
    RECORD --autoplay --ticks 600)
