# What a user's game calls, whether it finds Kaze or fetches it. docs/shipping.md is the guide.

include("${CMAKE_CURRENT_LIST_DIR}/Resources.cmake")

# Makes LINK show FOLDER. Where there can be no link, it is a copy.
function(kaze_link_folder folder link)
    get_filename_component(folder "${folder}" ABSOLUTE)
    get_filename_component(parent "${link}" DIRECTORY)
    file(MAKE_DIRECTORY "${parent}")
    if(folder STREQUAL link OR (IS_DIRECTORY "${link}" AND NOT IS_SYMLINK "${link}"))
        set(failed TRUE)
    else()
        file(CREATE_LINK "${folder}" "${link}" SYMBOLIC RESULT failed)
    endif()
    if(failed AND NOT folder STREQUAL link)
        # A junction needs no privilege.
        if(CMAKE_HOST_WIN32 AND NOT EXISTS "${link}")
            file(TO_NATIVE_PATH "${link}" from)
            file(TO_NATIVE_PATH "${folder}" to)
            execute_process(COMMAND cmd /c mklink /J "${from}" "${to}" OUTPUT_QUIET ERROR_QUIET)
        endif()
        file(COPY "${folder}/" DESTINATION "${link}")
    endif()
endfunction()

# Gives TARGET a `pack` for the system that this build is for.
function(kaze_add_pack target assets title credits)
    set(system linux)
    if(EMSCRIPTEN)
        set(system web)
    elseif(WIN32)
        set(system windows)
    endif()
    get_property(notices GLOBAL PROPERTY KAZE_NOTICES)
    get_property(dlls GLOBAL PROPERTY KAZE_DLLS)
    set(KAZE_PACK_FOLDER "${CMAKE_BINARY_DIR}/pack" CACHE PATH "Where packed games go")
    add_custom_target(${target}-pack VERBATIM DEPENDS ${target}
        COMMAND ${CMAKE_COMMAND} -DSYSTEM=${system} "-DPROGRAM=$<TARGET_FILE:${target}>"
            "-DFOLDER=${KAZE_PACK_FOLDER}/${target}-${system}" "-DASSETS=${assets}" "-DTITLE=${title}"
            "-DCREDITS=${credits}" "-DSTRIP=${CMAKE_STRIP}" "-DLICENCES=${notices}" "-DDLLS=${dlls}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Pack.cmake")
    if(NOT TARGET pack)
        add_custom_target(pack)
    endif()
    add_dependencies(pack ${target}-pack)
endfunction()

# Adds `pack-SYSTEM`, which builds the whole project again with a toolchain, and packs that.
function(kaze_add_cross_pack system)
    set(folder "${CMAKE_BINARY_DIR}/${system}")
    add_custom_target(pack-${system} VERBATIM USES_TERMINAL DEPENDS kaze-credits
        COMMAND ${CMAKE_COMMAND} -DSYSTEM=${system} "-DSOURCE=${CMAKE_SOURCE_DIR}" "-DFOLDER=${folder}"
            "-DGENERATOR=${CMAKE_GENERATOR}" "-DKaze_DIR=${Kaze_DIR}" "-DSOURCES=${KAZE_SOURCES}"
            "-DENGINE=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/.." "-DPACKS=${KAZE_PACK_FOLDER}"
            "-DCREDITS=$<TARGET_FILE:kaze-credits>"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CrossPack.cmake")
endfunction()

# These three give a game what its system needs at run time.

function(kaze_prepare_for_web target assets)
    kaze_web_program(${target} "${CMAKE_CURRENT_BINARY_DIR}/${target}-site")
    if(assets)
        target_link_options(${target} PRIVATE "--embed-file=${assets}@/assets")
        file(GLOB_RECURSE files CONFIGURE_DEPENDS "${assets}/*")
        set_property(TARGET ${target} PROPERTY LINK_DEPENDS ${files})
    endif()
endfunction()

function(kaze_prepare_for_windows target folder)
    get_property(dlls GLOBAL PROPERTY KAZE_DLLS)
    file(COPY ${dlls} DESTINATION "${folder}")
    target_link_options(${target} PRIVATE -static)
    target_compile_definitions(${target} PRIVATE __USE_MINGW_ANSI_STDIO=1)
endfunction()

function(kaze_prepare_for_linux target)
    # Unlike a RUNPATH, an RPATH also finds the libraries that those in lib/ need.
    set_target_properties(${target} PROPERTIES BUILD_RPATH "$ORIGIN/lib")
    target_link_options(${target} PRIVATE LINKER:--disable-new-dtags)
endfunction()

# kaze_add_game(NAME source... [ASSETS folder] [TITLE text] [ICON file])
function(kaze_add_game target)
    cmake_parse_arguments(PARSE_ARGV 1 own "" "ASSETS;TITLE;ICON" "")
    add_executable(${target} ${own_UNPARSED_ARGUMENTS})
    target_link_libraries(${target} PRIVATE Kaze::kaze)
    target_compile_features(${target} PRIVATE c_std_11)
    # Kaze's structs are made to be left part filled, and its callbacks get more than most need.
    target_compile_options(${target} PRIVATE
        "$<$<C_COMPILER_ID:GNU,Clang>:-Wno-missing-field-initializers;-Wno-unused-parameter>")
    if(NOT own_TITLE)
        set(own_TITLE ${target})
    endif()
    get_filename_component(folder "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" ABSOLUTE
        BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
    if(own_ASSETS)
        get_filename_component(own_ASSETS "${own_ASSETS}" ABSOLUTE)
        kaze_link_folder("${own_ASSETS}" "${folder}/assets")
    endif()
    if(EMSCRIPTEN)
        kaze_prepare_for_web(${target} "${own_ASSETS}")
    elseif(WIN32)
        kaze_prepare_for_windows(${target} "${folder}")
        kaze_windows_resources(${target} TITLE "${own_TITLE}" ICON "${own_ICON}")
    else()
        kaze_prepare_for_linux(${target})
    endif()

    # A cross pack is handed the host's.
    if(NOT KAZE_CREDITS)
        if(NOT TARGET kaze-credits)
            add_executable(kaze-credits EXCLUDE_FROM_ALL
                "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../tools/pack/credits.c")
            target_link_libraries(kaze-credits PRIVATE Kaze::kaze)
            kaze_windows_resources(kaze-credits)
        endif()
        set(KAZE_CREDITS ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:kaze-credits>)
    endif()
    kaze_add_pack(${target} "${own_ASSETS}" "${own_TITLE}" "${KAZE_CREDITS}")
    if(NOT TARGET pack-web AND NOT EMSCRIPTEN AND NOT WIN32)
        kaze_add_cross_pack(web)
        kaze_add_cross_pack(windows)
    endif()
endfunction()

function(kaze_replay_test target replay)
    cmake_parse_arguments(PARSE_ARGV 2 own "" "SCREENSHOT" "RECORD")
    get_filename_component(name "${replay}" NAME_WLE)
    get_filename_component(replay "${replay}" ABSOLUTE)
    if(own_SCREENSHOT)
        get_filename_component(own_SCREENSHOT "${own_SCREENSHOT}" ABSOLUTE)
    endif()
    add_test(NAME ${target}-${name} COMMAND ${CMAKE_COMMAND} "-DPROGRAM=$<TARGET_FILE:${target}>"
        "-DREPLAY=${replay}" "-DSCREENSHOT=${own_SCREENSHOT}" "-DRECORD=${own_RECORD}"
        "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
        "-DACTUAL=${CMAKE_CURRENT_BINARY_DIR}/${target}-${name}.png"
        -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ReplayTest.cmake")
    set_tests_properties(${target}-${name} PROPERTIES TIMEOUT 600
        SKIP_REGULAR_EXPRESSION "nothing older to compare")
endfunction()

# kaze_add_replay_test(NAME FILE [SCREENSHOT file.png] [RECORD flag...])
macro(kaze_add_replay_test)
    enable_testing()
    kaze_replay_test(${ARGV})
endmacro()
