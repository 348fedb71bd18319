/* A camera worked out for one frame. */
#pragma once

#include "render/spatial.h"
#include "render/uniforms.h"

#include <kaze/camera.h>

/* Fills the camera's part of the frame, for a picture of `aspect` drawn with this many pixels. */
void kz_view_set(KzFrameUniforms *frame, const KzCamera *camera, float aspect, int width,
                 int height);

/* With each side pushed out by `margin` metres. */
KzFrustum kz_view_frustum(const KzFrameUniforms *frame, float margin);

/* A point as metres to the right of, above and ahead of the eye. */
vec3s kz_view_point(const KzFrameUniforms *frame, vec3s point);
