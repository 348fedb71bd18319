// An old television: a bulging picture, fringes and scan lines.
void pixel(inout KzPixel p)
{
    vec2 from_middle = p.uv - 0.5;
    vec2 uv = 0.5 + from_middle * (1.0 + 0.4 * dot(from_middle, from_middle));
    vec2 fringe = vec2(0.003, 0);
    p.color.rgb = vec3(kz_source(uv + fringe).r, kz_source(uv).g, kz_source(uv - fringe).b);
    p.color.rgb *= 0.95 + 0.2 * sin(uv.y * 400.0 + kz_time * 4.0);
    p.color.rgb *= smoothstep(0.5, 0.48, max(abs(uv.x - 0.5), abs(uv.y - 0.5)));
}
