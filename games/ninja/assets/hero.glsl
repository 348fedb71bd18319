// The ninja spends most of the evening in the shade of towers, where the sun alone would leave him
// one flat tone, as dark as the road. So he carries two lights of his own, fixed to the camera.

const vec3 FILL = vec3(0.62, 0.56, 0.44);
const vec3 RIM = vec3(1.0, 0.78, 0.52);

void surface(inout KzSurface s)
{
    // Both come from the side of the picture that the sun is on.
    vec3 sun_side = kz_right * clamp(3.0 * dot(kz_sun_direction, kz_right), -1.0, 1.0);
    vec3 to_eye = normalize(kz_eye - kz_position);

    vec3 to_fill = normalize(0.8 * sun_side + 0.55 * kz_up + 0.6 * to_eye);
    float filled = smoothstep(0.36, 0.40, dot(s.normal, to_fill));

    float edge = smoothstep(0.60, 0.66, 1.0 - dot(s.normal, to_eye));
    float rimmed = edge * smoothstep(0.0, 0.35, dot(s.normal, sun_side + 0.6 * kz_up));

    s.emission = FILL * s.color * filled + RIM * (0.13 + 1.1 * s.color) * rimmed;
    s.color *= 0.8; // Leaves room for them in full sun.
}
