# What makes an .exe a Windows program: its manifest, name and icon.

# Writes the lines of a resource script for an .ico, or for a square .png of up to 256 pixels.
function(kaze_icon_resource file result)
    file(READ "${file}" start LIMIT 24 HEX)
    if(start MATCHES "^00000100")
        set(${result} "1 ICON \"${file}\"" PARENT_SCOPE)
        return()
    endif()
    if(NOT start MATCHES "^89504e47.*0000(00..|0100)0000(00..|0100)$" OR
       NOT CMAKE_MATCH_1 STREQUAL CMAKE_MATCH_2)
        message(FATAL_ERROR "${file}: an icon is an .ico, or a square .png of up to 256 pixels")
    endif()
    math(EXPR sides "0x${CMAKE_MATCH_1} % 256 * 257")
    file(SIZE "${file}" size)
    # Type 3 is one image, and 14 the list of them.
    set(${result} "1 3 \"${file}\"\n1 14 { 0, 1, 1, ${sides}, 0, 1, 32, ${size}L, 1 }" PARENT_SCOPE)
endfunction()

# kaze_windows_resources(TARGET [TITLE text] [ICON file]) does nothing for other systems. A program
# with a title has no console.
function(kaze_windows_resources target)
    if(NOT WIN32)
        return()
    endif()
    cmake_parse_arguments(PARSE_ARGV 1 own "" "TITLE;ICON" "")
    get_filename_component(files "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../tools/pack/windows.manifest" ABSOLUTE)
    set(script "#pragma code_page(65001)\n1 24 \"${files}\"\n")
    if(own_ICON)
        get_filename_component(own_ICON "${own_ICON}" ABSOLUTE)
        kaze_icon_resource("${own_ICON}" icon)
        string(APPEND script "${icon}\n")
        list(APPEND files "${own_ICON}")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${own_ICON}")
    endif()
    if(own_TITLE)
        string(REPLACE "\\" "\\\\" title "${own_TITLE}")
        string(REPLACE "\"" "\"\"" title "${title}")
        string(APPEND script "1 VERSIONINFO FILETYPE 1 {\n"
            "  BLOCK \"StringFileInfo\" { BLOCK \"040904b0\" {\n"
            "    VALUE \"FileDescription\", \"${title}\"\n    VALUE \"ProductName\", \"${title}\"\n  } }\n"
            "  BLOCK \"VarFileInfo\" { VALUE \"Translation\", 0x409, 1200 }\n}\n")
        set_target_properties(${target} PROPERTIES WIN32_EXECUTABLE ON)
    endif()
    set(file "${CMAKE_CURRENT_BINARY_DIR}/${target}.rc")
    file(CONFIGURE OUTPUT "${file}" CONTENT "@script@" @ONLY)
    set_source_files_properties("${file}" PROPERTIES OBJECT_DEPENDS "${files}")
    # On its own, so that windres gets none of the C compiler's flags.
    add_library(${target}-resources OBJECT EXCLUDE_FROM_ALL "${file}")
    set_target_properties(${target}-resources PROPERTIES COMPILE_OPTIONS "")
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}-resources>)
    target_link_options(${target} PRIVATE LINKER:--stack,8388608)
endfunction()
