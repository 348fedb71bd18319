// The start of a pass that fills one face of a cube. Argument 0's x is the face.
#include "screen.glsl"

#ifdef KZ_FRAGMENT
vec3 cube_direction()
{
    vec2 p = uv * 2.0 - 1.0;
    vec3 faces[6] = vec3[](vec3(1, -p.y, -p.x), vec3(-1, -p.y, p.x), vec3(p.x, 1, p.y),
                           vec3(p.x, -1, -p.y), vec3(p.x, -p.y, 1), vec3(-p.x, -p.y, -1));
    return normalize(faces[int(kz_arguments[0].x)]);
}
#endif
