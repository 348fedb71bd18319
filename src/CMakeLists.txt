# kaze-base is all that a simulation or a server needs: it links no SDL and no OpenGL.
add_library(kaze-base STATIC)
target_include_directories(kaze-base PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE .)
target_link_libraries(kaze-base PUBLIC PkgConfig::CGLM m)
target_compile_options(kaze-base INTERFACE -ffp-contract=off)
target_compile_definitions(kaze-base PRIVATE _XOPEN_SOURCE=700 KZ_VERSION="${PROJECT_VERSION}")
kaze_strict(kaze-base)

add_library(kaze STATIC)
target_include_directories(kaze PRIVATE .)
target_link_libraries(kaze PUBLIC kaze-base)
kaze_strict(kaze)

# In layer order: a module uses only those before it.
set(modules core geometry formats anim physics nav logic
            platform gfx assets audio render canvas character app ui)
if(EMSCRIPTEN)
    list(REMOVE_ITEM modules geometry anim render character)
endif()
foreach(module IN LISTS modules)
    add_subdirectory(${module})
endforeach()
