/* Which kind of VRM a file is, its humanoid, and its gaze. */
#include "core/text.h"
#include "formats/vrm/reader.h"

#include <string.h>

#define EYE_HEIGHT 0.06f /* Metres above the head bone, unless the file says. */

/* VRM 0.x names the thumb's bones one further along than 1.0 does. */
static const char *rename_thumb(const char *name)
{
    static const char *const names[][2] = {{"leftThumbProximal", "leftThumbMetacarpal"},
                                           {"leftThumbIntermediate", "leftThumbProximal"},
                                           {"rightThumbProximal", "rightThumbMetacarpal"},
                                           {"rightThumbIntermediate", "rightThumbProximal"}};
    for (int i = 0; i < KZ_COUNT(names); i++)
        if (kz_text_same_letters(name, names[i][0])) return names[i][1];
    return name;
}

static void map_bone(KzGltf *gltf, const char *name, const json_t *json)
{
    for (int bone = 0; bone < KZ_BONE_COUNT; bone++) {
        if (!kz_text_same_letters(name, kz_bone_name(bone))) continue;
        gltf->place = (KzGltfPlace){"humanoid bone", bone};
        int node = gltf->model->humanoid[bone] = kz_vrm_node(gltf, json, "node");
        if (node >= 0) gltf->model->nodes[node].is_joint = true;
    }
    gltf->place = (KzGltfPlace){0};
}

static void read_humanoid0(KzGltf *gltf, const json_t *vrm)
{
    json_t *bones = kz_vrm_list(gltf, kz_gltf_object(gltf, vrm, "humanoid"), "humanBones");
    for (size_t i = 0; i < json_array_size(bones); i++) {
        json_t *bone = json_array_get(bones, i);
        map_bone(gltf, rename_thumb(kz_gltf_text(gltf, bone, "bone")), bone);
    }
}

static void read_humanoid1(KzGltf *gltf, const json_t *vrm)
{
    json_t *bones = kz_gltf_object(gltf, kz_gltf_object(gltf, vrm, "humanoid"), "humanBones");
    /* Drafts of 1.0, and motions exported with them, still have the old thumbs. */
    bool old_thumbs = kz_gltf_field(bones, "leftThumbIntermediate") ||
                      kz_gltf_field(bones, "rightThumbIntermediate");
    for (void *at = json_object_iter(bones); at; at = json_object_iter_next(bones, at)) {
        const char *name = json_object_iter_key(at);
        map_bone(gltf, old_thumbs ? rename_thumb(name) : name, json_object_iter_value(at));
    }
}

/* `keys` names the four ranges, and then a range's input and output. */
static void read_ranges(KzGltf *gltf, const json_t *json, const char *const keys[6],
                        KzGazeData *gaze)
{
    KzGazeRange *ranges[] = {&gaze->inner, &gaze->outer, &gaze->down, &gaze->up};
    for (int i = 0; i < KZ_COUNT(ranges); i++) {
        json_t *range = kz_gltf_object(gltf, json, keys[i]);
        float usual = gaze->by_expressions ? 1 : glm_deg(ranges[i]->output);
        float output = kz_gltf_number(gltf, range, keys[5], usual);
        ranges[i]->input = glm_rad(kz_gltf_number(gltf, range, keys[4], glm_deg(ranges[i]->input)));
        ranges[i]->output = gaze->by_expressions ? output : glm_rad(output);
    }
}

static void read_gaze0(KzGltf *gltf, const json_t *vrm, KzGazeData *gaze)
{
    static const char *const keys[] = {"lookAtHorizontalInner",
                                       "lookAtHorizontalOuter",
                                       "lookAtVerticalDown",
                                       "lookAtVerticalUp",
                                       "xRange",
                                       "yRange"};
    json_t *json = kz_gltf_object(gltf, vrm, "firstPerson");
    gaze->by_expressions =
        kz_text_same_letters(kz_gltf_text(gltf, json, "lookAtTypeName"), "BlendShape");
    gaze->origin = kz_vrm0_vector(gltf, json, "firstPersonBoneOffset", kz_vec3(0, EYE_HEIGHT, 0));
    read_ranges(gltf, json, keys, gaze);
}

static void read_gaze1(KzGltf *gltf, const json_t *vrm, KzGazeData *gaze)
{
    static const char *const keys[] = {"rangeMapHorizontalInner", "rangeMapHorizontalOuter",
                                       "rangeMapVerticalDown",    "rangeMapVerticalUp",
                                       "inputMaxValue",           "outputScale"};
    json_t *json = kz_gltf_object(gltf, vrm, "lookAt");
    gaze->by_expressions = strcmp(kz_gltf_text(gltf, json, "type"), "expression") == 0;
    gaze->origin = kz_vrm_vector(gltf, json, "offsetFromHeadBone", kz_vec3(0, EYE_HEIGHT, 0));
    read_ranges(gltf, json, keys, gaze);
}

static void read_vrm0(KzGltf *gltf, const json_t *vrm, KzVrmRig *rig)
{
    gltf->model->format = "VRM 0.x";
    kz_vrm0_turn_model(gltf->model);
    kz_vrm_read_credits(gltf, vrm, true);
    read_humanoid0(gltf, vrm);
    read_gaze0(gltf, vrm, &rig->gaze);
    kz_vrm0_read_materials(gltf, vrm);
    kz_vrm0_read_expressions(gltf, vrm);
    kz_vrm0_read_springs(gltf, vrm, rig);
}

static void check_version(KzGltf *gltf, const json_t *extension, const char *kind)
{
    const char *version = kz_gltf_text(gltf, extension, "specVersion");
    if (version[0] && strncmp(version, "1.", 2) != 0)
        kz_model_warn(gltf->model, "this is %s %s, and is read as 1.0", kind, version);
}

static void read_vrm1(KzGltf *gltf, const json_t *vrm, KzVrmRig *rig)
{
    gltf->model->format = "VRM 1.0";
    check_version(gltf, vrm, "VRM");
    kz_vrm_read_credits(gltf, vrm, false);
    read_humanoid1(gltf, vrm);
    read_gaze1(gltf, vrm, &rig->gaze);
    kz_vrm1_read_expressions(gltf, vrm);
}

static void read_vrma(KzGltf *gltf, const json_t *vrma)
{
    gltf->model->format = "VRMA";
    check_version(gltf, vrma, "VRMA");
    read_humanoid1(gltf, vrma);
    kz_vrm1_read_expressions(gltf, vrma);
    if (!gltf->failed) kz_vrma_convert_tracks(gltf, vrma);
}

void kz_gltf_read_vrm(KzGltf *gltf)
{
    json_t *vrm0 = kz_gltf_extension(gltf, gltf->root, "VRM");
    json_t *vrm1 = kz_gltf_extension(gltf, gltf->root, "VRMC_vrm");
    json_t *vrma = kz_gltf_extension(gltf, gltf->root, "VRMC_vrm_animation");
    KzVrmRig *rig = kz_gltf_alloc(gltf, 1, sizeof *rig);
    if (!rig) return;
    rig->gaze = kz_gaze_defaults();
    if (vrm0 && !vrm1) {
        read_vrm0(gltf, vrm0, rig);
    } else {
        if (vrm1) read_vrm1(gltf, vrm1, rig);
        if (vrma && !vrm1) read_vrma(gltf, vrma);
        /* A plain glTF may have these too. */
        kz_vrm1_read_springs(gltf, rig);
        kz_vrm1_read_constraints(gltf, rig);
    }
    if (vrm0 || vrm1 || rig->spring_count || rig->constraint_count) gltf->model->vrm = rig;
    if ((vrm0 || vrm1) && gltf->model->humanoid[KZ_BONE_HIPS] < 0)
        kz_model_warn(gltf->model, "the VRM's humanoid has no hips");
}
