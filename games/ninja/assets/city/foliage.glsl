// Trees. Light soaks through their leaves, and a breeze stirs them.
const int LEAF = 0, BARK = 1;

#ifdef KZ_VERTEX
void vertex(inout KzVertex v)
{
    float phase = kz_time * 1.4 + dot(v.position, vec3(0.55, 0.4, 0.35));
    v.position.xz += vec2(0.02, 0.012) * sin(phase) * clamp(v.position.y - 3.2, 0.0, 3.0);
}
#endif

#ifdef KZ_FRAGMENT
#include "city.glsl"
#include "dissolve.glsl"

void surface(inout KzSurface s)
{
    s.reflection = 0.0;
    s.color = kz_color.rgb;
    s.emission = s.color * vec3(0.4, 0.25, 0.2);
    if (pattern() == BARK) return;
    clear_the_view();
    vec3 leaf = kz_color.rgb * kz_tint.rgb;
    s.color = leaf * 0.66;
    s.emission = leaf * (leaf * 0.2 + vec3(0.36, 0.24, 0.18) * smoothstep(-0.1, 0.6, s.normal.y));
    s.wrap = 0.25;
    s.ink = 0.0;
}
#endif
