// All that lighting needs to know of a point. docs/shaders.md describes the fields.
struct KzSurface {
    vec3 color;
    float alpha;
    vec3 normal;
    float metallic, roughness, occlusion;
    vec3 emission;
    float reflection, wrap, ink, haze;
};
