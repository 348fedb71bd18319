// Copies a picture to a face of the sky. Argument 0's y says that it is a whole panorama.
#include "cube.glsl"
#ifdef KZ_FRAGMENT

uniform sampler2D input0;

void main()
{
    vec3 d = cube_direction();
    vec2 panorama = vec2(atan(d.x, -d.z) / (2.0 * KZ_PI) + 0.5, acos(clamp(d.y, -1.0, 1.0)) / KZ_PI);
    result = vec4(textureLod(input0, kz_arguments[0].y > 0.0 ? panorama : uv, 0.0).rgb, 1);
}
#endif
