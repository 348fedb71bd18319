// Flat colours with crisp edges at any zoom, for a game's surface().

// From 0 to 1 as x passes the edge, within the width of a pixel.
float kz_cut(float edge, float x) { return clamp((x - edge) / (fwidth(x) + 1e-5) + 0.5, 0.0, 1.0); }

// A line where `offset` is 0. It fades, and does not shimmer, once it is thinner than a pixel.
float kz_line(float offset, float half_width)
{
    float pixel = fwidth(offset) + 1e-5;
    return clamp((half_width - abs(offset)) / pixel + 0.5, 0.0, 1.0) * min(1.0, 2.0 * half_width / pixel);
}

// One line in each unit of x.
float kz_stripes(float x, float half_width)
{
    return mix(1.0 - kz_cut(half_width, abs(fract(x) - 0.5)), 2.0 * half_width, smoothstep(0.25, 0.6, fwidth(x)));
}

// Reads kz_texture_create_noise: from about -1 to 1, with features a unit across. x and y are rough.
vec4 kz_noise(sampler2D noise, vec2 point) { return texture(noise, point / 16.0); }
