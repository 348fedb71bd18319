/* The skeleton on which a motion is solved when its model is not an MMD one. It has the bones that
 * dances key, on a figure of the usual 20 units, with its arms hanging at MMD's usual 38 degrees.
 */
#include "formats/mmd/reader.h"

#include <stdio.h>
#include <string.h>

enum { NONE = -1, CHAINS = 4 };

/* In a name, * stands for the side. */
typedef struct Row {
    const char *name, *parent;
    float origin[3]; /* In MMD's units, on the left, with +Z forward. */
    int left, right; /* The humanoid bone. */
} Row;

#define SIDED(BONE) KZ_BONE_LEFT_##BONE, KZ_BONE_RIGHT_##BONE

static const Row trunk[] = {
    {"全ての親", "", {0, 0, 0}, NONE},
    {"センター", "全ての親", {0, 8, 0}, NONE},
    {"グルーブ", "センター", {0, 8.2f, 0}, NONE},
    {"腰", "グルーブ", {0, 11.4f, -0.3f}, NONE},
    {"下半身", "腰", {0, 12.2f, 0.1f}, KZ_BONE_HIPS},
    {"上半身", "腰", {0, 12.3f, 0.1f}, KZ_BONE_SPINE},
    {"上半身2", "上半身", {0, 13.6f, 0.1f}, KZ_BONE_CHEST},
    {"首", "上半身2", {0, 16.1f, -0.1f}, KZ_BONE_NECK},
    {"頭", "首", {0, 17, -0.1f}, KZ_BONE_HEAD},
    {"両目", "頭", {0, 20, 0.5f}, NONE},
};

static const Row limbs[] = {
    {"*目", "頭", {0.4f, 17.9f, 0.5f}, SIDED(EYE)},
    {"*肩P", "上半身2", {0.25f, 15.7f, -0.1f}, NONE, NONE},
    {"*肩", "*肩P", {0.25f, 15.7f, -0.1f}, SIDED(SHOULDER)},
    {"*肩C", "*肩", {1.2f, 15.5f, -0.1f}, NONE, NONE},
    {"*腕", "*肩C", {1.2f, 15.5f, -0.1f}, SIDED(UPPER_ARM)},
    {"*腕捩", "*腕", {2.35f, 14.6f, -0.1f}, NONE, NONE},
    {"*ひじ", "*腕捩", {3.5f, 13.7f, -0.1f}, SIDED(LOWER_ARM)},
    {"*手捩", "*ひじ", {4.52f, 12.9f, -0.1f}, NONE, NONE},
    {"*手首", "*手捩", {5.55f, 12.1f, -0.1f}, SIDED(HAND)},
    {"*親指０", "*手首", {5.65f, 11.9f, 0.1f}, SIDED(THUMB_METACARPAL)},
    {"*親指１", "*親指０", {5.85f, 11.65f, 0.35f}, SIDED(THUMB_PROXIMAL)},
    {"*親指２", "*親指１", {6.03f, 11.43f, 0.53f}, SIDED(THUMB_DISTAL)},
    {"*人指１", "*手首", {6.3f, 11.52f, 0.18f}, SIDED(INDEX_PROXIMAL)},
    {"*人指２", "*人指１", {6.62f, 11.27f, 0.18f}, SIDED(INDEX_INTERMEDIATE)},
    {"*人指３", "*人指２", {6.83f, 11.11f, 0.18f}, SIDED(INDEX_DISTAL)},
    {"*中指１", "*手首", {6.32f, 11.5f, -0.03f}, SIDED(MIDDLE_PROXIMAL)},
    {"*中指２", "*中指１", {6.68f, 11.22f, -0.03f}, SIDED(MIDDLE_INTERMEDIATE)},
    {"*中指３", "*中指２", {6.91f, 11.04f, -0.03f}, SIDED(MIDDLE_DISTAL)},
    {"*薬指１", "*手首", {6.3f, 11.52f, -0.22f}, SIDED(RING_PROXIMAL)},
    {"*薬指２", "*薬指１", {6.62f, 11.27f, -0.22f}, SIDED(RING_INTERMEDIATE)},
    {"*薬指３", "*薬指２", {6.83f, 11.11f, -0.22f}, SIDED(RING_DISTAL)},
    {"*小指１", "*手首", {6.24f, 11.56f, -0.4f}, SIDED(LITTLE_PROXIMAL)},
    {"*小指２", "*小指１", {6.5f, 11.36f, -0.4f}, SIDED(LITTLE_INTERMEDIATE)},
    {"*小指３", "*小指２", {6.67f, 11.23f, -0.4f}, SIDED(LITTLE_DISTAL)},
    {"腰キャンセル*", "下半身", {0.9f, 10.7f, 0.1f}, NONE, NONE},
    {"*足", "腰キャンセル*", {0.9f, 10.7f, 0.1f}, SIDED(UPPER_LEG)},
    {"*ひざ", "*足", {0.9f, 6.1f, 0.15f}, SIDED(LOWER_LEG)},
    {"*足首", "*ひざ", {0.9f, 1.2f, -0.25f}, SIDED(FOOT)},
    {"*つま先", "*足首", {0.9f, 0, 1.7f}, NONE, NONE},
    {"*足先EX", "*足首", {0.9f, 0.3f, 1.1f}, SIDED(TOES)},
    {"*足IK親", "全ての親", {0.9f, 0, -0.25f}, NONE, NONE},
    {"*足ＩＫ", "*足IK親", {0.9f, 1.2f, -0.25f}, NONE, NONE},
    {"*つま先ＩＫ", "*足ＩＫ", {0.9f, 0, 1.7f}, NONE, NONE},
};

typedef struct Side {
    KzMmdFile *file;
    bool is_right;
} Side;

typedef struct Name {
    char text[32];
} Name;

static Name spell(Side side, const char *pattern)
{
    Name name;
    int before = (int)strcspn(pattern, "*");
    const char *word = side.is_right ? "右" : "左";
    snprintf(name.text, sizeof name.text, "%.*s%s%s", before, pattern, pattern[before] ? word : "",
             pattern[before] ? pattern + before + 1 : "");
    return name;
}

static int find(Side side, const char *pattern)
{
    Name name = spell(side, pattern);
    for (int i = 0; i < side.file->model->node_count; i++)
        if (strcmp(side.file->model->nodes[i].name, name.text) == 0) return i;
    return NONE;
}

static void add_bone(Side side, const Row *row)
{
    KzModelData *model = side.file->model;
    int parent = find(side, row->parent), bone = model->node_count++;
    int humanoid = side.is_right ? row->right : row->left;
    model->nodes[bone].name = kz_mmd_keep(side.file, spell(side, row->name).text);
    model->nodes[bone].parent = parent;
    vec3s origin =
        kz_vec3(row->origin[0] * (side.is_right ? -1 : 1), row->origin[1], row->origin[2]);
    side.file->rig->bones[bone].origin = glms_vec3_scale(origin, KZ_MMD_UNIT);
    if (humanoid != NONE) model->humanoid[humanoid] = bone;
}

static void inherit(Side side, const char *heir, const char *source, float share)
{
    KzMmdBone *bone = &side.file->rig->bones[find(side, heir)];
    bone->source = find(side, source);
    bone->share = share;
    bone->inherits_rotation = true;
}

static void twist_along(Side side, const char *name, const char *next)
{
    KzMmdBone *bones = side.file->rig->bones, *bone = &bones[find(side, name)];
    bone->fixed_axis =
        glms_vec3_normalize(glms_vec3_sub(bones[find(side, next)].origin, bone->origin));
}

static void rig_side(Side side)
{
    KzMmdRig *rig = side.file->rig;
    KzMmdLink *links = kz_mmd_alloc(side.file, 3, sizeof *links);
    if (!links) return;
    inherit(side, "*目", "両目", 1);
    inherit(side, "*肩C", "*肩P", -1);
    inherit(side, "腰キャンセル*", "腰", -1);
    twist_along(side, "*腕捩", "*ひじ");
    twist_along(side, "*手捩", "*手首");
    links[0] = kz_mmd_knee(find(side, "*ひざ"));
    links[1].bone = find(side, "*足");
    links[2].bone = find(side, "*足首");
    rig->chains[rig->chain_count++] =
        (KzMmdChain){find(side, "*足ＩＫ"), links[2].bone, .rounds = 40, .step_limit = 2, links, 2};
    rig->chains[rig->chain_count++] = (KzMmdChain){find(side, "*つま先ＩＫ"),
                                                   find(side, "*つま先"),
                                                   .rounds = 3,
                                                   .step_limit = 4,
                                                   links + 2,
                                                   1};
}

void kz_mmd_make_standard_skeleton(KzMmdFile *file, int spare)
{
    kz_mmd_allocate_bones(file, KZ_COUNT(trunk) + 2 * KZ_COUNT(limbs) + spare);
    file->rig->chains = kz_mmd_alloc(file, CHAINS, sizeof *file->rig->chains);
    if (!kz_mmd_ok(file)) return;
    file->model->node_count = 0;
    for (int i = 0; i < KZ_COUNT(trunk); i++) add_bone((Side){file}, &trunk[i]);
    for (int is_right = 0; is_right < 2; is_right++) {
        for (int i = 0; i < KZ_COUNT(limbs); i++) add_bone((Side){file, is_right}, &limbs[i]);
        rig_side((Side){file, is_right});
    }
    file->rig->bone_count = file->model->node_count;
}
