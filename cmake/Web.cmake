# The web build, which is 2D. docs/web.md is the guide.

include(${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake)

set_property(GLOBAL APPEND PROPERTY KAZE_NOTICES /usr/share/doc/emscripten/copyright)

# Emscripten has its own OpenGL and OpenAL, and the rest are left out.
foreach(name PkgConfig::OPENAL PkgConfig::JPEG PkgConfig::STB PkgConfig::BULLET
             box2d::box2d meshoptimizer::meshoptimizer)
    add_library(${name} INTERFACE IMPORTED)
endforeach()
set(KAZE_LEFT_OUT \\.cpp$ physics/[^/]*$ formats/\(gltf|glb|mmd|vrm\)/
    formats/\(model|subset|image_jpeg|image_bitmap\) logic/\(level|spring_arm\) assets/mesh)
list(JOIN KAZE_LEFT_OUT | KAZE_LEFT_OUT)

# kaze_web_program(TARGET FOLDER) links TARGET as FOLDER/TARGET.js and .wasm, for kaze.js to start.
function(kaze_web_program target folder)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${folder})
    target_link_options(${target} PRIVATE -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0
        -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB
        -sDYNAMIC_EXECUTION=0 -sFORCE_FILESYSTEM -sEXPORTED_FUNCTIONS=_main,_malloc
        -sEXPORTED_RUNTIME_METHODS=FS,callMain -lidbfs.js -lopenal)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../src/platform/kaze.js ${folder}/kaze.js COPYONLY)
    configure_file(${KAZE_FONT} ${folder}/kaze-font.ttf COPYONLY)
endfunction()
