// What every pass of a frame knows. KzFrameUniforms in uniforms.h mirrors this block.
layout(std140) uniform KzFrame {
    mat4 kz_view_projection;
    vec3 kz_eye;
    float kz_time;
    vec3 kz_right;
    float kz_near;
    vec3 kz_up;
    float kz_far;
    vec3 kz_forward;
    float kz_orthographic;
    vec2 kz_half_view; // Metres from the middle to the edge: at 1 m, or anywhere if orthographic.
    vec2 kz_pixel;     // One over the scene's size in pixels.

    vec3 kz_sun_direction;
    float kz_sun_hardness;
    vec3 kz_sun_color;
    float kz_sun_disc;
    vec4 kz_ambient_terms[9];
    float kz_sky_intensity, kz_sky_rough_level, kz_haze_thinning, kz_occlusion;
    vec3 kz_haze_color;
    float kz_haze_density;
    vec3 kz_haze_sunward;
    float kz_haze_start;

    vec3 kz_shadow_right;
    float kz_shadow_depth_scale;
    vec3 kz_shadow_up;
    float kz_shadow_depth_offset;
    vec4 kz_shadow_layers[5]; // The middle in the sun's axes, and the half width.
    vec4 kz_shadow_cubes[4];  // Likewise, of the part of each cascade that is used.
    float kz_shadow_texel;
    int kz_cascade_count;     // The sharp layer follows the cascades.
    vec2 kz_cluster_depth;    // A slice is log2(depth) * x + y.

    vec3 kz_ink_color;
    float kz_ink;
    float kz_exposure, kz_contrast, kz_vignette, kz_bloom;
    int kz_tone_map;
};

// The arguments of one pass.
layout(std140) uniform KzPass {
    vec4 kz_arguments[8];
};

const float KZ_PI = 3.14159265;

float kz_luminance(vec3 color) { return dot(color, vec3(0.2126, 0.7152, 0.0722)); }

#if KZ_QUALITY == 0
// A software rasteriser pays dearly for pow and exp. These curves are within 3 in 255 of the true.
vec3 kz_to_linear(vec3 c) { return c * (c * (c * 0.3592 + 0.6062) + 0.0346); }

vec3 kz_to_srgb(vec3 c)
{
    vec3 root = sqrt(c);
    return min(c * 12.92, max((root * (root * 0.1555 - 0.4385) + 1.3092) * root - 0.0262, 0.04));
}

// e to the minus x, for x from 0 up.
#define kz_decay(x) (1.0 / (1.0 + (x) * (1.0 + (x) * (0.45 + (x) * 0.26))))
#else
#define kz_decay(x) exp(-(x))

vec3 kz_to_linear(vec3 c)
{
    return mix(c / 12.92, pow((c + 0.055) / 1.055, vec3(2.4)), step(0.04045, c));
}

vec3 kz_to_srgb(vec3 c)
{
    return mix(c * 12.92, 1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c));
}
#endif

// Tables are textures of KZ_TABLE_WIDTH, read row by row.
ivec2 kz_table_cell(int index) { return ivec2(index & 2047, index >> 11); }

// The unit vector along which the camera sees a point.
vec3 kz_view_direction(vec3 position)
{
    return kz_orthographic > 0.0 ? kz_forward : normalize(position - kz_eye);
}

// Metres in front of the camera, from a value of the depth buffer.
float kz_linear_depth(float depth)
{
    if (kz_orthographic > 0.0) return mix(kz_near, kz_far, depth);
    return kz_near / (1.0 - depth + depth * kz_near / kz_far);
}

// The point, relative to the eye, that shows at uv and lies `ahead` metres in front.
vec3 kz_unproject(vec2 uv, float ahead)
{
    vec2 side = (uv * 2.0 - 1.0) * kz_half_view * (kz_orthographic > 0.0 ? 1.0 : ahead);
    return kz_right * side.x + kz_up * side.y + kz_forward * ahead;
}
