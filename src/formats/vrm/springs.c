/* VRMC_springBone with its extended colliders, and VRM 0.x's secondary animation. */
#include "formats/lineage.h"
#include "formats/vrm/reader.h"

#define LAST_BONE_LENGTH 0.07f /* Metres. VRM 0.x gives this tail to a bone with no child. */

/* Some of a list of colliders' numbers. */
typedef struct Group {
    int *colliders;
    int count;
} Group;

typedef struct Reader {
    KzGltf *gltf;
    KzVrmRig *rig;
    Group *groups;
    int group_count;
    bool *has_spring;                /* For each node. */
    int *first_child, *next_sibling; /* For each node, in the file's order. Only for 0.x. */
} Reader;

static bool start(Reader *reader, const json_t *groups, size_t collider_count)
{
    KzGltf *gltf = reader->gltf;
    int nodes = gltf->model->node_count;
    if (collider_count > KZ_VRM_MAX_ITEMS)
        kz_gltf_refuse(gltf, KZ_ERROR_LIMIT, "there are %zu colliders, and the limit is %d",
                       collider_count, KZ_VRM_MAX_ITEMS);
    reader->group_count = (int)json_array_size(groups);
    reader->groups = kz_gltf_scratch(gltf, reader->group_count, sizeof(Group));
    reader->has_spring = kz_gltf_scratch(gltf, nodes, sizeof(bool));
    reader->rig->colliders = kz_gltf_alloc(gltf, collider_count, sizeof(KzColliderData));
    reader->rig->springs = kz_gltf_alloc(gltf, nodes < KZ_VRM_MAX_ITEMS ? nodes : KZ_VRM_MAX_ITEMS,
                                         sizeof(KzSpringData));
    return !gltf->failed;
}

/* What the joints of one chain share: its centre, and each collider of its groups once. */
static KzSpringData read_chain(Reader *reader, const json_t *json)
{
    KzGltf *gltf = reader->gltf;
    json_t *groups = kz_vrm_list(gltf, json, "colliderGroups");
    KzSpringData spring = {.center = kz_vrm_node(gltf, json, "center")};
    bool *is_listed = kz_gltf_scratch(gltf, reader->rig->collider_count, sizeof(bool));
    bool *is_taken = kz_gltf_scratch(gltf, reader->group_count, sizeof(bool));
    for (size_t i = 0; i < json_array_size(groups); i++) {
        int index =
            kz_vrm_link(gltf, json_array_get(groups, i), reader->group_count, "collider group");
        if (index < 0 || is_taken[index]) continue;
        is_taken[index] = true;
        Group group = reader->groups[index];
        for (int member = 0; member < group.count; member++) {
            spring.collider_count += !is_listed[group.colliders[member]];
            is_listed[group.colliders[member]] = true;
        }
    }
    int *colliders = kz_gltf_alloc(gltf, spring.collider_count, sizeof(int));
    for (int i = 0, count = 0; colliders && i < reader->rig->collider_count; i++)
        if (is_listed[i]) colliders[count++] = i;
    spring.colliders = colliders;
    return spring;
}

static void read_forces(KzGltf *gltf, const json_t *json, vec3s down, KzSpringData *spring)
{
    spring->gravity = glms_vec3_scale(down, kz_gltf_number(gltf, json, "gravityPower", 0));
    spring->drag = glm_clamp_zo(kz_gltf_number(gltf, json, "dragForce", 0.5f));
    spring->radius = fmaxf(kz_gltf_number(gltf, json, "hitRadius", 0), 0);
}

static void add_spring(Reader *reader, KzSpringData spring)
{
    KzVrmRig *rig = reader->rig;
    if (reader->has_spring[spring.node]) return;
    reader->has_spring[spring.node] = true;
    if (rig->spring_count == KZ_VRM_MAX_ITEMS)
        kz_gltf_refuse(reader->gltf, KZ_ERROR_LIMIT, "there are more than %d spring joints",
                       KZ_VRM_MAX_ITEMS);
    else if (isnormal(glms_vec3_norm2(spring.tail)))
        rig->springs[rig->spring_count++] = spring;
}

/* VRM 1.0 */

static bool read_collider1(KzGltf *gltf, const json_t *json, KzColliderData *collider)
{
    const vec3s zero = glms_vec3_zero();
    json_t *extended = kz_gltf_extension(gltf, json, "VRMC_springBone_extended_collider");
    json_t *shapes =
        kz_gltf_object(gltf, kz_gltf_field(extended, "shape") ? extended : json, "shape");
    json_t *capsule = kz_gltf_object(gltf, shapes, "capsule");
    json_t *plane = kz_gltf_object(gltf, shapes, "plane");
    json_t *shape = capsule ? capsule : plane ? plane : kz_gltf_object(gltf, shapes, "sphere");
    collider->node = kz_vrm_node(gltf, json, "node");
    collider->start = kz_vrm_vector(gltf, shape, "offset", zero);
    collider->end = capsule ? kz_vrm_vector(gltf, shape, "tail", zero) : collider->start;
    collider->radius = fmaxf(kz_gltf_number(gltf, shape, "radius", 0), 0);
    collider->holds_inside = kz_gltf_flag(gltf, shape, "inside");
    collider->is_plane = shape == plane;
    collider->normal = glms_vec3_normalize(kz_vrm_vector(gltf, plane, "normal", kz_vec3(0, 0, 1)));
    return shape && collider->node >= 0;
}

static void read_colliders1(Reader *reader, const json_t *colliders, const json_t *groups)
{
    KzGltf *gltf = reader->gltf;
    KzVrmRig *rig = reader->rig;
    int count = (int)json_array_size(colliders), *kept = kz_gltf_scratch(gltf, count, sizeof(int));
    for (int i = 0; kept && i < count; i++) {
        gltf->place = (KzGltfPlace){"collider", i};
        KzColliderData *collider = &rig->colliders[rig->collider_count];
        kept[i] = read_collider1(gltf, json_array_get(colliders, i), collider)
                      ? rig->collider_count++
                      : -1;
    }
    for (int i = 0; i < reader->group_count; i++) {
        gltf->place = (KzGltfPlace){"collider group", i};
        json_t *members = kz_vrm_list(gltf, json_array_get(groups, i), "colliders");
        Group *group = &reader->groups[i];
        group->colliders = kz_gltf_scratch(gltf, json_array_size(members), sizeof(int));
        for (size_t member = 0; member < json_array_size(members); member++) {
            int index = kz_vrm_link(gltf, json_array_get(members, member), count, "collider");
            if (kept && index >= 0 && kept[index] >= 0)
                group->colliders[group->count++] = kept[index];
        }
    }
}

static void read_chain1(Reader *reader, const json_t *json)
{
    KzGltf *gltf = reader->gltf;
    KzModelData *model = gltf->model;
    json_t *joints = kz_vrm_list(gltf, json, "joints");
    KzSpringData spring = read_chain(reader, json);
    for (size_t i = 0; i + 1 < json_array_size(joints); i++) {
        json_t *joint = json_array_get(joints, i);
        int tail = kz_vrm_node(gltf, json_array_get(joints, i + 1), "node");
        spring.node = kz_vrm_node(gltf, joint, "node");
        if (spring.node < 0 || tail < 0 || reader->has_spring[spring.node]) continue;
        if (!kz_lineage_is_below(model, tail, spring.node)) {
            kz_model_warn(model, "spring %d: node %d is not below node %d", gltf->place.index, tail,
                          spring.node);
            continue;
        }
        KzAffine below = kz_lineage_matrix(model, model->rest, tail, spring.node);
        spring.tail = kz_affine_column(&below, 3);
        spring.stiffness = kz_gltf_number(gltf, joint, "stiffness", 1);
        read_forces(gltf, joint, kz_vrm_vector(gltf, joint, "gravityDir", kz_vec3(0, -1, 0)),
                    &spring);
        add_spring(reader, spring);
    }
}

void kz_vrm1_read_springs(KzGltf *gltf, KzVrmRig *rig)
{
    json_t *json = kz_gltf_extension(gltf, gltf->root, "VRMC_springBone");
    json_t *colliders = kz_vrm_list(gltf, json, "colliders");
    json_t *groups = kz_vrm_list(gltf, json, "colliderGroups");
    json_t *chains = kz_vrm_list(gltf, json, "springs");
    Reader reader = {gltf, rig};
    if (!json || !start(&reader, groups, json_array_size(colliders))) return;
    read_colliders1(&reader, colliders, groups);
    for (size_t i = 0; i < json_array_size(chains) && !gltf->failed; i++) {
        gltf->place = (KzGltfPlace){"spring", (int)i};
        read_chain1(&reader, json_array_get(chains, i));
    }
}

/* VRM 0.x */

static void read_group0(Reader *reader, const json_t *json, Group *group)
{
    KzGltf *gltf = reader->gltf;
    KzVrmRig *rig = reader->rig;
    json_t *spheres = kz_vrm_list(gltf, json, "colliders");
    group->colliders = kz_gltf_scratch(gltf, json_array_size(spheres), sizeof(int));
    int node = kz_vrm_node(gltf, json, "node");
    for (size_t i = 0; node >= 0 && i < json_array_size(spheres); i++) {
        json_t *sphere = json_array_get(spheres, i);
        vec3s offset = kz_vrm0_vector(gltf, sphere, "offset", glms_vec3_zero());
        float radius = fmaxf(kz_gltf_number(gltf, sphere, "radius", 0), 0);
        group->colliders[group->count++] = rig->collider_count;
        rig->colliders[rig->collider_count++] = (KzColliderData){node, offset, offset, radius};
    }
}

static void list_children(Reader *reader)
{
    KzGltf *gltf = reader->gltf;
    int count = gltf->model->node_count;
    reader->first_child = kz_gltf_scratch(gltf, count, sizeof(int));
    reader->next_sibling = kz_gltf_scratch(gltf, count, sizeof(int));
    for (int node = 0; node < count && !gltf->failed; node++) {
        json_t *children = kz_gltf_field(kz_gltf_enter(gltf, "nodes", "node", node), "children");
        int next = -1;
        for (size_t i = json_array_size(children); i-- > 0;) {
            int child = (int)json_number_value(json_array_get(children, i));
            reader->next_sibling[child] = next;
            next = child;
        }
        reader->first_child[node] = next;
    }
}

/* A bone with no child carries on the way that it came from its parent. */
static vec3s find_tail0(const Reader *reader, int node)
{
    const KzTransform *rest = reader->gltf->model->rest;
    if (reader->first_child[node] >= 0) return rest[reader->first_child[node]].position;
    vec3s onward = glms_quat_rotatev(glms_quat_conjugate(rest[node].rotation), rest[node].position);
    return glms_vec3_scale_as(onward, LAST_BONE_LENGTH);
}

/* Every node from `root` down swings. One that is met again, as in a cycle, ends the walk. */
static void add_tree(Reader *reader, int root, KzSpringData spring)
{
    const KzNodeData *nodes = reader->gltf->model->nodes;
    for (int node = root, steps = 0; steps < KZ_VRM_MAX_ITEMS; steps++) {
        bool is_new = !reader->has_spring[node];
        spring.node = node;
        spring.tail = find_tail0(reader, node);
        add_spring(reader, spring);
        if (is_new && reader->first_child[node] >= 0) {
            node = reader->first_child[node];
            continue;
        }
        while (node != root && reader->next_sibling[node] < 0) node = nodes[node].parent;
        if (node == root) return;
        node = reader->next_sibling[node];
    }
}

static void read_chain0(Reader *reader, const json_t *json)
{
    KzGltf *gltf = reader->gltf;
    json_t *roots = kz_vrm_list(gltf, json, "bones");
    KzSpringData spring = read_chain(reader, json);
    spring.stiffness = kz_gltf_number(gltf, json, "stiffiness", 1); /* The format's spelling. */
    read_forces(gltf, json, kz_vrm0_vector(gltf, json, "gravityDir", kz_vec3(0, -1, 0)), &spring);
    for (size_t i = 0; i < json_array_size(roots); i++) {
        int root = kz_vrm_link(gltf, json_array_get(roots, i), gltf->model->node_count, "node");
        if (root >= 0) add_tree(reader, root, spring);
    }
}

void kz_vrm0_read_springs(KzGltf *gltf, const json_t *vrm, KzVrmRig *rig)
{
    json_t *json = kz_gltf_object(gltf, vrm, "secondaryAnimation");
    json_t *groups = kz_vrm_list(gltf, json, "colliderGroups");
    json_t *chains = kz_vrm_list(gltf, json, "boneGroups");
    size_t collider_count = 0;
    for (size_t i = 0; i < json_array_size(groups); i++)
        collider_count +=
            json_array_size(kz_vrm_list(gltf, json_array_get(groups, i), "colliders"));
    Reader reader = {gltf, rig};
    if (!json || !start(&reader, groups, collider_count)) return;
    list_children(&reader);
    for (int i = 0; i < reader.group_count; i++) {
        gltf->place = (KzGltfPlace){"collider group", i};
        read_group0(&reader, json_array_get(groups, i), &reader.groups[i]);
    }
    for (size_t i = 0; i < json_array_size(chains) && !gltf->failed; i++) {
        gltf->place = (KzGltfPlace){"spring", (int)i};
        read_chain0(&reader, json_array_get(chains, i));
    }
}
