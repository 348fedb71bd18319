#!/usr/bin/env bash
# Compiles the C files that standard input names with MinGW, so that the Windows build cannot rot.
# The libraries' headers are this system's, which come after MinGW's own.
set -euo pipefail

compile() {
    local folder
    folder=$(cut -d / -f 1-2 <<<"$1")
    x86_64-w64-mingw32-gcc-posix -std=c17 -fsyntax-only -Wall -Wextra -Wpedantic -Werror \
        -Wno-missing-field-initializers -Iinclude -Isrc -I"${folder%/*.c}" -Itools/templates/side \
        -DKZ_VERSION='""' -DKZ_FONT_FILE='""' -DSDL_config_h_ -DHAVE_STDINT_H -DSTDC_HEADERS \
        -isystem build/lint/include -idirafter /usr/include -idirafter /usr/include/SDL2 -idirafter /usr/include/stb \
        -idirafter /usr/include/freetype2 -idirafter "/usr/include/$(gcc -dumpmachine)" "$1"
}
export -f compile

# shellcheck disable=SC2016 # The inner shell expands it.
{ grep -Ev '/tests/|/posix/|platform/(web|sanitizer)' || true; } |
    xargs -r -n 1 -P "$(nproc)" bash -c 'compile "$0"'
