// Apart from city.glsl, because a shader that can discard is never trusted to hide things.

// What has no collision can come between the camera and the hero, so it dissolves there.
void clear_the_view()
{
    float noise = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
    if (distance(kz_position, kz_eye) < 2.6 + 1.4 * noise) discard;
}
