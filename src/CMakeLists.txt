# kaze-base is all that a simulation or a server needs: it links no SDL and no OpenGL.
add_library(kaze-base STATIC)
target_include_directories(kaze-base PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE .)
target_link_libraries(kaze-base PUBLIC PkgConfig::CGLM m)
target_compile_options(kaze-base INTERFACE -ffp-contract=off)
target_compile_definitions(kaze-base PRIVATE _XOPEN_SOURCE=700 KZ_VERSION="${PROJECT_VERSION}")
kaze_strict(kaze-base)

add_library(kaze STATIC)
target_include_directories(kaze PRIVATE .)
target_link_libraries(kaze PUBLIC kaze-base)
kaze_strict(kaze)

add_library(Kaze::kaze ALIAS kaze)
add_library(Kaze::base ALIAS kaze-base)
if(KAZE_INSTALL)
    # The shared libraries are made of the same objects.
    set_target_properties(kaze kaze-base PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(kaze PRIVATE -fno-semantic-interposition)
    target_compile_options(kaze-base PRIVATE -fno-semantic-interposition)
endif()

# In layer order: a module uses only those before it.
set(modules core geometry formats anim physics nav logic
            platform gfx assets audio render canvas character app ui)
if(EMSCRIPTEN)
    list(REMOVE_ITEM modules geometry anim render character)
endif()
foreach(module IN LISTS modules)
    add_subdirectory(${module})
endforeach()
