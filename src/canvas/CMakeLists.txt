kaze_sources(kaze)
target_link_libraries(kaze PRIVATE PkgConfig::FREETYPE)
kaze_embed(kaze kz_canvas_shaders canvas.glsl)

find_file(KAZE_FONT NAMES VL-PGothic-Regular.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES truetype/vlgothic vlgothic vl-pgothic-fonts TTF
    DOC "The font that is built into the engine (Debian: fonts-vlgothic)")
set_source_files_properties(builtin_font.c TARGET_DIRECTORY kaze PROPERTIES
    COMPILE_DEFINITIONS KZ_FONT_FILE="${KAZE_FONT}" OBJECT_DEPENDS ${KAZE_FONT})
