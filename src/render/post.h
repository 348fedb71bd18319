#pragma once

#include "render/renderer.h"

/* Takes a deferred frame's scene to the screen: bloom, tone mapping, anti-aliasing, resizing. */
void kz_post_process(KzRenderer *renderer, bool bloom);
