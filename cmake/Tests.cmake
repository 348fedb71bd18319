# kaze_test(NAME LIBRARY source...) is one cmocka program under ctest. It may include src/ headers.

pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

function(kaze_test name library)
    set(target test-${name})
    add_executable(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE ${library} kaze-test-support)
    add_test(NAME ${name} COMMAND ${target})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()
