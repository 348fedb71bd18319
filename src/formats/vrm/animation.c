/* A VRMA animates an expression as the x of one node's position, and the gaze as the rotation of
 * another. */
#include "formats/vrm/reader.h"

static void convert_expression(KzGltf *gltf, KzTrackData *track, int expression)
{
    size_t count = (size_t)track->key_count * (track->curve == KZ_CURVE_CUBIC ? 3 : 1);
    float *weights = kz_gltf_alloc(gltf, count, sizeof *weights);
    for (size_t i = 0; weights && i < count; i++) weights[i] = track->values[3 * i];
    track->node = expression;
    track->path = KZ_TRACK_EXPRESSION;
    track->width = 1;
    track->values = weights;
}

static void convert_gaze(KzGltf *gltf, KzTrackData *track)
{
    bool is_cubic = track->curve == KZ_CURVE_CUBIC;
    float *angles = kz_gltf_alloc(gltf, track->key_count, 2 * sizeof *angles), left = 0;
    for (size_t i = 0; angles && i < (size_t)track->key_count; i++) {
        const float *key = track->values + 4 * (is_cubic ? 3 * i + 1 : i);
        versors rotation = glms_quat_normalize(glms_quat_init(key[0], key[1], key[2], key[3]));
        vec3s ahead = glms_quat_rotatev(rotation, kz_vec3(0, 0, 1));
        /* It may run past half a turn, so that no two keys are blended the long way round. */
        left += kz_angle_wrap(atan2f(ahead.x, ahead.z) - left);
        angles[2 * i] = left;
        angles[2 * i + 1] = atan2f(ahead.y, hypotf(ahead.x, ahead.z));
    }
    track->path = KZ_TRACK_GAZE;
    track->curve = is_cubic ? KZ_CURVE_LINEAR : track->curve;
    track->width = 2;
    track->values = angles;
}

/* For each node, 1 more than the number of the expression that it stands for, or 0. */
static int *list_expression_nodes(KzGltf *gltf, const json_t *vrma)
{
    static const char *const sets[] = {"preset", "custom"};
    int *numbers = kz_gltf_scratch(gltf, gltf->model->node_count, sizeof(int)), count = 0;
    for (int i = 0; i < KZ_COUNT(sets); i++) {
        json_t *set = kz_gltf_field(kz_gltf_field(vrma, "expressions"), sets[i]);
        for (void *at = json_object_iter(set); at; at = json_object_iter_next(set, at)) {
            gltf->place = (KzGltfPlace){"expression", count++};
            int node = kz_vrm_node(gltf, json_object_iter_value(at), "node");
            if (node >= 0) numbers[node] = count;
        }
    }
    gltf->place = (KzGltfPlace){0};
    return numbers;
}

void kz_vrma_convert_tracks(KzGltf *gltf, const json_t *vrma)
{
    const KzModelData *model = gltf->model;
    const int *numbers = list_expression_nodes(gltf, vrma);
    int gaze = kz_vrm_node(gltf, kz_gltf_object(gltf, vrma, "lookAt"), "node");
    for (int clip = 0; numbers && clip < model->clip_count; clip++) {
        for (int i = 0; i < model->clips[clip].track_count; i++) {
            KzTrackData *track = &model->clips[clip].tracks[i];
            if (track->path == KZ_TRACK_POSITION && numbers[track->node])
                convert_expression(gltf, track, numbers[track->node] - 1);
            else if (track->path == KZ_TRACK_ROTATION && track->node == gaze)
                convert_gaze(gltf, track);
        }
    }
}
