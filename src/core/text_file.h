#pragma once

#include "core/text.h"

/* The text of a file as UTF-8, up to any zero character. A byte order mark says that it is UTF-8
 * or UTF-16; with none, what is not valid UTF-8 is taken for Shift-JIS. Free it with KZ_FREE. */
KzString kz_text_decode_file(const uint8_t *bytes, size_t size);
