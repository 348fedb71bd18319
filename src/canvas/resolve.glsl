// Takes what was drawn for a texture into that texture: upright, and with straight alpha.

#ifdef KZ_VERTEX

void main()
{
    gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0.0, 1.0);
}

#else

uniform sampler2D kz_image;
out vec4 color;

void main()
{
    ivec2 texel = ivec2(gl_FragCoord.xy);
    color = texelFetch(kz_image, ivec2(texel.x, textureSize(kz_image, 0).y - 1 - texel.y), 0);
    color.rgb = min(color.rgb / max(color.a, 1e-5), 1.0);
#if defined(GL_ES) && KZ_SRGB
    // There, writing to an sRGB texture always encodes.
    color.rgb = mix(color.rgb / 12.92, pow((color.rgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, color.rgb));
#endif
}

#endif
