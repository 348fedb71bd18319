// Lines a sprite's inner edge with kz_params[0], and dissolves the share in kz_params[1].x.
void pixel(inout KzPixel p)
{
    vec2 texel = 1.0 / kz_source_size();
    float least = min(min(kz_source(p.uv + vec2(texel.x, 0)).a, kz_source(p.uv - vec2(texel.x, 0)).a),
                      min(kz_source(p.uv + vec2(0, texel.y)).a, kz_source(p.uv - vec2(0, texel.y)).a));
    p.color.rgb = mix(kz_params[0].rgb, p.color.rgb, least);
    float grain = fract(sin(dot(floor(p.uv / texel), vec2(12.9, 78.2))) * 437.5);
    p.color.a *= step(kz_params[1].x, grain);
}
