// Pavements, kerbs and the park's lawn.
#include "city.glsl"

const int PAVING = 0, KERB = 1, LAWN = 2;

void surface(inout KzSurface s)
{
    int kind = pattern();
    vec2 at = kz_position.xz, pixel = world_pixel().xz, street = abs(from_junction());
    float size = max(pixel.x, pixel.y), from_road = min(street.x, street.y);
    float across = street.x < street.y ? pixel.x : pixel.y;

    float slab = (hash(vec3(at / 0.8, 0.0)) - 0.5) * (1.0 - blurred(size / 0.4));
    float joints = max(lines(at.x / 0.8, 0.05, pixel.x / 0.8), lines(at.y / 0.8, 0.05, pixel.y / 0.8));
    if (KZ_QUALITY == 0) joints = 0.1;
    float paving = (0.97 + 0.22 * slab) * (1.0 - 0.3 * joints);
    // The yellow strip that guides the blind.
    vec3 color = mix(kz_color.rgb, vec3(0.8, 0.48, 0.05), within(from_road - 9.4, 0.16, across)) * paving;
    if (kind == KERB) color = kz_color.rgb;
    s.color = color;
    finish_matt(s);
    if (kind == LAWN) {
        // Paths carry on where the roads stop.
        float tufts = mottle(at * 3.0, size * 3.0), patches = mottle(at * 0.12, size * 0.12);
        vec3 grass = kz_color.rgb * (0.8 + 0.2 * tufts + 0.2 * smoothstep(-0.02, 0.02, patches + 0.1 * tufts));
        grass = mix(grass, vec3(0.75, 0.4, 0.48), smoothstep(0.42, 0.46, 0.55 * tufts - patches));
        s.color = mix(grass, vec3(0.55, 0.42, 0.33) * paving, within(from_road, 3.2, across));
        s.emission = s.color * vec3(0.16, 0.14, 0.04);
    }
}
