#include "tool.h"

#include <kaze/log.h>
#include <kaze/pose.h>

#include <stdio.h>

static const char help[] =
    "usage: kaze pose MODEL [--clip NAME|INDEX] [--motion FILE] [--time T] [--json]\n"
    "\n"
    "Prints the position of each joint, in metres with +Y up. A model with no skin gives every\n"
    "node. A name that is empty or repeated is followed by # and the node's number.\n"
    "\n"
    "  --clip NAME|INDEX   The clip or stock motion to sample. Without it, the rest pose.\n"
    "  --motion FILE       Add the clips of a VRMA, VMD or glTF file, and sample the first.\n"
    "  --time T            Seconds into the clip (default 0). Past its end, the last frame holds.\n"
    "  --json              Print {\"joints\": {\"name\": [x, y, z]}}.\n";

/* Takes ownership of `position`. */
static void add_joint(json_t *joints, const char *name, int node, json_t *position)
{
    json_t *key = name[0] ? json_string(name) : json_sprintf("#%d", node);
    while (json_object_get(joints, json_string_value(key))) {
        json_t *longer = json_sprintf("%s#%d", json_string_value(key), node);
        json_decref(key);
        key = longer;
    }
    json_object_set_new(joints, json_string_value(key), position);
    json_decref(key);
}

static bool is_bone(const KzModelData *model, int node)
{
    for (int bone = 0; bone < KZ_BONE_COUNT; bone++)
        if (kz_model_data_bone(model, bone) == node) return true;
    return false;
}

/* Names to positions. NULL if one of them is not finite. */
static json_t *locate_joints(const KzModelData *model, int clip, float time)
{
    KzModelFacts facts = kz_model_data_facts(model);
    KzPose *pose = kz_pose_create(model);
    kz_pose_sample(pose, clip, time);
    json_t *joints = json_object();
    for (int i = 0; i < facts.nodes && joints; i++) {
        KzModelNode node = kz_model_data_node(model, i);
        if (facts.joints && !node.is_joint && !is_bone(model, i)) continue;
        json_t *position = vector_json(kz_pose_node(pose, i).position);
        if (position) {
            add_joint(joints, node.name, i, position);
        } else {
            json_decref(joints);
            joints = NULL;
        }
    }
    kz_pose_destroy(pose);
    return joints;
}

static void print_table(json_t *joints)
{
    for (void *at = json_object_iter(joints); at; at = json_object_iter_next(joints, at)) {
        for (size_t axis = 0; axis < 3; axis++)
            printf("%10.4f ", json_number_value(json_array_get(json_object_iter_value(at), axis)));
        printf(" %s\n", json_object_iter_key(at));
    }
}

static int add_motion(KzModelData *model, const char *path, KzError *err)
{
    int known = kz_model_data_facts(model).warnings;
    int clip = kz_model_data_add_motion(model, NULL, path, err);
    for (int i = known; i < kz_model_data_facts(model).warnings; i++)
        kz_log(KZ_LOG_WARNING, "%s", kz_model_data_warning(model, i));
    return clip;
}

static Status print_pose(KzModelData *model, const char *path, const char *motion,
                         const char *clip_name, float time, bool as_json)
{
    KzError err;
    int clip = motion ? add_motion(model, motion, &err) : KZ_CLIP_REST;
    if (motion && clip < 0) return fail(&err);
    if (clip_name) clip = choose_clip(model, path, clip_name, &err);
    if (clip_name && clip < 0) return fail(&err);
    json_t *joints = locate_joints(model, clip, time);
    if (!joints) {
        kz_error_set(&err, KZ_ERROR_FORMAT, path, "the clip throws a joint out of all range");
        return fail(&err);
    }
    if (as_json)
        print_json(json_pack("{s:O}", "joints", joints));
    else
        print_table(joints);
    json_decref(joints);
    return finish_output();
}

int pose_command(int argc, char **argv)
{
    const char *clip = NULL, *motion = NULL;
    float time = 0;
    bool as_json = false;
    Status status;
    const Option options[] = {{"--clip", .text = &clip},
                              {"--motion", .text = &motion},
                              {"--time", .number = &time},
                              {"--json", .on = &as_json},
                              {0}};
    const char *path;
    if (!read_arguments(argc, argv, &(Syntax){options, &path, 1, help}, &status)) return status;

    KzError err;
    KzModelData *model = kz_model_data_load(NULL, path, &err);
    if (!model) return fail(&err);
    status = print_pose(model, path, motion, clip, time, as_json);
    kz_model_data_destroy(model);
    return status;
}
