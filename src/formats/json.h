#pragma once

#include <kaze/error.h>

#include <jansson.h>

/* Parses UTF-8, with every number read as a real. `path` is for errors. The caller owns the tree.
 * On failure returns NULL. */
json_t *kz_json_parse(const char *text, size_t size, const char *path, KzError *err);
