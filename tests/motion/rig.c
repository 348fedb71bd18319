#include "motion/rig.h"

#include "anim/skeleton.h"

typedef struct Part {
    KzBone bone; /* The left one, if it has sides. */
    const char *names[NAMES_NONE];
} Part;

/* In a name, # stands for the side. */
// clang-format off
static const Part parts[] = {
    {KZ_BONE_HIPS, {"hips", "J_Bip_C_Hips", "mixamorig:Hips", "pelvis", "spine", "DEF-spine", "HIPS", "下半身"}},
    {KZ_BONE_SPINE, {"spine", "J_Bip_C_Spine", "mixamorig:Spine", "spine_01", "spine.001", "DEF-spine.001", "Spine", "上半身"}},
    {KZ_BONE_CHEST, {"chest", "J_Bip_C_Chest", "mixamorig:Spine1", "spine_02", "spine.002", "DEF-spine.002", "Chest", "上半身2"}},
    {KZ_BONE_NECK, {"neck", "J_Bip_C_Neck", "mixamorig:Neck", "neck_01", "spine.004", "DEF-spine.004", "Neck", "首"}},
    {KZ_BONE_HEAD, {"head", "J_Bip_C_Head", "mixamorig:Head", "head", "spine.006", "DEF-spine.006", "Head", "頭"}},
    {KZ_BONE_LEFT_UPPER_LEG, {"#UpperLeg", "J_Bip_#_UpperLeg", "mixamorig:#UpLeg", "thigh_#", "thigh.#", "DEF-thigh.#", "Upper Leg.#", "#足"}},
    {KZ_BONE_LEFT_LOWER_LEG, {"#LowerLeg", "J_Bip_#_LowerLeg", "mixamorig:#Leg", "calf_#", "shin.#", "DEF-shin.#", "lower_leg.#", "#ひざ"}},
    {KZ_BONE_LEFT_FOOT, {"#Foot", "J_Bip_#_Foot", "mixamorig:#Foot", "foot_#", "foot.#", "DEF-foot.#", "Foot.#", "#足首"}},
    {KZ_BONE_LEFT_TOES, {"#Toes", "J_Bip_#_ToeBase", "mixamorig:#ToeBase", "ball_#", "toe.#", "DEF-toe.#", "Toes.#", "#つま先"}},
    {KZ_BONE_LEFT_SHOULDER, {"#Shoulder", "J_Bip_#_Shoulder", "mixamorig:#Shoulder", "clavicle_#", "shoulder.#", "DEF-shoulder.#", "Shoulder.#", "#肩"}},
    {KZ_BONE_LEFT_UPPER_ARM, {"#UpperArm", "J_Bip_#_UpperArm", "mixamorig:#Arm", "upperarm_#", "upper_arm.#", "DEF-upper_arm.#", "UpperArm.#", "#腕"}},
    {KZ_BONE_LEFT_LOWER_ARM, {"#LowerArm", "J_Bip_#_LowerArm", "mixamorig:#ForeArm", "lowerarm_#", "forearm.#", "DEF-forearm.#", "LOWER_ARM.#", "#ひじ"}},
    {KZ_BONE_LEFT_HAND, {"#Hand", "J_Bip_#_Hand", "mixamorig:#Hand", "hand_#", "hand.#", "DEF-hand.#", "Hand.#", "#手首"}},
    {KZ_BONE_LEFT_INDEX_PROXIMAL, {"#IndexProximal", "J_Bip_#_Index1", "mixamorig:#HandIndex1", "index_01_#", "f_index.01.#", "DEF-f_index.01.#", "IndexFinger1.#", "#人指１"}},
};
static const char *const sides[NAMES_NONE][2] = {
    {"left", "right"}, {"L", "R"}, {"Left", "Right"}, {"l", "r"}, {"L", "R"}, {"L", "R"}, {"L", "R"}, {"左", "右"}};
// clang-format on

/* Node 0 is a triangle and node 1 the root. The parts follow, then their right sides, then a tail.
 */
enum { ROOT = 1, FIRST = 2, CENTRAL = 5, PARTS = KZ_COUNT(parts) };
enum { TAIL = FIRST + 2 * PARTS - CENTRAL, NODES };

static bool is_right(int node)
{
    return node >= FIRST + PARTS;
}

static const Part *part_of(int node)
{
    return &parts[node - FIRST - (is_right(node) ? PARTS - CENTRAL : 0)];
}

static KzBone bone_of(int node)
{
    KzBone left = part_of(node)->bone;
    if (!is_right(node)) return left;
    return left + (left > KZ_BONE_RIGHT_HAND ? KZ_FINGER_COUNT * KZ_FINGER_BONES : 4);
}

int rig_node(KzBone bone)
{
    for (int node = FIRST; node < TAIL; node++)
        if (bone_of(node) == bone) return node;
    return -1;
}

static int parent_of(const RigDesc *desc, int node)
{
    if (node == TAIL) return FIRST;
    int bone = bone_of(node);
    if (bone == KZ_BONE_HIPS || (bone == KZ_BONE_SPINE && desc->naming == NAMES_MMD)) return ROOT;
    do bone = kz_bone_parent(bone);
    while (rig_node(bone) < 0);
    return rig_node(bone);
}

/* From its parent, on the left side. */
static vec3s offset_of(const RigDesc *desc, KzBone bone)
{
    vec3s up = desc->on_all_fours ? kz_vec3(0, 0, 1) : kz_vec3(0, 1, 0);
    vec3s out = kz_vec3(cosf(desc->arm_drop), -sinf(desc->arm_drop), 0);
    switch (bone) {
    case KZ_BONE_HIPS: return kz_vec3(0, desc->leg + RIG_ANKLE + 0.05f, 0);
    case KZ_BONE_LEFT_UPPER_LEG: return kz_vec3(desc->hip_width, -0.05f, 0);
    case KZ_BONE_LEFT_LOWER_LEG: return kz_vec3(0, -desc->leg * desc->thigh, 0);
    case KZ_BONE_LEFT_FOOT: return kz_vec3(0, -desc->leg * (1 - desc->thigh), 0);
    case KZ_BONE_LEFT_TOES: return kz_vec3(0, 0.02f - RIG_ANKLE, desc->foot);
    case KZ_BONE_LEFT_SHOULDER: return kz_vec3_along(kz_vec3(0.04f, 0, 0), up, 0.1f);
    case KZ_BONE_LEFT_UPPER_ARM: return kz_vec3(0.12f, 0, 0);
    case KZ_BONE_LEFT_LOWER_ARM:
    case KZ_BONE_LEFT_HAND: return glms_vec3_scale(out, 0.26f);
    case KZ_BONE_LEFT_INDEX_PROXIMAL: return glms_vec3_scale(out, 0.08f);
    default: return glms_vec3_scale(up, 0.15f);
    }
}

/* Before the root stands it up or turns it round. */
static versors made_axes(const RigDesc *desc)
{
    return glms_quatv(desc->z_up ? KZ_PI / 2 : 0, GLMS_XUP);
}

static versors axes_of(const RigDesc *desc, int node)
{
    if (node == ROOT) return glms_quat_conjugate(made_axes(desc));
    return glms_quatv(desc->twist * node, kz_vec3(1, node % 3, 2));
}

static vec3s local_offset(const RigDesc *desc, int node, vec3s offset)
{
    versors parent = axes_of(desc, parent_of(desc, node));
    return glms_quat_rotatev(glms_quat_conjugate(parent),
                             glms_vec3_scale(offset, desc->z_up ? 100 : 1));
}

static vec3s rest_position(const RigDesc *desc, int node)
{
    vec3s offset = node == TAIL ? kz_vec3(0, 0, -0.1f) : offset_of(desc, part_of(node)->bone);
    if (node != FIRST && parent_of(desc, node) == ROOT) offset.y += offset_of(desc, KZ_BONE_HIPS).y;
    if (is_right(node)) offset.x = -offset.x;
    return local_offset(desc, node, offset);
}

static versors local_rotation(const RigDesc *desc, int node, versors turn)
{
    return kz_turn_after(axes_of(desc, parent_of(desc, node)),
                         glms_quat_mul(turn, axes_of(desc, node)));
}

static void add_node(Gltf *gltf, const RigDesc *desc, int node)
{
    char name[64] = "tail", path[32];
    if (desc->naming == NAMES_NONE) {
        snprintf(name, sizeof name, "n%d", node);
    } else if (node != TAIL) {
        const char *form = part_of(node)->names[desc->naming], *mark = strchr(form, '#');
        snprintf(name, sizeof name, "%.*s%s%s", (int)strcspn(form, "#"), form,
                 mark ? sides[desc->naming][is_right(node)] : "", mark ? mark + 1 : "");
    }
    vec3s p = rest_position(desc, node);
    versors q = local_rotation(desc, node, glms_quat_identity());
    gltf_set(gltf, "nodes/99",
             "{'name': '%s', 'translation': [%f, %f, %f], 'rotation': [%f, %f, %f, %f], "
             "'children': []}",
             name, p.x, p.y, p.z, q.x, q.y, q.z, q.w);
    snprintf(path, sizeof path, "nodes/%d/children/99", parent_of(desc, node));
    gltf_set(gltf, path, "%d", node);
    gltf_set(gltf, "skins/0/joints/99", "%d", node);
}

static void add_channel(Gltf *gltf, int node, const char *path, int values)
{
    json_t *clip = json_array_get(json_object_get(gltf->root, "animations"), 0);
    gltf_set(gltf, "animations/0/channels/99",
             "{'sampler': %zu, 'target': {'node': %d, 'path': '%s'}}",
             json_array_size(json_object_get(clip, "samplers")), node, path);
    gltf_set(gltf, "animations/0/samplers/99", "{'input': %d, 'output': %d}",
             GLTF_FLOATS(gltf, "SCALAR", 2, 0, 1), values);
}

static void add_turn(Gltf *gltf, const RigDesc *desc, int node, float angle, vec3s axis)
{
    versors a = local_rotation(desc, node, glms_quat_identity());
    versors b = local_rotation(desc, node, glms_quatv(angle, axis));
    add_channel(gltf, node, "rotation",
                GLTF_FLOATS(gltf, "VEC4", 2, a.x, a.y, a.z, a.w, b.x, b.y, b.z, b.w));
}

static void add_clip(Gltf *gltf, const RigDesc *desc)
{
    gltf_set(gltf, "animations", "[{'name': 'kick', 'channels': [], 'samplers': []}]");
    add_turn(gltf, desc, rig_node(KZ_BONE_LEFT_UPPER_LEG), -KICK, GLMS_XUP);
    add_turn(gltf, desc, rig_node(KZ_BONE_RIGHT_UPPER_ARM), -KZ_PI / 2 - desc->arm_drop, GLMS_ZUP);
    add_turn(gltf, desc, TAIL, 1, GLMS_YUP);
    vec3s a = rest_position(desc, FIRST), b = glms_vec3_add(a, local_offset(desc, FIRST, GLMS_ZUP));
    add_channel(gltf, FIRST, "translation",
                GLTF_FLOATS(gltf, "VEC3", 2, a.x, a.y, a.z, b.x, b.y, b.z));
}

Gltf rig_build(RigDesc desc)
{
    if (desc.leg == 0) desc.leg = 0.86f;
    if (desc.thigh == 0) desc.thigh = 0.5f;
    if (desc.foot == 0) desc.foot = 0.13f;
    if (desc.hip_width == 0) desc.hip_width = 0.09f;
    Gltf gltf = gltf_triangle();
    versors q = glms_quat_mul(kz_quat_from_yaw(desc.faces_back ? KZ_PI : 0), axes_of(&desc, ROOT));
    float scale = desc.z_up ? 0.01f : 1;
    gltf_set(&gltf, "nodes/0/name", "'cape'");
    gltf_set(
        &gltf, "nodes/1",
        "{'name': 'root', 'rotation': [%f, %f, %f, %f], 'scale': [%f, %f, %f], 'children': []}",
        q.x, q.y, q.z, q.w, scale, scale, scale);
    gltf_set(&gltf, "scenes", "[{'nodes': [0, 1]}]");
    gltf_set(&gltf, "skins", "[{'joints': []}]");
    for (int node = FIRST; node < NODES; node++) add_node(&gltf, &desc, node);
    if (desc.has_clip) add_clip(&gltf, &desc);
    return gltf;
}

KzModelData *rig_load(RigDesc desc)
{
    Gltf gltf = rig_build(desc);
    return gltf_load(&gltf);
}

int rig_add_kick(KzModelData *model, RigDesc source)
{
    source.has_clip = true;
    KzModelData *motion = rig_load(source);
    KzError err;
    int clip = kz_model_data_add_clips(model, motion, "moves/kick.glb", &err);
    assert_ok(clip >= 0, err);
    kz_model_data_destroy(motion);
    return clip;
}

vec3s bone_place(KzPose *pose, KzBone bone)
{
    return kz_pose_bone(pose, bone).position;
}

vec3s bone_direction(KzPose *pose, KzBone bone)
{
    return glms_vec3_normalize(glms_vec3_sub(bone_place(pose, bone + 1), bone_place(pose, bone)));
}
