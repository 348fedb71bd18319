# The script behind kaze_add_replay_test. A replay or screenshot that is missing is made first.

function(play)
    execute_process(COMMAND ${EMULATOR} "${PROGRAM}" --headless --quality low ${ARGN}
        RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "The run failed (${status}). If the game is meant to have changed, delete "
            "${REPLAY} and any screenshot of it, and record again.")
    endif()
endfunction()

function(prepare file)
    get_filename_component(folder "${file}" DIRECTORY)
    file(MAKE_DIRECTORY "${folder}")
    message(STATUS "Writing ${file}. Keep it with the game's source.")
endfunction()

if(NOT EXISTS "${REPLAY}")
    if(NOT RECORD)
        message(FATAL_ERROR "There is no such replay. Make it: ${PROGRAM} --record ${REPLAY}")
    endif()
    prepare("${REPLAY}")
    play(--record "${ACTUAL}.replay" ${RECORD})
    file(COPY_FILE "${ACTUAL}.replay" "${REPLAY}")
endif()

if(NOT SCREENSHOT)
    play(--replay "${REPLAY}")
    return()
endif()
if(NOT EXISTS "${SCREENSHOT}")
    prepare("${SCREENSHOT}")
    play(--replay "${REPLAY}" --screenshot "${SCREENSHOT}")
endif()
message(STATUS "This run's last frame is ${ACTUAL}")
play(--replay "${REPLAY}" --screenshot "${ACTUAL}" --expect "${SCREENSHOT}")
