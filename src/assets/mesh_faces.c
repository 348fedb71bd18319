/* Finds the largest faces of a mesh: all that it needs to hide what is behind it. */
#include "assets/mesh.h"

enum { MOST_TRIANGLES = 48 }; /* Of one level. */

static const float LEAST_SHARE = 1 / 80.0f; /* Of the largest side of the mesh's bounds. */

typedef struct Triangle {
    vec3s corners[3];
    vec3s normal; /* As long as twice its area. */
    float area;   /* 0 once it is part of a face. */
} Triangle;

/* Largest first. Returns how many there are. */
static int find_largest(const KzMeshData *data, KzMeshLevel level, float least, Triangle *largest)
{
    int count = 0;
    for (uint32_t i = 0; i + 2 < level.index_count; i += 3) {
        Triangle triangle;
        for (int k = 0; k < 3; k++)
            triangle.corners[k] = data->positions[data->indices[level.first_index + i + k]];
        triangle.normal = glms_vec3_cross(glms_vec3_sub(triangle.corners[1], triangle.corners[0]),
                                          glms_vec3_sub(triangle.corners[2], triangle.corners[0]));
        triangle.area = glms_vec3_norm(triangle.normal) / 2;
        if (!(triangle.area > least)) continue;
        int at = count < MOST_TRIANGLES ? count++ : count - 1;
        for (; at > 0 && largest[at - 1].area < triangle.area; at--) largest[at] = largest[at - 1];
        largest[at] = triangle;
        if (count == MOST_TRIANGLES) least = largest[count - 1].area;
    }
    return count;
}

static bool is_flat_and_convex(const KzMeshFace *face, vec3s normal)
{
    const float rounding = 1e-5f;
    normal = glms_vec3_normalize(normal);
    for (int i = 0; i < 4; i++) {
        vec3s side = glms_vec3_sub(face->corners[(i + 1) % 4], face->corners[i]);
        vec3s next = glms_vec3_sub(face->corners[(i + 2) % 4], face->corners[(i + 1) % 4]);
        if (fabsf(glms_vec3_dot(side, normal)) > rounding * glms_vec3_norm(side) ||
            !(glms_vec3_dot(glms_vec3_cross(side, next), normal) > 0))
            return false;
    }
    return true;
}

/* Two triangles that are drawn apart would leave a crack, so those that make a quad are joined. */
static bool join(const Triangle *a, const Triangle *b, KzMeshFace *face)
{
    for (int i = 0; i < 9; i++) {
        vec3s from = a->corners[i / 3], to = a->corners[(i / 3 + 1) % 3];
        if (!glms_vec3_eqv(to, b->corners[i % 3]) || !glms_vec3_eqv(from, b->corners[(i + 1) % 3]))
            continue;
        KzMeshFace quad = {{to, a->corners[(i / 3 + 2) % 3], from, b->corners[(i + 2) % 3]}};
        if (!is_flat_and_convex(&quad, a->normal)) return false;
        *face = quad;
        return true;
    }
    return false;
}

static void add_level(KzMesh *mesh, const KzMeshData *data, KzMeshLevel level, float least)
{
    Triangle largest[MOST_TRIANGLES];
    int count = find_largest(data, level, least, largest);
    for (int i = 0; i < count; i++) {
        const vec3s *corners = largest[i].corners;
        if (largest[i].area == 0) continue;
        KzMeshFace face = {{corners[0], corners[1], corners[2], corners[2]}};
        for (int k = i + 1; k < count; k++) {
            if (largest[k].area == 0 || !join(&largest[i], &largest[k], &face)) continue;
            largest[k].area = 0;
            break;
        }
        face.side = sqrtf(2 * largest[i].area);
        *KZ_PUSH(mesh->faces) = face;
    }
}

void kz_mesh_find_faces(KzMesh *mesh, const KzMeshData *data)
{
    if (data->primitive != KZ_PRIMITIVE_TRIANGLES || data->joints || data->morph_count) return;
    vec3s size = kz_box_size(mesh->bounds);
    float least = LEAST_SHARE * fmaxf(size.x * size.y, size.z * fmaxf(size.x, size.y));
    for (uint32_t i = 0; i < mesh->level_count; i++) {
        add_level(mesh, data, mesh->levels[i], least);
        mesh->first_faces[i + 1] = mesh->faces.count;
    }
}
