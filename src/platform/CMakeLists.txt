if(EMSCRIPTEN)
    target_sources(kaze PRIVATE keys.c web.c)
    return()
endif()

target_sources(kaze PRIVATE keys.c sdl2.c sdl2_desktop.c sdl2_events.c)
target_link_libraries(kaze PRIVATE PkgConfig::SDL2)

if(KAZE_SANITIZE)
    # Nothing calls these hooks, so a linker would leave them in an archive.
    add_library(kaze-sanitizer OBJECT sanitizer.c)
    target_link_libraries(kaze INTERFACE $<TARGET_OBJECTS:kaze-sanitizer>)
    add_dependencies(kaze kaze-sanitizer)
endif()
