find_package(Python3 REQUIRED)
add_test(NAME layers COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.py)
add_test(NAME api-record COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/api_test.py)
