/* A level's nodes as static bodies. A body cannot be scaled, so a shape is a mesh with its node's
 * scale, mirror and shear applied, and is shared by the nodes that agree in those. */
#include "anim/pose.h"
#include "core/memory.h"
#include "core/text.h"
#include "logic/level.h"

#include <kaze/hash.h>

#include <string.h>

#define LEAST_THICKNESS 0.01f /* Metres, of the box around something flat. */

enum { MAX_TRIANGLES = 1 << 23 }; /* In all of a level's shapes. */

typedef enum Collision { MESH, BOX, HULL, TRIGGER, NONE } Collision;

/* It has no padding, and is compared as bytes. */
typedef struct ShapeKey {
    int mesh, collision;
    float stretch[3][3]; /* Rounded, so that a rotation's rounding does not tell copies apart. */
} ShapeKey;

typedef struct Shape {
    ShapeKey key;
    bool is_made;
    KzShapeId id; /* Zero if there was nothing to collide with. */
    vec3s center;
} Shape;

typedef struct Builder {
    KzLevel *level;
    const KzLevelDesc *desc;
    KzProperties *collisions, *frictions, *layers; /* For each node. */
    bool *has_children;
    Shape *table; /* Open addressing. */
    size_t table_size;
    KZ_ARRAY(vec3s) points;
    KZ_ARRAY(uint32_t) indices;
    size_t triangle_count;
} Builder;

static ShapeKey make_key(int mesh, Collision collision, const KzAffine *stretch)
{
    const int bits = 14;
    float largest = 0;
    for (int i = 0; i < 9; i++) largest = fmaxf(largest, fabsf(stretch->rows[i / 3][i % 3]));
    int exponent;
    /* Round scales such as 1 and 2 must not lie where the exponent changes. */
    frexpf(largest * 1.1f, &exponent);
    ShapeKey key = {mesh, collision};
    for (int i = 0; i < 9; i++) {
        long steps = lroundf(ldexpf(stretch->rows[i / 3][i % 3], bits - exponent));
        key.stretch[i / 3][i % 3] = ldexpf((float)steps, exponent - bits);
    }
    return key;
}

static Shape *find_shape(const Builder *builder, const ShapeKey *key)
{
    for (uint64_t at = kz_hash_bytes(0, key, sizeof *key);; at++) {
        Shape *shape = &builder->table[at % builder->table_size];
        /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the floats are never -0. */
        if (!shape->is_made || memcmp(&shape->key, key, sizeof *key) == 0) return shape;
    }
}

/* A node with no mesh is a cube from -1 to 1, as Blender shows an empty. */
static void gather_triangles(Builder *builder, int mesh, const KzAffine *stretch)
{
    const KzModelData *model = builder->level->model;
    builder->points.count = builder->indices.count = 0;
    for (int i = 0; mesh < 0 && i < 8; i++)
        *KZ_PUSH(builder->points) =
            kz_affine_point(stretch, kz_vec3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1));
    for (int i = 0; mesh >= 0 && i < model->meshes[mesh].surface_count; i++) {
        const KzMeshData *data = &model->shapes[model->meshes[mesh].surfaces[i].shape].mesh;
        if (data->primitive != KZ_PRIMITIVE_TRIANGLES) continue;
        builder->triangle_count += data->index_count / 3;
        if (builder->triangle_count > MAX_TRIANGLES) return;
        for (uint32_t index = 0; index < data->index_count; index++)
            *KZ_PUSH(builder->indices) = builder->points.count + data->indices[index];
        for (uint32_t vertex = 0; vertex < data->vertex_count; vertex++)
            *KZ_PUSH(builder->points) = kz_affine_point(stretch, data->positions[vertex]);
    }
}

static bool make_shape(Builder *builder, Shape *shape, const KzAffine *stretch, KzError *err)
{
    KzPhysics *physics = builder->desc->physics;
    Collision collision = shape->key.collision;
    gather_triangles(builder, shape->key.mesh, stretch);
    if (builder->triangle_count > MAX_TRIANGLES)
        return kz_error_set(err, KZ_ERROR_LIMIT, NULL, "the level collides with over %d triangles",
                            MAX_TRIANGLES);
    if (!builder->points.count) return true;
    KzShapeDesc desc = {.kind = collision == MESH ? KZ_SHAPE_MESH : KZ_SHAPE_HULL,
                        .points = builder->points.items,
                        .point_count = builder->points.count,
                        .indices = builder->indices.items,
                        .index_count = builder->indices.count};
    if (collision != BOX) shape->id = kz_shape_create(physics, &desc, err);
    /* A box also stands in for a hull with no volume. */
    if (!shape->id.generation && collision != MESH) {
        KzBox box = kz_box_empty();
        for (uint32_t i = 0; i < desc.point_count; i++) box = kz_box_add_point(box, desc.points[i]);
        vec3s size = glms_vec3_maxv(kz_box_size(box), glms_vec3_broadcast(LEAST_THICKNESS));
        shape->center = kz_box_center(box);
        shape->id = kz_shape_create(physics, &(KzShapeDesc){.size = size}, err);
    }
    builder->level->facts.shapes++;
    return shape->id.generation != 0;
}

static bool choose_collision(const Builder *builder, int node, Collision *collision, KzError *err)
{
    static const char *const names[] = {"mesh", "box", "hull", "trigger", "none"};
    const KzModelData *model = builder->level->model;
    KzProperties property = builder->collisions[node];
    const char *text = kz_properties_text(property, "collision", "mesh");
    /* True and false will do as well. */
    if (kz_properties_bool(property, "collision", false)) text = "mesh";
    if (!kz_properties_bool(property, "collision", true)) text = "none";
    *collision = MESH;
    while (*collision < NONE && !kz_text_same_letters(text, names[*collision])) ++*collision;
    if (!kz_text_same_letters(text, names[*collision]))
        return kz_error_set(err, KZ_ERROR_FORMAT, NULL,
                            "its collision is \"%s\", not mesh, box, hull, trigger or none", text);

    /* An empty is a volume only if it asks to be, and is not just passing the word on. */
    const KzNodeData *data = &model->nodes[node];
    bool is_volume = *collision != MESH && !builder->has_children[node] &&
                     kz_properties_find(kz_extras_of(model, node), "collision");
    if (!data->shown || data->skin >= 0 || (data->mesh < 0 && !is_volume)) *collision = NONE;
    return true;
}

static bool add_body(Builder *builder, int node, KzBodyDesc *desc, KzError *err)
{
    KzLevel *level = builder->level;
    desc->friction = kz_properties_number(builder->frictions[node], "friction", 0);
    desc->no_friction = !kz_properties_bool(builder->frictions[node], "friction", true);
    const KzProperty *layers = builder->layers[node].items;
    bool has_layers = layers && layers->number >= 1 && layers->number <= UINT32_MAX;
    desc->layers = has_layers ? (uint32_t)layers->number : builder->desc->layers;
    desc->user_data = builder->desc->user_data;
    KzBodyId body = level->bodies[node] = kz_body_create(level->physics, desc, err);
    if (!body.generation) return false;
    while (level->body_nodes.count <= body.index) *KZ_PUSH(level->body_nodes) = -1;
    level->body_nodes.items[body.index] = node;
    level->facts.bodies++;
    return true;
}

static bool add_node(Builder *builder, int node, KzError *err)
{
    Collision collision;
    if (!choose_collision(builder, node, &collision, err)) return false;
    const KzAffine *matrix = &kz_pose_matrices(builder->level->rest)[node];
    KzTransform place = kz_affine_to_transform(matrix);
    if (collision == NONE || glms_vec3_eq(place.scale, 0)) return true;

    KzTransform unturn = {.rotation = glms_quat_conjugate(place.rotation),
                          .scale = glms_vec3_one()};
    KzAffine unturn_matrix = kz_affine_from_transform(&unturn);
    KzAffine stretch = kz_affine_multiply(&unturn_matrix, matrix);
    for (int row = 0; row < 3; row++) stretch.rows[row][3] = 0;
    ShapeKey key = make_key(builder->level->model->nodes[node].mesh, collision, &stretch);
    Shape *shape = find_shape(builder, &key);
    if (!shape->is_made) {
        *shape = (Shape){.key = key, .is_made = true};
        if (!make_shape(builder, shape, &stretch, err)) return false;
    }
    KzBodyDesc desc = {
        .shape = shape->id,
        .position = glms_vec3_add(place.position, glms_quat_rotatev(place.rotation, shape->center)),
        .rotation = place.rotation,
        .trigger = collision == TRIGGER};
    return !shape->id.generation || add_body(builder, node, &desc, err);
}

static void free_builder(Builder *builder)
{
    for (size_t i = 0; i < builder->table_size; i++)
        kz_shape_release(builder->level->physics, builder->table[i].id);
    free(builder->table);
    free(builder->collisions);
    free(builder->frictions);
    free(builder->layers);
    free(builder->has_children);
    KZ_FREE(builder->points);
    KZ_FREE(builder->indices);
}

bool kz_level_create_bodies(KzLevel *level, const KzLevelDesc *desc, KzError *err)
{
    const KzModelData *model = level->model;
    size_t table_size = 2 * (size_t)model->node_count + 1;
    Builder builder = {.level = level,
                       .desc = desc,
                       .collisions = kz_extras_inherit(model, "collision"),
                       .frictions = kz_extras_inherit(model, "friction"),
                       .layers = kz_extras_inherit(model, "layers"),
                       .has_children = kz_alloc(model->node_count, sizeof(bool)),
                       .table = kz_alloc(table_size, sizeof(Shape)),
                       .table_size = table_size};
    for (int node = 0; node < model->node_count; node++)
        if (model->nodes[node].parent >= 0) builder.has_children[model->nodes[node].parent] = true;
    KzError fault = {0};
    int node = 0;
    while (node < model->node_count && add_node(&builder, node, &fault)) node++;
    free_builder(&builder);
    if (node == model->node_count) return true;
    return kz_error_set(err, fault.code == KZ_ERROR_LIMIT ? KZ_ERROR_LIMIT : KZ_ERROR_FORMAT,
                        desc->path, "node %d, \"%s\": %s", node, model->nodes[node].name,
                        fault.cause);
}
