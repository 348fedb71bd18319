#pragma once

#include <kaze/file.h>

/* Decodes in place. White space is skipped, and the URL-safe alphabet is accepted too. */
bool kz_base64_decode(KzBytes *bytes);
