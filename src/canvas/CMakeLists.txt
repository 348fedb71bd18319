kaze_sources(kaze)
target_link_libraries(kaze PRIVATE PkgConfig::FREETYPE)
kaze_embed(kaze kz_canvas_shaders canvas.glsl resolve.glsl)

find_file(KAZE_FONT NAMES VL-PGothic-Regular.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES truetype/vlgothic vlgothic vl-pgothic-fonts TTF
    DOC "The font that is built into the engine (Debian: fonts-vlgothic)")
if(NOT EMSCRIPTEN)
    set_source_files_properties(builtin_font.c TARGET_DIRECTORY kaze PROPERTIES
        COMPILE_DEFINITIONS KZ_FONT_FILE="${KAZE_FONT}" OBJECT_DEPENDS ${KAZE_FONT})
    return()
endif()

# Its glyphs keep their numbers, so that the whole font can take its place.
find_program(PYFTSUBSET pyftsubset REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(latin ${CMAKE_CURRENT_BINARY_DIR}/latin.ttf)
add_custom_command(OUTPUT ${latin} DEPENDS ${KAZE_FONT} VERBATIM
    COMMAND ${PYFTSUBSET} ${KAZE_FONT} --output-file=${latin} --retain-gids --no-hinting
            --layout-features= --name-IDs=* --drop-tables+=vhea,vmtx,FFTM
            --unicodes=20-17f,2010-2026,2190-2193,25a0-25cf,2605,2665,266a)
kaze_embed(kaze kz_latin_font ${latin})
