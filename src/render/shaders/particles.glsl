// Particles and pieces of ribbon, each an instanced quad. KzBillboard in particles/effects.h mirrors the
// attributes. Argument 0's x says that the look is plain, and its y that the world has lamps.
#include "frame.glsl"
#include "sky.glsl"

const int SOFT = 0, DISC = 1, PUFF = 2, RING = 3, SPARK = 4, STAR = 5, FLAME = 6, PETAL = 7,
          SQUARE = 8, RIBBON = 9, TEXTURE = 10;

#ifdef KZ_VERTEX
#include "shadow.glsl"

layout(location = 0) in vec4 in_foot;      // w: luck
layout(location = 1) in vec4 in_head;      // w: glow
layout(location = 2) in vec4 in_foot_side; // w: lift
layout(location = 3) in vec4 in_head_side; // w: erosion
layout(location = 4) in vec4 in_uvs;
layout(location = 5) in vec4 in_foot_color;
layout(location = 6) in vec4 in_head_color;
layout(location = 7) in vec4 in_style;
out vec4 place, color; // The point in the quad from -1 to 1, and in the texture.
out vec3 position, shade, sunlight;
out vec4 haze;
flat out ivec4 style;
flat out vec3 sun; // In the quad's own axes.
flat out vec2 luck_erosion;

void light(vec3 middle, vec3 side, vec3 along, vec3 view)
{
    sun = vec3(dot(kz_sun_direction, normalize(side + 1e-6)),
               dot(kz_sun_direction, normalize(along + 1e-6)), -dot(kz_sun_direction, view));
    shade = vec3(1);
    sunlight = vec3(0);
    haze = vec4(0);
    if (kz_arguments[0].x > 0.0) return;
    haze = vec4(kz_haze_light(view), kz_haze_amount(position));
    if (style.z == 0) return;
    // Smoke scatters, so a share of the sun reaches its far side.
    vec3 direct = kz_sun_color * kz_sun_visibility(middle + vec3(0, in_foot_side.w, 0), vec3(0, 1, 0));
    shade = kz_ambient(normalize(vec3(0, 1.01, 0) - view)) + direct * 0.2;
    sunlight = direct * 0.45;
}

void main()
{
    const vec2 corners[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));
    vec2 corner = corners[gl_VertexID];
    bool is_head = corner.y > 0.0;
    vec3 end = is_head ? in_head.xyz : in_foot.xyz, side = is_head ? in_head_side.xyz : in_foot_side.xyz;
    style = ivec4(in_style * 255.0 + 0.5);
    position = end + side * corner.x;
    vec2 uv = mix(in_uvs.xy, in_uvs.zw, corner * 0.5 + 0.5);
    place = vec4(corner, style.x == RIBBON ? uv.yx : uv);
    luck_erosion = vec2(in_foot.w, in_head_side.w);
    color = is_head ? in_head_color : in_foot_color;
    color.rgb = kz_to_linear(color.rgb) * in_head.w;

    vec3 middle = style.x == RIBBON ? end : (in_foot.xyz + in_head.xyz) * 0.5;
    light(middle, side, in_head.xyz - in_foot.xyz, kz_view_direction(middle));

    // It thins away before it can fill the screen, and slides along the line of sight, which changes
    // only its depth. The least slide wins against a surface that it lies on.
    float ahead = dot(middle - kz_eye, kz_forward), lift = in_foot_side.w;
    if (lift > 0.0 && kz_orthographic == 0.0) color.a *= smoothstep(lift, 3.0 * lift, ahead - kz_near);
    lift = clamp(lift + 0.003 * ahead, 0.0, max(ahead - kz_near, 0.0) * 0.5);
    vec3 back = kz_orthographic > 0.0 ? kz_forward : (position - kz_eye) / max(ahead, 1e-3);
    gl_Position = kz_view_projection * vec4(position - back * lift, 1);
}
#else
#include "finish.glsl"
#include "lamps.glsl"

uniform sampler2D picture;
in vec4 place, color;
in vec3 position, shade, sunlight;
in vec4 haze;
flat in ivec4 style; // The shape; and whether it is additive, lit and textured.
flat in vec3 sun;
flat in vec2 luck_erosion;
out vec4 result;

// A heap of balls that part and shrink as it erodes. Returns how far inside it the point is.
float puff(vec2 p, float luck, float erosion, inout vec3 normal)
{
    float inside = -1.0, top = -9.0;
    for (int i = 0; i < 6; i++) {
        vec2 own = fract(luck * vec2(37.7, 91.3) + float(i) * vec2(0.618, 0.377));
        float turn = float(i) * 1.257 + own.x * 0.7;
        float full = i == 5 ? 0.6 : 0.3 + 0.16 * own.y;
        float radius = full * (1.0 - smoothstep(0.0, i == 5 ? 0.8 : 0.65 + 0.35 * own.x, erosion));
        vec2 offset = p - (i == 5 ? 0.0 : 0.97 - mix(full, radius, 0.5)) * vec2(cos(turn), sin(turn));
        float depth = radius - length(offset) - step(radius, 0.01);
        float height = sqrt(max(radius * radius - dot(offset, offset), 0.0));
        inside = max(inside, depth);
        if (depth > -0.05 && height + depth > top) {
            top = height + depth;
            normal = vec3(offset + p * 0.25, height + 0.02);
        }
    }
    return inside;
}

// A drop with its point up, which sways, and burns away from below.
float flame(vec2 p, float luck, float erosion)
{
    float rise = p.y * 0.5 + 0.5;
    p.x += sin(p.y * 3.0 + luck * 40.0 - erosion * 7.0) * 0.3 * rise * rise;
    float width = 2.1 * sqrt(max(rise, 0.0)) * pow(max(1.0 - rise, 0.0), 1.2);
    float bite = length(p - vec2(luck - 0.5, -1.2)) - erosion * 2.2;
    return min(width - abs(p.x) - 0.03, bite);
}

// How much of the pixel the shape covers. `pixel` is its width in the quad's units.
float coverage(vec2 p, float pixel, inout vec3 normal)
{
    float luck = luck_erosion.x, erosion = luck_erosion.y, r = length(p), inside;
    vec2 a = abs(p);
    if (style.x == TEXTURE) return 1.0;
    if (style.x == RIBBON) return smoothstep(0.0, max(erosion, 1e-4), 1.0 - a.x);
    if (style.x == SOFT) return pow(max(1.0 - r * r, 0.0), 3.0) * (1.0 - erosion);
    if (style.x == PUFF)
        inside = puff(p, luck, erosion, normal);
    else if (style.x == FLAME)
        inside = flame(p, luck, erosion);
    else if (style.x == RING)
        return clamp(min(1.0 - r, r - 0.75 - 0.25 * erosion + pixel) / pixel, 0.0, 1.0) *
               min((1.0 - erosion) * 0.25 / pixel, 1.0);
    else if (style.x == SPARK)
        inside = min((1.0 - p.y) * 2.5, (1.0 + p.y) * 0.625) * (1.0 - erosion) - a.x + pixel * 0.4;
    else if (style.x == STAR)
        inside = (1.0 - erosion - sqrt(a.x) - sqrt(a.y)) * 2.0 * sqrt(min(a.x, a.y) + pixel);
    else if (style.x == PETAL)
        inside = min((1.0 - p.y * p.y) * (0.62 + 0.25 * p.y) * (1.0 - erosion) - a.x, 0.7 + a.x * 1.5 - p.y);
    else if (style.x == SQUARE)
        inside = 1.0 - erosion - max(a.x, a.y) + pixel * 0.5;
    else
        inside = min(1.0 - r, erosion > 0.0 ? r - erosion : 1.0);
    return clamp(inside / pixel, 0.0, 1.0);
}

vec3 lighting(vec3 normal)
{
    vec3 light = shade + sunlight * smoothstep(0.12, 0.3, dot(normalize(normal), sun));
    if (style.z == 0 || kz_arguments[0].y == 0.0) return light;
    ivec2 list = kz_lamp_list(position);
    vec3 toward;
    for (int entry = list.x; entry < list.y; entry++)
        light += 0.5 * min(kz_lamp_light(entry, position, toward), 4.0);
    return light;
}

void main()
{
    vec2 p = place.xy;
    float pixel = length(vec2(dFdx(p.x), dFdy(p.x))) * 1.2 + 1e-5;
    vec4 texel = texture(picture, place.zw), paint = color;
    if (style.x == TEXTURE) texel.a = max(texel.a - luck_erosion.y, 0.0) / max(1.0 - luck_erosion.y, 1e-4);
    if (style.w > 0) paint *= texel;
    vec2 bulge = style.x == RIBBON ? vec2(p.x, 0) : p;
    vec3 normal = vec3(bulge, sqrt(max(1.0 - dot(bulge, bulge), 0.01)));
    paint.a *= coverage(p, pixel, normal);
    if (paint.a < 0.002) discard;

    // What is behind an additive quad already holds the haze's own light.
    bool additive = style.y > 0;
    vec3 lit = mix(paint.rgb * lighting(normal), additive ? vec3(0) : haze.rgb, haze.a);
    lit = kz_arguments[0].x > 0.0 ? kz_to_srgb(min(lit, 1.0)) : kz_scene_color(lit);
    result = vec4(lit, additive ? 0.0 : 1.0) * paint.a;
}
#endif
