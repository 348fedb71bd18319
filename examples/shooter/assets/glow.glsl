// Makes bright lines glow. kz_params[0] is the reach in pixels, and a red flash.
void pixel(inout KzPixel p)
{
    vec3 halo = vec3(0);
    for (int i = 0; i < 12; i++) {
        float angle = float(i) * 2.4, reach = sqrt((float(i) + 0.5) / 12.0) * kz_params[0].x;
        vec3 light = kz_source(p.uv + vec2(cos(angle), sin(angle)) * reach / kz_screen_size).rgb;
        halo += light * light;
    }
    p.color.rgb += halo / 12.0;
    p.color.r += kz_params[0].y * length(p.uv - 0.5);
}
