// The sky behind a forward frame.
#include "screen.glsl"
#ifdef KZ_FRAGMENT
#include "finish.glsl"
#include "sky.glsl"

void main() { result = vec4(kz_scene_color(kz_backdrop(uv)), 1); }
#endif
