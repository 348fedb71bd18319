// A card that faces the eye, and shows the three nearest of a model's captured views.
// impostor.c lays out the pictures and fills the parameters.
#define kz_impostor_sphere kz_params[0]
#define kz_impostor_views kz_params[1].x // Along the side of one picture.
#define kz_impostor_pictures kz_params[1].yz // Across and down the atlas.
#define kz_impostor_texels kz_params[1].w // Along the side of one view.
#define kz_impostor_is_animated (kz_params[2].x > 0.0)

KZ_VARYING vec2 kz_view_points[3];      // Within each view, from -1 to 1.
flat KZ_VARYING vec3 kz_view_cells[3];  // Its middle in the atlas, and its weight. The heaviest is first.
flat KZ_VARYING vec3 kz_impostor_depth; // One radius toward the eye.

#ifdef KZ_VERTEX
// The upper half of an octahedron, unfolded on to a square from -1 to 1.
vec3 kz_unfold(vec2 point)
{
    vec2 ground = vec2(point.x + point.y, point.x - point.y) * 0.5;
    return normalize(vec3(ground.x, 1.0 - abs(ground.x) - abs(ground.y), ground.y));
}

vec2 kz_fold(vec3 direction)
{
    vec2 ground = direction.xz / (abs(direction.x) + max(direction.y, 0.0) + abs(direction.z) + 1e-6);
    return vec2(ground.x + ground.y, ground.x - ground.y);
}

mat2x3 kz_card_axes(vec3 toward)
{
    vec3 right = abs(toward.y) > 0.9999 ? vec3(1, 0, 0) : normalize(vec3(toward.z, 0, -toward.x));
    return mat2x3(right, cross(toward, right));
}

KzVertex kz_impostor_corner(mat3x4 rows, float picture)
{
    vec3 middle = vec4(kz_impostor_sphere.xyz, 1) * rows;
#ifdef KZ_PASS_SHADOW
    vec3 toward = kz_sun_direction;
#else
    vec3 toward = -kz_view_direction(middle);
#endif
    vec3 own = normalize(mat3(rows) * toward);
    vec2 corner = vec2(0x16 >> gl_VertexID & 1, 0x34 >> gl_VertexID & 1) * 2.0 - 1.0;
    vec3 offset = kz_card_axes(own) * corner;

    float last = kz_impostor_views - 1.0;
    vec2 grid = (kz_fold(own) * 0.5 + 0.5) * last, first = clamp(floor(grid), 0.0, last - 1.0), part = grid - first;
    vec3 views[3] = vec3[](vec3(0, 0, 1.0 - max(part.x, part.y)), vec3(1, 1, min(part.x, part.y)),
                           vec3(part.x > part.y ? vec2(1, 0) : vec2(0, 1), abs(part.x - part.y)));
    int heaviest = views[0].z >= max(views[1].z, views[2].z) ? 0 : views[1].z >= views[2].z ? 1 : 2;
    float row = floor((picture + 0.5) / kz_impostor_pictures.x);
    vec2 origin = vec2(picture - row * kz_impostor_pictures.x, row) * kz_impostor_views + 0.5;
    for (int i = 0; i < 3; i++) {
        vec3 view = views[(heaviest + i) % 3] + vec3(first, 0);
        kz_view_points[i] = offset * kz_card_axes(kz_unfold(view.xy / last * 2.0 - 1.0));
        kz_view_cells[i] = vec3(origin + view.xy, view.z);
    }
    kz_impostor_depth = own * kz_impostor_sphere.w * mat3(rows);
    return KzVertex(middle + offset * kz_impostor_sphere.w * mat3(rows), toward, vec4(1), corner);
}

#else
KzSurface kz_impostor_surface(out vec3 point)
{
    vec4 color = vec4(0), shape = vec4(0), factors = vec4(0);
    float total = 0.0;
    for (int i = 0; i < (KZ_QUALITY > 0 ? 3 : 1); i++) {
        vec2 uv = (kz_view_cells[i].xy + 0.5 * kz_view_points[i]) / (kz_impostor_views * kz_impostor_pictures);
        // Sharpened, so that two views seldom show at once.
        float weight = kz_view_cells[i].z * kz_view_cells[i].z;
        total += weight;
        if (dot(kz_view_points[i], kz_view_points[i]) > 1.0) weight = 0.0;
        color += weight * texture(kz_texture0, uv);
        shape += weight * texture(kz_texture1, uv);
        factors += weight * texture(kz_ramp_map, uv);
    }
    // Mipmaps spread a small figure's cover, so less of it must do.
    float pixels = 2.0 / length(dFdx(kz_uv));
    if (color.a < total * mix(0.18, 0.46, smoothstep(3.0, 22.0, pixels))) discard;
    shape = shape / color.a * 2.0 - 1.0;
    factors /= color.a;
#ifdef KZ_TINT_BY_ALPHA
    vec3 paint = color.rgb / color.a + factors.x * kz_tint.rgb;
#else
    vec3 paint = color.rgb / color.a * kz_tint.rgb;
#endif
    point = kz_position + kz_impostor_depth * shape.w;
#ifdef KZ_PASS_SHADOW
    // Set back, so that it does not shade the same thing seen from another side.
    gl_FragDepth = dot(vec4(point - 0.12 * kz_impostor_depth, 1), kz_arguments[2]) * 0.5 + 0.5;
#elif KZ_QUALITY > 0 // Writing depth costs the early test, which is all that saves a forest.
    vec4 clip = kz_view_projection * vec4(point, 1);
    gl_FragDepth = clip.z / clip.w * 0.5 + 0.5;
#endif
    // An ink line would cover a figure that is a few pixels wide.
    float ink = factors.w * smoothstep(0.55, 1.0, pixels / kz_impostor_texels);
    return KzSurface(paint, 1.0, normalize(shape.xyz * kz_turn + 1e-6), kz_metallic, factors.y, 1.0, vec3(0), float(KZ_QUALITY > 0), factors.z, ink, 1.0);
}
#endif
