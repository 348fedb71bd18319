// Every model. Its second uv names a pattern, as tools/realm/pen.py has them.
// kz_data is the faction of a banner, and how much darker or paler a horse's coat is.
#include "meadow.glsl"

const int COAT = 1, TILES = 2, BRICK = 3, ARMOUR = 4, METAL = 5, PLANKS = 6, FLAG = 7, CROWN = 8, LEAVES = 9, BLADE = 10;

#ifdef KZ_VERTEX
void vertex(inout KzVertex v)
{
    int pattern = int(kz_uv2.x + 0.5);
    float gust = kz_time * 2.2 + (v.position.x + v.position.z) * 0.21;
    if (pattern == FLAG) {
        float wave = v.uv.x * 7.0 + v.uv.y * 1.6 - gust * 2.0;
        vec3 side = normalize(vec3(v.normal.x, 0, v.normal.z));
        v.position += side * sin(wave) * 0.22 * v.uv.x;
        v.normal = normalize(v.normal + cross(side, vec3(0, 1, 0)) * cos(wave) * 0.55);
    }
    if (pattern == LEAVES) v.position.xz += 0.05 * sin(gust + v.position.y);
    if (pattern == BLADE) v.position.x += 0.05 * v.uv.y * sin(gust);
    // Grass sinks away before the edge of the patch that is sown round the camera.
    if (kz_data.x < 0.0) v.position.y -= 0.6 * smoothstep(20.0, 34.0, distance(v.position, kz_eye));
}

#else
vec3 flag(vec3 paint)
{
    vec2 at = (kz_uv - vec2(0.44, 0.5)) * vec2(1.75, 2.2);
    at.x *= gl_FrontFacing ? 1.0 : -1.0;
    float letter = texture(kz_texture1, vec2((kz_data.x + 0.5 + at.x / 0.9) / 3.0, 0.5 + at.y / 0.9)).a * step(max(abs(at.x), abs(at.y)), 0.44);
    paint = mix(paint, mix(vec3(0.93, 0.85, 0.67), vec3(0.02), letter), 1.0 - kz_cut(0.6, length(at)));
    return mix(paint, vec3(0.87, 0.53, 0.08), max(kz_cut(0.83, kz_uv.x), kz_cut(0.455, abs(kz_uv.y - 0.5))));
}

float bricks()
{
    vec2 at = kz_uv * vec2(0.8, 1.7);
    at.x += floor(at.y) * 0.5;
    float joints = max(kz_stripes(kz_uv.y * 1.7 + 0.5, 0.06), kz_stripes(at.x + 0.5, 0.03));
    return mix(0.93 + 0.12 * hash(floor(at)), 0.99, smoothstep(0.3, 1.0, fwidth(at.y))) * (1.0 - 0.16 * joints);
}

// A spray of pointed leaves.
float leaves(inout KzSurface s)
{
    vec2 cell = floor(kz_uv * 2.0);
    float pick = hash(cell);
    vec2 at = turned(pick * 6.0) * (fract(kz_uv * 2.0) - 0.5);
    if (length(cell + 0.5) > 2.0 || abs(at.y) > 0.38 - 1.15 * at.x * at.x) s.alpha = 0.0;
    return 0.95 + 0.1 * pick;
}

void surface(inout KzSurface s)
{
    int pattern = int(kz_flat_uv2.x + 0.5);
    float tone = 1.0;
    s.reflection = 0.0;
    s.wrap = 0.08;
    if (pattern >= CROWN) {
        s.normal = normalize(kz_smooth_normal);
        s.wrap = pattern == BLADE ? 0.0 : 0.2;
        s.ink = 0.0;
        if (pattern == LEAVES) tone = leaves(s);
        if (pattern == BLADE) s.color = kz_to_linear((KZ_QUALITY > 0 ? meadow(kz_position.xz, kz_position.y) : RGB(0x8eb052)) * mix(vec3(0.88, 0.93, 0.88), vec3(1.14, 1.12, 1.02), kz_uv.y));
#if KZ_QUALITY > 0
    } else if (pattern == TILES) {
        tone = (1.1 - 0.34 * kz_stripes(kz_uv.x * 2.0, 0.17)) * (0.92 + 0.2 * kz_uv.y + 0.3 * (1.0 - kz_cut(0.05, kz_uv.y)));
    } else if (pattern == BRICK) {
        tone = bricks();
    } else if (pattern == PLANKS) {
        tone = 0.94 + 0.12 * hash(vec2(floor(kz_uv.x * 1.6), 0)) - 0.2 * kz_stripes(kz_uv.x * 1.6 + 0.5, 0.06);
    } else if (pattern == ARMOUR) {
        tone = 1.3 - 0.5 * max(kz_stripes(kz_uv.y * 11.0, 0.14), 0.6 * kz_stripes(kz_uv.x * 22.0, 0.12));
#endif
    } else if (pattern == METAL) {
        s.roughness = 0.38;
    } else if (pattern == COAT) {
        // An impostor has the one coat, so the others come round to it with distance.
        s.color *= exp2(kz_data.y * vec3(1.3, 1.35, 1.0) * (1.0 - smoothstep(50.0, 130.0, distance(kz_position, kz_eye))));
        s.roughness = 0.6;
    } else if (pattern == FLAG) {
        s.color = flag(s.color);
        s.wrap = 0.7;
        if (kz_uv.x > 0.86 + 0.28 * abs(fract(kz_uv.y * 6.0) - 0.5)) s.alpha = 0.0;
    }
    s.color *= tone * tone;
}
#endif
