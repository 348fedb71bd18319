/* One primitive's geometry. Primitives often share one long list of vertices, so each keeps only
 * those that its indices use. */
#include "formats/gltf/reader.h"

#include <kaze/color.h>

#include <float.h>
#include <stdio.h>
#include <string.h>

typedef enum Mode {
    POINTS,
    LINES,
    LINE_LOOP,
    LINE_STRIP,
    TRIANGLES,
    TRIANGLE_STRIP,
    TRIANGLE_FAN
} Mode;

enum { INFLUENCES = 4 }; /* Joints that move one vertex. */

typedef struct Shape {
    KzGltf *gltf;
    uint32_t vertex_count; /* In the file. */
    KzGltfPicks used;
    KzMeshData *mesh;
} Shape;

typedef void *Allocator(KzGltf *gltf, size_t count, size_t size);

/* Indices */

/* How many indices a plain list of points, lines or triangles has, for `count` in the file. */
static uint32_t list_length(Mode mode, uint32_t count)
{
    switch (mode) {
    case POINTS: return count;
    case LINES: return count / 2 * 2;
    case LINE_LOOP: return count < 2 ? 0 : count * 2;
    case LINE_STRIP: return count < 2 ? 0 : (count - 1) * 2;
    case TRIANGLES: return count / 3 * 3;
    default: return count < 3 ? 0 : (count - 2) * 3;
    }
}

/* Which of the file's `count` indices comes at `place` in that list. */
static uint32_t list_source(Mode mode, uint32_t count, uint32_t place)
{
    uint32_t triangle = place / 3, corner = place % 3;
    switch (mode) {
    case LINE_LOOP:
    case LINE_STRIP: return (place + 1) / 2 % count;
    case TRIANGLE_STRIP: return triangle + (triangle % 2 && corner ? 3 - corner : corner);
    case TRIANGLE_FAN: return corner == 2 ? 0 : triangle + corner + 1;
    default: return place;
    }
}

/* Finds the vertices that are used, and renumbers the indices to count only those. */
static bool pick_vertices(Shape *shape, uint32_t *indices, uint32_t count)
{
    uint32_t low = UINT32_MAX, high = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (indices[i] < low) low = indices[i];
        if (indices[i] > high) high = indices[i];
    }
    if (high >= shape->vertex_count)
        return kz_gltf_fail(shape->gltf, "an index names vertex %u, but there are %u", high,
                            shape->vertex_count);
    uint32_t span = high - low + 1, used_count = 0;
    uint32_t *renumbered = kz_gltf_scratch(shape->gltf, span, sizeof *renumbered);
    uint32_t *used = kz_gltf_scratch(shape->gltf, span, sizeof *used);
    if (!renumbered || !used) return false;
    for (uint32_t i = 0; i < count; i++) renumbered[indices[i] - low] = 1;
    for (uint32_t i = 0; i < span; i++) {
        if (!renumbered[i]) continue;
        renumbered[i] = used_count;
        used[used_count++] = low + i;
    }
    for (uint32_t i = 0; i < count; i++) indices[i] = renumbered[indices[i] - low];
    shape->used = (KzGltfPicks){used_count, used};
    return true;
}

static bool read_indices(Shape *shape, const json_t *primitive)
{
    KzGltf *gltf = shape->gltf;
    int mode = kz_gltf_integer(gltf, primitive, "mode", TRIANGLES);
    if (mode > TRIANGLE_FAN) return kz_gltf_fail(gltf, "glTF has no primitive mode %d", mode);
    int index = kz_gltf_index(gltf, primitive, "indices", "accessors");
    uint32_t count = shape->vertex_count, *written = NULL;
    KzGltfAccessor accessor;
    if (index >= 0 && kz_gltf_accessor(gltf, index, &accessor)) {
        count = accessor.count;
        written = kz_gltf_integers(gltf, &accessor);
    }

    uint32_t length = list_length(mode, count);
    uint32_t *indices = length ? kz_gltf_alloc(gltf, length, sizeof *indices) : NULL;
    if (!indices) return false;
    for (uint32_t i = 0; i < length; i++) {
        uint32_t source = list_source(mode, count, i);
        indices[i] = written ? written[source] : source;
    }
    shape->mesh->primitive = mode >= TRIANGLES ? KZ_PRIMITIVE_TRIANGLES
                             : mode >= LINES   ? KZ_PRIMITIVE_LINES
                                               : KZ_PRIMITIVE_POINTS;
    shape->mesh->indices = indices;
    shape->mesh->index_count = length;
    return pick_vertices(shape, indices, length);
}

/* Attributes */

static bool open_attribute(Shape *shape, const json_t *attributes, const char *name,
                           KzGltfAccessor *accessor)
{
    int index = kz_gltf_index(shape->gltf, attributes, name, "accessors");
    if (index < 0 || !kz_gltf_accessor(shape->gltf, index, accessor)) return false;
    accessor->forgiving = shape->gltf->is_vrm && strcmp(name, "POSITION") != 0;
    return true;
}

/* `width` floats for each used vertex. NULL if the attribute is absent, or on failure. */
static void *read_attribute(Shape *shape, const json_t *attributes, const char *name, int width,
                            Allocator *allocate)
{
    KzGltfAccessor accessor;
    if (!open_attribute(shape, attributes, name, &accessor) ||
        !kz_gltf_expect(shape->gltf, &accessor, name, width, shape->vertex_count))
        return NULL;
    float *values = allocate(shape->gltf, shape->used.count, width * sizeof(float));
    return kz_gltf_floats(shape->gltf, &accessor, shape->used, values) ? values : NULL;
}

static const vec3s *read_normals(Shape *shape, const json_t *attributes)
{
    vec3s *normals = read_attribute(shape, attributes, "NORMAL", 3, kz_gltf_alloc);
    for (uint32_t i = 0; normals && i < shape->used.count; i++) {
        float length = glms_vec3_norm(normals[i]);
        normals[i] =
            length > FLT_EPSILON ? glms_vec3_scale(normals[i], 1 / length) : kz_vec3(0, 1, 0);
    }
    return normals;
}

static const uint8_t *read_colors(Shape *shape, const json_t *attributes)
{
    KzGltfAccessor accessor;
    if (!open_attribute(shape, attributes, "COLOR_0", &accessor)) return NULL;
    int width = accessor.width == 3 ? 3 : 4;
    const float *linear = read_attribute(shape, attributes, "COLOR_0", width, kz_gltf_scratch);
    uint8_t *colors = kz_gltf_alloc(shape->gltf, shape->used.count, 4);
    if (!linear || !colors) return NULL;
    for (size_t i = 0; i < shape->used.count; i++, linear += width) {
        vec3s rgb = kz_vec3(linear[0], linear[1], linear[2]);
        kz_color_to_bytes(kz_color_from_linear(rgb, width == 4 ? linear[3] : 1), colors + 4 * i);
    }
    return colors;
}

/* Skinning */

/* Adds an influence to a vertex's own, which are kept heaviest first. */
static void keep_heaviest(uint16_t *joints, float *weights, uint16_t joint, float weight)
{
    int slot = INFLUENCES - 1;
    if (weight <= weights[slot]) return;
    for (; slot > 0 && weight > weights[slot - 1]; slot--) {
        joints[slot] = joints[slot - 1];
        weights[slot] = weights[slot - 1];
    }
    joints[slot] = joint;
    weights[slot] = weight;
}

/* Merges JOINTS_n and WEIGHTS_n in. Returns false if there is no such set. */
static bool add_influences(Shape *shape, const json_t *attributes, int set, uint16_t *joints,
                           float *weights)
{
    char name[32];
    snprintf(name, sizeof name, "JOINTS_%d", set);
    const float *set_joints = read_attribute(shape, attributes, name, INFLUENCES, kz_gltf_scratch);
    snprintf(name, sizeof name, "WEIGHTS_%d", set);
    const float *set_weights = read_attribute(shape, attributes, name, INFLUENCES, kz_gltf_scratch);
    if (!set_joints || !set_weights) return false;
    for (size_t i = 0; i < (size_t)shape->used.count * INFLUENCES; i++) {
        size_t first = i - i % INFLUENCES;
        if (set_weights[i] <= 0) continue;
        if (set_joints[i] < 0 || set_joints[i] > UINT16_MAX)
            return kz_gltf_fail(shape->gltf, "a vertex follows joint %g", set_joints[i]);
        keep_heaviest(joints + first, weights + first, (uint16_t)set_joints[i], set_weights[i]);
    }
    return true;
}

static void read_influences(Shape *shape, const json_t *attributes)
{
    if (!kz_gltf_field(attributes, "JOINTS_0")) return;
    uint16_t *joints = kz_gltf_alloc(shape->gltf, shape->used.count, INFLUENCES * sizeof *joints);
    float *weights = kz_gltf_alloc(shape->gltf, shape->used.count, INFLUENCES * sizeof *weights);
    if (!joints || !weights) return;
    int sets = 0;
    while (add_influences(shape, attributes, sets, joints, weights)) sets++;
    if (!sets) kz_gltf_fail(shape->gltf, "it has JOINTS_0 but no WEIGHTS_0");

    for (size_t i = 0; i < shape->used.count; i++) {
        float *own = weights + i * INFLUENCES;
        /* A vertex with no weight follows the skin's first joint. */
        if (own[0] == 0) own[0] = 1;
        float total = own[0] + own[1] + own[2] + own[3];
        for (int slot = 0; slot < INFLUENCES; slot++) own[slot] /= total;
    }
    shape->mesh->joints = joints;
    shape->mesh->weights = weights;
}

bool kz_gltf_read_shape(KzGltf *gltf, const json_t *primitive, KzMeshData *mesh)
{
    Shape shape = {.gltf = gltf, .mesh = mesh};
    json_t *attributes = kz_gltf_object(gltf, primitive, "attributes");
    KzGltfAccessor positions;
    if (!open_attribute(&shape, attributes, "POSITION", &positions)) return false;
    shape.vertex_count = positions.count;
    if (!read_indices(&shape, primitive)) return false;

    mesh->vertex_count = shape.used.count;
    mesh->positions = read_attribute(&shape, attributes, "POSITION", 3, kz_gltf_alloc);
    mesh->normals = read_normals(&shape, attributes);
    if (mesh->normals)
        mesh->tangents = read_attribute(&shape, attributes, "TANGENT", 4, kz_gltf_alloc);
    mesh->uvs = read_attribute(&shape, attributes, "TEXCOORD_0", 2, kz_gltf_alloc);
    mesh->uvs2 = read_attribute(&shape, attributes, "TEXCOORD_1", 2, kz_gltf_alloc);
    mesh->colors = read_colors(&shape, attributes);
    read_influences(&shape, attributes);
    kz_gltf_read_morphs(gltf, primitive, shape.vertex_count, shape.used, mesh);
    return !gltf->failed;
}
