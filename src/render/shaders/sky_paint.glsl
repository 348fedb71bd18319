// Paints a face of the procedural sky: a gradient, high streaks, and heaps of cumulus.
#include "cube.glsl"
#ifdef KZ_FRAGMENT

#define CLOUDS kz_arguments[0].y
#define SUN vec3(kz_arguments[1].w, kz_arguments[2].w, kz_arguments[3].w)
#define ZENITH kz_arguments[1].rgb
#define MIDDLE kz_arguments[2].rgb
#define HORIZON kz_arguments[3].rgb
#define GROUND kz_arguments[4].rgb
#define GLOW kz_arguments[5].rgb
#define CLOUD_LIT kz_arguments[6].rgb
#define CLOUD_SHADE kz_arguments[7].rgb

float hash(vec2 p)
{
    uvec2 q = uvec2(ivec2(floor(p)));
    uint x = q.x * 73856093u ^ q.y * 19349663u;
    x = (x ^ x >> 16) * 0x7feb352du;
    x = (x ^ x >> 15) * 0x846ca68bu;
    return float(x >> 8) / 16777216.0;
}

float noise(vec2 p)
{
    vec2 cell = floor(p), f = smoothstep(0.0, 1.0, p - cell);
    return mix(mix(hash(cell), hash(cell + vec2(1, 0)), f.x),
               mix(hash(cell + vec2(0, 1)), hash(cell + 1.0), f.x), f.y);
}

float billow(vec2 p, int octaves)
{
    float sum = 0.0, weight = 0.5;
    for (int i = 0; i < octaves; i++, weight *= 0.5) {
        sum += weight * noise(p);
        p = mat2(1.7, 1.2, -1.2, 1.7) * p + 5.0;
    }
    return sum + weight;
}

vec3 gradient(vec3 d)
{
    float sunward = dot(d, SUN) * 0.5 + 0.5, warmth = sunward * sqrt(sunward);
    vec3 color = mix(HORIZON, GLOW, warmth);
    color = mix(color, mix(MIDDLE, GLOW, 0.25 * warmth * warmth), smoothstep(0.0, 0.2 + 0.25 * warmth, d.y));
    color = mix(color, ZENITH, smoothstep(0.15, 0.7, d.y));
    color += 0.6 * GLOW * pow(sunward, 90.0);
    return mix(color, GROUND, smoothstep(0.0, 0.25, -d.y));
}

// A heap is spheres on a flat base. q spans about -1.4..1.4 across and 0..1.2 up.
// Returns the normal of the sphere in front, and in w how far inside the heap's edge q is.
vec4 heap_surface(float heap, vec2 q)
{
    vec4 surface = vec4(0);
    float front = 0.0;
    for (float i = 0.0; i < 44.0; i++) {
        float x = hash(vec2(heap, i + 10.0)) * 2.4 - 1.2, y = hash(vec2(heap, i + 60.0));
        float mound = exp(-2.6 * x * x), radius = (0.07 + 0.17 * mound) * (1.1 - 0.5 * y);
        vec2 offset = q - vec2(x, 0.68 * y * y * mound + 0.03);
        float bulge = sqrt(max(radius * radius - dot(offset, offset), 0.0));
        float depth = bulge + 0.25 * (1.0 - y);
        surface.w = max(surface.w, 0.5 * bulge * bulge / radius);
        if (bulge > 0.0 && depth > front) {
            front = depth;
            surface.xyz = vec3(offset, bulge) / radius;
        }
    }
    return surface;
}

// `place` is the bearing and the elevation. Heaps are shaded in three steps, like a painting.
vec3 add_heaps(vec3 color, vec2 place)
{
    vec2 ragged = (vec2(billow(place * 42.0, 4), billow(place * 42.0 + 9.0, 4)) - 0.5) * vec2(0.024, 0.019);
    vec3 half_lit = mix(mix(CLOUD_SHADE, CLOUD_LIT, 0.5), HORIZON, 0.55);
    float side = dot(SUN.xz, vec2(cos(place.x), sin(place.x)));
    for (float heap = 0.0; heap < floor(CLOUDS * 24.0); heap++) {
        float size = 0.1 + 0.15 * hash(vec2(heap, 1));
        vec2 q = place + ragged - vec2(heap * 2.39996 + 0.1, 0.045 + 0.012 * heap * hash(vec2(heap, 2)));
        q = vec2(mod(q.x + KZ_PI, 2.0 * KZ_PI) - KZ_PI, q.y) / size;
        if (abs(q.x) > 1.4 || q.y < 0.0 || q.y > 1.2) continue;
        vec4 surface = heap_surface(heap, q);
        float lit = dot(surface.xy, vec2(0.55 * side, 0.35)) + 0.9 * q.y + 0.25 * q.x * side;
        vec3 body = mix(CLOUD_SHADE, half_lit, smoothstep(-0.02, 0.1, lit));
        body = mix(body, CLOUD_LIT, smoothstep(0.3, 0.38, lit));
        float cover = smoothstep(0.0, 0.012, surface.w) * smoothstep(0.0, 0.07, q.y);
        color = mix(color, body, cover * (0.55 + 0.45 * smoothstep(0.03, 0.16, place.y)));
    }
    return color;
}

void main()
{
    vec3 d = cube_direction(), color = gradient(d);
    // These two loops run once or never. A software rasteriser skips a loop, but not an `if`.
    for (int once = int(CLOUDS > 0.0 && d.y > 0.05); once > 0; once--) {
        float streak = billow(d.xz / (d.y + 0.15) * vec2(1.3, 4.0) + 11.0, 5) + 0.2 * (CLOUDS - 0.8);
        float cover = smoothstep(0.58, 0.73, streak) * smoothstep(0.05, 0.25, d.y);
        color = mix(color, mix(CLOUD_LIT, HORIZON, 0.6), 0.75 * cover);
    }
    for (int once = int(CLOUDS > 0.0 && d.y > 0.02 && d.y < 0.6); once > 0; once--)
        color = add_heaps(color, vec2(atan(d.x, -d.z), asin(d.y)));
    result = vec4(color, 1);
}
#endif
