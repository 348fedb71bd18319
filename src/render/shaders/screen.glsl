// The start of a pass that fills its target: one triangle, at the far plane.
#include "frame.glsl"

#ifdef KZ_VERTEX
out vec2 uv;
void main()
{
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 1, 1);
}
#else
in vec2 uv;
out vec4 result;
#endif
