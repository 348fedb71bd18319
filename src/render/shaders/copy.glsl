// Stretches a picture over the target.
#include "screen.glsl"
#ifdef KZ_FRAGMENT

uniform sampler2D input0;

void main() { result = vec4(textureLod(input0, uv, 0.0).rgb, 1); }
#endif
