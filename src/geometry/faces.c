/* Shapes with flat faces. */
#include "geometry/builder.h"

#include "core/misuse.h"
#include "geometry/triangulate.h"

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

/* The rim, and then its holes. */
typedef struct Face {
    KzPolygon polygons[KZ_BUILDER_MAX_SIDES / 3];
    int count;
    KzTriangles triangles;
} Face;

static bool cut_face(KzBuilder *builder, const KzPlateDesc *desc, Face *face)
{
    if (!kz_builder_check(builder, desc->hole_count == 0 || (desc->hole_count > 0 && desc->holes),
                          "KzPlateDesc.holes must have hole_count polygons"))
        return false;
    face->count = face->triangles.count = 0;
    for (int room = KZ_BUILDER_MAX_SIDES; face->count <= desc->hole_count;) {
        KzPolygon polygon = face->count ? desc->holes[face->count - 1] : desc->rim;
        if (!kz_builder_check(builder,
                              polygon.corners && polygon.count >= 3 && polygon.count <= room,
                              "a polygon or hole needs 3 corners, and together at most 1024"))
            return false;
        face->polygons[face->count++] = polygon;
        room -= polygon.count;
    }
    return kz_builder_check(
        builder, kz_triangulate(face->polygons, face->count, &face->triangles),
        "a hole must lie inside its rim, and touch neither that nor another hole");
}

/* Adds it moved by `offset`, facing `normal`, which is its own or the opposite. */
static void add_face(KzBuilder *builder, const Face *face, vec3s offset, vec3s normal)
{
    vec3s up = fabsf(normal.y) > 0.999f ? kz_vec3(0, 0, -normal.y) : kz_vec3(0, 1, 0);
    vec3s right = glms_vec3_normalize(glms_vec3_cross(up, normal));
    vec3s down = glms_vec3_cross(right, normal);
    uint32_t first = builder->positions.count;
    for (int polygon = 0; polygon < face->count; polygon++)
        for (int i = 0; i < face->polygons[polygon].count; i++) {
            vec3s corner = face->polygons[polygon].corners[i];
            vec2s uv = kz_vec2(glms_vec3_dot(corner, right), glms_vec3_dot(corner, down));
            kz_builder_vertex(builder, glms_vec3_add(corner, offset), normal, uv);
        }
    bool reversed = glms_vec3_dot(kz_polygon_normal(face->polygons[0]), normal) < 0;
    for (int i = 0; i < face->triangles.count; i++) {
        const uint16_t *at = face->triangles.corners[i];
        kz_builder_triangle(builder, first + at[0], first + at[1 + reversed],
                            first + at[2 - reversed]);
    }
}

static void add_sides(KzBuilder *builder, KzPolygon polygon, vec3s offset, bool face_inward)
{
    bool reversed = (glms_vec3_dot(kz_polygon_normal(polygon), offset) < 0) != face_inward;
    for (int i = 0; i < polygon.count; i++) {
        vec3s a = polygon.corners[(i + reversed) % polygon.count],
              b = polygon.corners[(i + !reversed) % polygon.count];
        vec3s side[4] = {a, b, glms_vec3_add(b, offset), glms_vec3_add(a, offset)};
        kz_builder_quad(builder, side, NULL);
    }
}

void kz_builder_plate(KzBuilder *builder, const KzPlateDesc *desc)
{
    desc = KZ_OR_EMPTY(KzPlateDesc, desc);
    Face face;
    if (!cut_face(builder, desc, &face)) return;
    vec3s normal = kz_polygon_normal(desc->rim);
    if (glms_vec3_dot(normal, desc->offset) < 0) normal = glms_vec3_negate(normal);
    add_face(builder, &face, desc->offset, normal);
    if (glms_vec3_eq(desc->offset, 0)) return;
    add_face(builder, &face, kz_vec3(0, 0, 0), glms_vec3_negate(normal));
    for (int i = 0; i < face.count; i++) add_sides(builder, face.polygons[i], desc->offset, i > 0);
}

void kz_builder_polygon(KzBuilder *builder, const vec3s *corners, int count)
{
    kz_builder_plate(builder, &(KzPlateDesc){{corners, count}});
}

void kz_builder_prism(KzBuilder *builder, const vec3s *corners, int count, vec3s offset)
{
    kz_builder_plate(builder, &(KzPlateDesc){{corners, count}, .offset = offset});
}
