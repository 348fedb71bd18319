// What the city's shaders share. Every pattern is filtered by the size of a pixel, so that it fades
// to its mean with distance instead of shimmering.

const float PITCH = 96.0; // Metres between roads.

float hash(vec3 p)
{
    uvec3 q = uvec3(ivec3(floor(p)));
    uint x = q.x * 73856093u ^ q.y * 19349663u ^ q.z * 83492791u;
    x = (x ^ x >> 16) * 0x7feb352du;
    x = (x ^ x >> 15) * 0x846ca68bu;
    return float(int(x >> 8)) / 16777216.0;
}

float hash(float a, float b)
{
    return hash(vec3(a, b, 7.0));
}

float value_noise(vec2 p)
{
    vec2 i = floor(p), f = smoothstep(0.0, 1.0, p - i);
    return mix(mix(hash(i.x, i.y), hash(i.x + 1.0, i.y), f.x),
               mix(hash(i.x, i.y + 1.0), hash(i.x + 1.0, i.y + 1.0), f.x), f.y);
}

// 0 while cells of size 1 are plain to see, and 1 once they are smaller than `pixel`.
float blurred(float pixel)
{
    return smoothstep(0.25, 0.7, pixel);
}

// Noise about 0, for stains. Low quality does without.
float mottle(vec2 p, float pixel)
{
#if KZ_QUALITY == 0
    return 0.0;
#else
    return (value_noise(p) - 0.5) * (1.0 - blurred(pixel));
#endif
}

// How much of a pixel lies where |x| < radius.
float within(float x, float radius, float pixel)
{
    return clamp((radius - abs(x)) / pixel + 0.5, 0.0, min(1.0, 2.0 * radius / pixel));
}

// How much of a pixel is covered by lines of this width at whole numbers.
float lines(float x, float width, float pixel)
{
#if KZ_QUALITY == 0
    float sharp = clamp((abs(fract(x) - 0.5) - 0.5 + 0.5 * width) / pixel + 0.5, 0.0, min(1.0, width / pixel));
    return mix(sharp, width, clamp(pixel * 2.2 - 0.55, 0.0, 1.0));
#endif
    vec2 ends = x + 0.5 * (width + vec2(-pixel, pixel));
    vec2 covered = floor(ends) * width + min(fract(ends), width);
    return mix(clamp((covered.y - covered.x) / pixel, 0.0, 1.0), width, blurred(pixel));
}

// The few strong colours that signs, awnings and banners share. `pick` is from 0 to 1.
vec3 accent(float pick)
{
    pick *= 7.0;
    vec3 warm = pick < 1.0 ? vec3(0.9, 0.06, 0.04) : pick < 2.0 ? vec3(1.0, 0.52, 0.04)
              : pick < 3.0 ? vec3(0.95, 0.08, 0.32) : vec3(1.0, 0.22, 0.04);
    vec3 cool = pick < 5.0 ? vec3(0.02, 0.55, 0.6)
              : pick < 6.0 ? vec3(0.05, 0.22, 0.8) : vec3(0.08, 0.55, 0.25);
    return pick < 4.0 ? warm : cool;
}

// Which of its layer's surfaces this is, as kit.h orders them.
int pattern()
{
    return int(kz_flat_uv2.x + 0.5);
}

float object_seed()
{
    return floor(kz_data.x + 0.5);
}

// A whole number that differs between the parts of an object, and between objects.
float part_seed()
{
    return object_seed() * 256.0 + floor(kz_flat_uv2.y + 0.5);
}

// The vertex colour. Its alpha says whether it is plain (1), tinted (0.5) or accented (0).
vec3 paint()
{
    vec3 bright = accent(hash(part_seed(), 1.0)) * 0.8 + 0.03;
    return kz_color.rgb * (kz_color.a > 0.75 ? vec3(1.0) : kz_color.a > 0.25 ? kz_tint.rgb : bright);
}

vec3 view_direction()
{
    return normalize(kz_position - kz_eye);
}

// The size of a pixel in uv, and in metres along each axis.
vec2 uv_pixel()
{
    return fwidth(kz_uv) + 1e-4;
}

vec3 world_pixel()
{
    return fwidth(kz_position) + 1e-4;
}

// Metres from the nearest junction, along x and z.
vec2 from_junction()
{
    return mod(kz_position.xz + PITCH / 2.0, PITCH) - PITCH / 2.0;
}

// Makes a surface matt, and adds light that the engine does not know of: the glow of shops on the
// pavement and the lowest floors, and what the sunlit side of a street throws back at the other.
void finish_matt(inout KzSurface s)
{
    vec2 street = abs(from_junction());
    float shops = kz_decay(0.25 * max(kz_position.y - 1.0, 0.0)) *
                  smoothstep(4.0, 13.0, min(street.x, street.y));
    float bounce = max(dot(s.normal.xz, vec2(0.9, -0.3)), 0.0);
    s.emission += s.color * (vec3(0.62, 0.29, 0.09) * shops + vec3(0.11, 0.045, 0.0) * bounce);
    s.occlusion = mix(0.75, 1.0, smoothstep(0.0, 40.0, kz_position.y));
    s.reflection = 0.0;
}

// Follows the view into a box of `size` metres behind a pane. `at` is on the pane, from 0 to 1.
// Returns where it lands, likewise, with z = 1 at the back wall.
vec3 interior(vec2 at, vec3 normal, vec3 view, vec3 size)
{
    vec3 ray = vec3(dot(view, vec3(normal.z, 0.0, -normal.x)), view.y, abs(dot(view, normal)));
    ray = ray / size + 1e-6;
    vec3 from = vec3(at, 0.0), steps = (step(0.0, ray) - from) / ray;
    return from + ray * min(steps.x, min(steps.y, steps.z));
}
