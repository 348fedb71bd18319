// Rock with glowing cracks, in the colour of kz_params[0].
void surface(inout KzSurface s)
{
    vec3 p = kz_position * 4.0;
    p += sin(p.yzx * 1.3 + kz_time * 0.4);
    float crack = abs(sin(p.x) + sin(p.y) + sin(p.z));
    s.emission = kz_params[0].rgb * smoothstep(0.45, 0.0, crack) * 3.0;
}
