// Walls, roofs, cloth, lights and all plain things.
#include "city.glsl"

const int MATT = 0, WALL = 1, DECK = 2, TILES = 3, CLOTH = 4, GLOW = 5, FLOODLIT = 6, SIGNAL = 7;

void surface(inout KzSurface s)
{
    int kind = pattern();
    vec3 color = paint();
    if (kind == SIGNAL) { // kz_data.y says which is on: green, amber or red.
        float own = color.r < 0.5 ? 0.0 : color.g > 0.1 ? 1.0 : 2.0;
        kind = abs(own - kz_data.y) < 0.5 ? GLOW : MATT;
        if (kind == MATT) color *= 0.06;
    }

#if KZ_QUALITY == 0
    color *= kind == WALL ? 0.94 : kind == DECK ? 0.91 : kind == TILES ? 0.74 : 1.0;
#else
    // One grid of joints serves each pattern, at its own size and depth.
    vec2 cells = kind == WALL ? vec2(1.0 / 1.2, 1.0 / 0.425) : kind == DECK ? vec2(0.5) : vec2(2.0, 1.5);
    vec2 width = kind == WALL ? vec2(0.03, 0.1) : kind == DECK ? vec2(0.03) : vec2(0.3, 0.08);
    float depth = kind == WALL ? 0.13 : kind == DECK ? 0.25 : kind == TILES ? 0.4 : 0.0;
    float along = abs(s.normal.x) > abs(s.normal.z) ? kz_position.z : kz_position.x;
    vec2 at = vec2(along, kind == DECK ? kz_position.z : kz_position.y);
    vec3 metres = world_pixel();
    vec2 pixel = vec2(abs(s.normal.x) > abs(s.normal.z) ? metres.z : metres.x,
                      kind == DECK ? metres.z : metres.y);
    float joints = max(lines(at.x * cells.x, width.x, pixel.x * cells.x),
                       lines(at.y * cells.y, width.y, pixel.y * cells.y));
    vec2 stains = kind == WALL ? vec2(1.3, 0.12) : vec2(0.35); // Rain streaks, or puddle marks.
    color *= 1.0 - depth * (joints + 0.3 - 1.2 * mottle(at * stains, pixel.x * stains.x));
#endif

    float stripes = lines(kz_uv.x, 0.5, uv_pixel().x);
    s.color = kind == CLOTH ? mix(color, vec3(0.85, 0.8, 0.7), stripes) : color;
    s.wrap = kind == CLOTH ? 0.4 : 0.0;
    if (kind == FLOODLIT) s.color *= 0.55;
    finish_matt(s);
    s.emission += color * (kind == GLOW ? 4.5 : kind == FLOODLIT ? 0.5 : 0.0);
    s.ink = kind == GLOW ? 0.0 : 1.0;
    s.haze = kind == FLOODLIT ? 0.35 : 1.0; // The landmark must read from anywhere.
}
