# run.sh builds the fuzzers, with Clang. Other builds only compile them, so that they do not rot.
add_executable(fuzz-seeds seeds.c)
target_link_libraries(fuzz-seeds PRIVATE kaze-test-fixtures)

foreach(name gltf image)
    if(KAZE_FUZZ)
        add_executable(fuzz-${name} ${name}.c)
        target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz-${name} OBJECT ${name}.c)
    endif()
    target_link_libraries(fuzz-${name} PRIVATE kaze-test-fixtures)
endforeach()
