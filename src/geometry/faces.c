/* Shapes with flat faces. */
#include "geometry/builder.h"

void kz_builder_quad(KzBuilder *builder, const vec3s corners[4], const vec2s uvs[4])
{
    static const vec2s upright[4] = {{{0, 1}}, {{1, 1}}, {{1, 0}}, {{0, 0}}};
    /* The diagonals give a normal even where two corners meet, and one triangle is enough. */
    vec3s normal = glms_vec3_cross(glms_vec3_sub(corners[2], corners[0]),
                                   glms_vec3_sub(corners[3], corners[1]));
    uint32_t at[4];
    for (int i = 0; i < 4; i++)
        at[i] = kz_builder_vertex(builder, corners[i], normal, uvs ? uvs[i] : upright[i]);
    for (int i = 1; i <= 2; i++) {
        if (glms_vec3_eqv(corners[0], corners[2 * i - 1]) ||
            glms_vec3_eqv(corners[i], corners[i + 1]))
            continue;
        kz_builder_triangle(builder, at[0], at[i], at[i + 1]);
    }
}

void kz_builder_box(KzBuilder *builder, vec3s center, vec3s size)
{
    /* Each face's corners, with bits 0, 1 and 2 set on the high side of x, y and z. */
    static const uint8_t faces[6][4] = {{4, 5, 7, 6}, {5, 1, 3, 7}, {1, 0, 2, 3},
                                        {0, 4, 6, 2}, {6, 7, 3, 2}, {0, 1, 5, 4}};
    for (int face = 0; face < 6; face++) {
        vec3s corners[4];
        for (int i = 0; i < 4; i++) {
            for (int axis = 0; axis < 3; axis++) {
                float side = faces[face][i] >> axis & 1 ? 0.5f : -0.5f;
                corners[i].raw[axis] = center.raw[axis] + side * fabsf(size.raw[axis]);
            }
        }
        kz_builder_quad(builder, corners, NULL);
    }
}

static vec3s area_normal(vec3s a, vec3s b, vec3s c)
{
    return glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
}

static vec3s polygon_normal(const vec3s *corners, int count)
{
    vec3s sum = {0};
    for (int i = 2; i < count; i++)
        sum = glms_vec3_add(sum, area_normal(corners[0], corners[i - 1], corners[i]));
    return glms_vec3_normalize(sum);
}

/* Positive if a, b and c turn anticlockwise about the normal. */
static float turning(vec3s a, vec3s b, vec3s c, vec3s normal)
{
    return glms_vec3_dot(area_normal(a, b, c), normal);
}

/* Whether the corner at ring[at] can be cut off: it is convex, and covers no other. */
static bool is_ear(const vec3s *corners, const uint16_t *ring, int count, int at, vec3s normal)
{
    vec3s a = corners[ring[(at + count - 1) % count]], b = corners[ring[at]];
    vec3s c = corners[ring[(at + 1) % count]];
    if (turning(a, b, c, normal) <= 0) return false;
    for (int i = 2; i < count - 1; i++) {
        vec3s other = corners[ring[(at + i) % count]];
        if (turning(a, b, other, normal) >= 0 && turning(b, c, other, normal) >= 0 &&
            turning(c, a, other, normal) >= 0 && !glms_vec3_eqv(other, a) &&
            !glms_vec3_eqv(other, b) && !glms_vec3_eqv(other, c))
            return false;
    }
    return true;
}

/* Adds the polygon moved by `offset`, facing `normal`, which is its own or the opposite. */
static void add_face(KzBuilder *builder, const vec3s *corners, int count, vec3s offset,
                     vec3s normal)
{
    vec3s up = fabsf(normal.y) > 0.999f ? kz_vec3(0, 0, -normal.y) : kz_vec3(0, 1, 0);
    vec3s right = glms_vec3_normalize(glms_vec3_cross(up, normal));
    vec3s down = glms_vec3_cross(right, normal);
    bool reversed = glms_vec3_dot(polygon_normal(corners, count), normal) < 0;
    uint16_t ring[KZ_BUILDER_MAX_SIDES];
    uint32_t first = builder->positions.count;
    for (int i = 0; i < count; i++) {
        vec2s uv = kz_vec2(glms_vec3_dot(corners[i], right), glms_vec3_dot(corners[i], down));
        kz_builder_vertex(builder, glms_vec3_add(corners[i], offset), normal, uv);
        ring[i] = (uint16_t)(reversed ? count - 1 - i : i);
    }
    /* Cut off ears. When a whole lap finds none, what is left has no area. */
    for (int at = 0, misses = 0; count >= 3 && misses < count; at = (at + 1) % count) {
        if (!is_ear(corners, ring, count, at, normal)) {
            misses++;
            continue;
        }
        kz_builder_triangle(builder, first + ring[(at + count - 1) % count], first + ring[at],
                            first + ring[(at + 1) % count]);
        count--;
        for (int i = at; i < count; i++) ring[i] = ring[i + 1];
        misses = 0;
    }
}

static bool check_polygon(KzBuilder *builder, const vec3s *corners, int count)
{
    return kz_builder_check(builder, corners && count >= 3 && count <= KZ_BUILDER_MAX_SIDES,
                            "a polygon needs from 3 to 1024 corners");
}

void kz_builder_polygon(KzBuilder *builder, const vec3s *corners, int count)
{
    if (!check_polygon(builder, corners, count)) return;
    add_face(builder, corners, count, kz_vec3(0, 0, 0), polygon_normal(corners, count));
}

void kz_builder_prism(KzBuilder *builder, const vec3s *corners, int count, vec3s offset)
{
    if (!check_polygon(builder, corners, count)) return;
    vec3s normal = polygon_normal(corners, count);
    bool reversed = glms_vec3_dot(normal, offset) < 0;
    if (reversed) normal = glms_vec3_negate(normal);
    add_face(builder, corners, count, offset, normal);
    add_face(builder, corners, count, kz_vec3(0, 0, 0), glms_vec3_negate(normal));
    for (int i = 0; i < count; i++) {
        vec3s a = corners[(i + reversed) % count], b = corners[(i + !reversed) % count];
        vec3s side[4] = {a, b, glms_vec3_add(b, offset), glms_vec3_add(a, offset)};
        kz_builder_quad(builder, side, NULL);
    }
}
