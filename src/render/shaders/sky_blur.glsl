// Blurs a sky by GGX's lobe. Argument 0's y is the roughness, z the level to read if that is 0, and
// w the count of samples.
#include "cube.glsl"
#ifdef KZ_FRAGMENT

uniform samplerCube input0;

void main()
{
    int samples = int(kz_arguments[0].w);
    vec3 axis = cube_direction();
    float alpha = kz_arguments[0].y * kz_arguments[0].y;
    if (alpha == 0.0) {
        result = textureLod(input0, axis, kz_arguments[0].z);
        return;
    }
    vec3 right = normalize(cross(axis, abs(axis.y) < 0.99 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
    vec3 up = cross(axis, right);
    float size = float(textureSize(input0, 0).x), texel_angle = 4.0 * KZ_PI / (6.0 * size * size);
    vec4 sum = vec4(0);
    for (int i = 0; i < samples; i++) {
        float share = (float(i) + 0.5) / float(samples), turn = float(i) * 2.39996;
        float cosine2 = (1.0 - share) / (1.0 + (alpha * alpha - 1.0) * share);
        vec3 halfway = axis * sqrt(cosine2) + (right * cos(turn) + up * sin(turn)) * sqrt(1.0 - cosine2);
        vec3 toward = reflect(-axis, halfway);
        // Each sample reads the level whose texels are as wide as the patch that it stands for.
        float spread = alpha / (cosine2 * (alpha * alpha - 1.0) + 1.0);
        float angle = 4.0 * KZ_PI / (float(samples) * spread * spread);
        float level = 0.5 * log2(angle / texel_angle) + 0.5;
        sum += vec4(textureLod(input0, toward, level).rgb, 1) * max(dot(toward, axis), 0.0);
    }
    result = sum / sum.a;
}
#endif
