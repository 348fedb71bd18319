/* Files compiled into the engine by kaze_embed in cmake/Embed.cmake. */
#pragma once

#include <kaze/file.h>

/* A table of these ends with a NULL name. A zero byte follows each file's data. */

/* The file of that name, or NULL. */
const KzEmbedded *kz_embedded_find(const KzEmbedded *table, const char *name);
