// From the scene's light to the screen's colours.
#include "frame.glsl"

const int KZ_TONE_NEUTRAL = 0, KZ_TONE_FILM = 1;

// Leaves all below a knee alone. Above it the brightest channel eases toward 1 and the hue pales.
vec3 kz_tone_neutral(vec3 color, float peak)
{
    const float knee = 0.8;
    if (peak <= knee) return color;
    float eased = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    return mix(vec3(eased), color * (eased / peak), 1.0 / (1.0 + 0.12 * (peak - eased)));
}

// A long shoulder, applied partly to the brightest channel alone so that neon keeps its hue.
vec3 kz_tone_film(vec3 color, float peak)
{
    vec4 level = 1.5 * vec4(color, peak);
    level = 1.0 - kz_decay(level);
    return mix(level.rgb, color * (level.a / peak), 0.35);
}

vec3 kz_finish(vec3 color, vec2 uv)
{
    color = max(color * kz_exposure, 0.0);
    float peak = max(max(color.r, color.g), max(color.b, 1e-5));
    if (kz_tone_map == KZ_TONE_NEUTRAL) color = kz_tone_neutral(color, peak);
    if (kz_tone_map == KZ_TONE_FILM) color = kz_tone_film(color, peak);
    color = kz_to_srgb(min(color, 1.0));
    color = mix(color, color * color * (3.0 - 2.0 * color), kz_contrast);
    return color * (1.0 - kz_vignette * dot(uv - 0.5, uv - 0.5));
}

// What a pass writes to the scene. Low quality has no later pass, so it finishes here.
vec3 kz_scene_color(vec3 color)
{
#if KZ_QUALITY == 0
    return kz_finish(color, gl_FragCoord.xy * kz_pixel);
#else
    return min(color, 60000.0);
#endif
}
