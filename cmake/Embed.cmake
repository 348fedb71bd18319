# kaze_embed(TARGET SYMBOL file...) compiles small files into TARGET as `const KzEmbedded SYMBOL[]`
# (kaze/file.h), each under its file name. Run as a script, this file writes that table.

if(NOT CMAKE_SCRIPT_MODE_FILE)
    function(kaze_embed target symbol)
        list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ REGEX "^[^/]" OUTPUT_VARIABLE files)
        set(output ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
        set(script ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
        add_custom_command(OUTPUT ${output} DEPENDS ${files} ${script} VERBATIM
            COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} -DOUTPUT=${output} "-DFILES=${files}"
                    -P ${script})
        # A generated source is known only in its own folder, so it gets a target there.
        add_library(${symbol} OBJECT ${output})
        target_include_directories(${symbol} PRIVATE ${Kaze_SOURCE_DIR}/include)
        set_target_properties(${symbol} PROPERTIES POSITION_INDEPENDENT_CODE ${KAZE_INSTALL})
        target_sources(${target} PRIVATE $<TARGET_OBJECTS:${symbol}>)
    endfunction()
    return()
endif()

set(text "#include <kaze/file.h>\n")
set(index 0)
foreach(file IN LISTS FILES)
    get_filename_component(name ${file} NAME)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    string(APPEND text "static const unsigned char file${index}[] = {${bytes}0};\n")
    string(APPEND rows "    {\"${name}\", file${index}, sizeof file${index} - 1},\n")
    math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${OUTPUT} "${text}const KzEmbedded ${SYMBOL}[] = {\n${rows}    {0, 0, 0}};\n")
