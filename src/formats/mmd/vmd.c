/* VMD: keys come in any order, each with its track's name. They are sorted into one clip. */
#include "formats/mmd/reader.h"

#include <stdio.h>
#include <string.h>

enum {
    SIGNATURE_SIZE = 30,
    BONE_KEY_SIZE = 111,
    MORPH_KEY_SIZE = 23,
    CAMERA_KEY_SIZE = 61,
    LIGHT_KEY_SIZE = 28,
    SHADOW_KEY_SIZE = 9,
    LEAST_SWITCH_KEY_SIZE = 9,
    SWITCH_NAME_SIZE = 20,
    CURVES_SIZE = 64,
    MAX_TRACKS = 8192, /* Of each kind. */
};

typedef struct Key {
    KzMmdLabel label;
    uint32_t frame;
    size_t at; /* Where the file has its values; or 0 for an IK chain that starts out on. */
} Key;

typedef struct Keys {
    KZ_ARRAY(Key) list;
    int track_count;
} Keys;

typedef struct Motion {
    Keys bones, morphs, switches, camera;
} Motion;

/* What follows a name's terminator is whatever was in memory. */
static KzMmdLabel read_label(KzMmdFile *file, size_t size)
{
    KzMmdLabel label = {{0}};
    const uint8_t *bytes = kz_reader_take(&file->in, size);
    for (int i = 0; bytes && size && i < KZ_MMD_LABEL_SIZE && bytes[i]; i++)
        label.bytes[i] = bytes[i];
    return label;
}

static void list_keys(KzMmdFile *file, Keys *keys, const char *section, size_t size,
                      size_t label_size)
{
    int count = kz_mmd_section(file, section, 4, size, KZ_MODEL_MAX_ELEMENTS);
    KZ_RESERVE(keys->list, count);
    for (int i = 0; i < count; i++) {
        Key key = {.label = read_label(file, label_size)};
        key.frame = kz_reader_u32(&file->in);
        key.at = file->in.at;
        kz_reader_take(&file->in, size - label_size - sizeof key.frame);
        *KZ_PUSH(keys->list) = key;
    }
}

static void list_switches(KzMmdFile *file, Keys *keys)
{
    int count = kz_mmd_section(file, "IK key", 4, LEAST_SWITCH_KEY_SIZE, KZ_MODEL_MAX_ELEMENTS);
    for (int i = 0; kz_mmd_has(file, i, count); i++) {
        uint32_t frame = kz_reader_u32(&file->in);
        kz_reader_u8(&file->in); /* Whether MMD shows the model. */
        for (int left = kz_mmd_count(file, 4, SWITCH_NAME_SIZE + 1, MAX_TRACKS); left > 0; left--) {
            KzMmdLabel label = read_label(file, SWITCH_NAME_SIZE);
            *KZ_PUSH(keys->list) = (Key){label, 0, 0};
            *KZ_PUSH(keys->list) = (Key){label, frame, file->in.at};
            kz_reader_u8(&file->in);
        }
    }
}

static void skip_keys(KzMmdFile *file, const char *section, size_t size)
{
    kz_reader_take(&file->in, kz_mmd_section(file, section, 4, size, KZ_MODEL_MAX_ELEMENTS) * size);
}

static int compare_labels(const Key *a, const Key *b)
{
    return memcmp(a->label.bytes, b->label.bytes, KZ_MMD_LABEL_SIZE);
}

static int compare_keys(const void *first, const void *second)
{
    const Key *a = first, *b = second;
    int order = compare_labels(a, b);
    if (order) return order;
    if (a->frame != b->frame) return a->frame < b->frame ? -1 : 1;
    return (a->at > b->at) - (a->at < b->at);
}

/* Of two keys on one frame, the later in the file wins. */
static void sort_keys(KzMmdFile *file, Keys *keys)
{
    Key *items = keys->list.items;
    uint32_t listed = keys->list.count, kept = 0;
    if (listed) qsort(items, listed, sizeof *items, compare_keys);
    for (uint32_t i = 0; i < listed; i++) {
        bool is_new_track = kept == 0 || compare_labels(&items[kept - 1], &items[i]);
        keys->track_count += is_new_track;
        if (is_new_track || items[kept - 1].frame != items[i].frame) kept++;
        items[kept - 1] = items[i];
    }
    keys->list.count = kept;
    if (keys->track_count > MAX_TRACKS)
        kz_mmd_fail(file, KZ_ERROR_LIMIT, "it has %d tracks of one kind, and the limit is %d",
                    keys->track_count, MAX_TRACKS);
}

static float seconds(uint32_t frame)
{
    return (float)frame / KZ_MMD_FRAME_RATE;
}

static void seek(KzMmdFile *file, const Key *key)
{
    file->in.at = key->at;
}

/* Tracks */

/* A bone that the standard skeleton lacks is added to it, for a model that has it. */
static int find_bone(KzMmdFile *file, KzMmdLabel label)
{
    KzMmdRig *rig = file->rig;
    for (int i = 0; i < rig->bone_count; i++)
        if (memcmp(&rig->bone_labels[i], &label, sizeof label) == 0) return i;
    rig->bone_labels[rig->bone_count] = label;
    file->model->nodes[rig->bone_count].name = kz_mmd_decode(file, label.bytes, sizeof label.bytes);
    file->model->node_count++;
    return rig->bone_count++;
}

static void add_track(KzMmdFile *file, KzTrackData track)
{
    KzClipData *clip = file->model->clips;
    clip->tracks[clip->track_count++] = track;
}

/* The block has each channel's x1, then each one's y1, x2 and y2. MMD overwrites its third and
 * fourth bytes with flags, but a copy of the row follows, shifted by one byte. */
static void read_curve(const uint8_t *block, int channel, uint8_t easing[4])
{
    const uint8_t full = 127;
    for (int i = 0; i < 4; i++) {
        uint8_t control = block[i == 0 && channel >= 2 ? 15 + channel : 4 * i + channel];
        easing[i] = control < full ? control : full;
    }
}

static void add_bone_tracks(KzMmdFile *file, const Key *keys, int count, const float *times)
{
    int bone = find_bone(file, keys->label), parent = file->model->nodes[bone].parent;
    vec3s rest = file->rig->bones[bone].origin;
    if (parent >= 0) rest = glms_vec3_sub(rest, file->rig->bones[parent].origin);
    vec3s *positions = kz_mmd_alloc(file, count, sizeof *positions);
    versors *rotations = kz_mmd_alloc(file, count, sizeof *rotations);
    uint8_t *slides = kz_mmd_alloc(file, count, 3 * sizeof(uint8_t[4]));
    uint8_t *turns = kz_mmd_alloc(file, count, sizeof(uint8_t[4]));
    bool moves = false;
    for (int i = 0; i < count && kz_mmd_ok(file); i++) {
        seek(file, &keys[i]);
        vec3s offset = kz_mmd_point(file);
        moves |= !glms_vec3_eq(offset, 0);
        positions[i] = glms_vec3_add(rest, offset);
        rotations[i] = kz_mmd_quaternion(file);
        const uint8_t *block = kz_reader_take(&file->in, CURVES_SIZE);
        for (int axis = 0; axis < 3; axis++) read_curve(block, axis, slides + 4 * (3 * i + axis));
        read_curve(block, 3, turns + 4 * i);
    }
    add_track(file, (KzTrackData){bone, KZ_TRACK_ROTATION, KZ_CURVE_EASED, count, 4, times,
                                  (float *)rotations, turns});
    if (moves)
        add_track(file, (KzTrackData){bone, KZ_TRACK_POSITION, KZ_CURVE_EASED, count, 3, times,
                                      (float *)positions, slides});
}

static void add_morph_track(KzMmdFile *file, const Key *keys, int count, const float *times)
{
    const float max_weight = 1000;
    int morph = file->model->expression_count++;
    const char *name = kz_mmd_decode(file, keys->label.bytes, KZ_MMD_LABEL_SIZE);
    file->model->expressions[morph] = (KzExpressionData){name, kz_preset_find(name)};
    file->rig->morph_labels[morph] = keys->label;
    float *weights = kz_mmd_alloc(file, count, sizeof *weights);
    for (int i = 0; weights && i < count; i++) {
        seek(file, &keys[i]);
        weights[i] = glm_clamp(kz_mmd_number(file), -max_weight, max_weight);
    }
    add_track(file,
              (KzTrackData){morph, KZ_TRACK_EXPRESSION, KZ_CURVE_LINEAR, count, 1, times, weights});
}

static void add_switch_track(KzMmdFile *file, const Key *keys, int count, const float *times)
{
    float *states = kz_mmd_alloc(file, count, sizeof *states);
    for (int i = 0; states && i < count; i++) {
        seek(file, &keys[i]);
        states[i] = keys[i].at == 0 || kz_reader_u8(&file->in);
    }
    add_track(file, (KzTrackData){find_bone(file, keys->label), KZ_TRACK_IK, KZ_CURVE_STEP, count,
                                  1, times, states});
}

typedef void AddTracks(KzMmdFile *file, const Key *keys, int count, const float *times);

static void add_tracks(KzMmdFile *file, const Keys *keys, AddTracks *add)
{
    const Key *items = keys->list.items;
    KzClipData *clip = file->model->clips;
    for (uint32_t first = 0, end = 0; first < keys->list.count; first = end) {
        while (end < keys->list.count && compare_labels(&items[first], &items[end]) == 0) end++;
        float *times = kz_mmd_alloc(file, end - first, sizeof *times);
        if (!times) return;
        for (uint32_t i = first; i < end; i++) times[i - first] = seconds(items[i].frame);
        clip->duration = fmaxf(clip->duration, seconds(items[end - 1].frame));
        add(file, items + first, (int)(end - first), times);
    }
}

static void read_camera_key(KzMmdFile *file, KzMmdCameraKey *key)
{
    static const int order[4] = {0, 2, 1, 3}; /* The file has x1, x2, y1, y2. */
    const float max_distance = 1e6f;
    key->distance = glm_clamp(-kz_mmd_number(file) * KZ_MMD_UNIT, -max_distance, max_distance);
    key->target = kz_mmd_point(file);
    key->angles = glms_vec3_negate(kz_mmd_angles(file)); /* They turn the world, not the eye. */
    for (int channel = 0; channel < KZ_COUNT(key->easing); channel++)
        for (int i = 0; i < 4; i++) key->easing[channel][order[i]] = kz_reader_u8(&file->in) & 127;
    key->fov = glm_rad(glm_clamp((float)kz_reader_u32(&file->in), 1, 179));
    key->is_orthographic = kz_reader_u8(&file->in);
}

static void add_camera(KzMmdFile *file, const Keys *keys)
{
    KzMmdRig *rig = file->rig;
    rig->camera_keys = kz_mmd_alloc(file, keys->list.count, sizeof *rig->camera_keys);
    for (uint32_t i = 0; rig->camera_keys && i < keys->list.count; i++) {
        KzMmdCameraKey *key = &rig->camera_keys[rig->camera_key_count++];
        key->frame = keys->list.items[i].frame;
        seek(file, &keys->list.items[i]);
        read_camera_key(file, key);
        file->model->clips->duration = fmaxf(file->model->clips->duration, seconds(key->frame));
        file->model->camera_count = 1;
    }
}

/* The clip is named after the file. */
static void start_clip(KzMmdFile *file, int most_tracks)
{
    char name[KZ_PATH_MAX];
    snprintf(name, sizeof name, "%s", kz_path_name(file->path));
    char *dot = strrchr(name, '.');
    if (dot) *dot = 0;
    KzClipData clip = {.name = kz_mmd_keep(file, name)};
    clip.tracks = kz_mmd_alloc(file, most_tracks, sizeof *clip.tracks);
    file->model->clips = kz_mmd_alloc(file, 1, sizeof clip);
    if (file->model->clips) file->model->clips[file->model->clip_count++] = clip;
}

static void make_clip(KzMmdFile *file, const Motion *motion)
{
    KzModelData *model = file->model;
    KzMmdRig *rig = file->rig;
    int spare = motion->bones.track_count + motion->switches.track_count;
    int morphs = motion->morphs.track_count;
    file->section = "key";
    kz_mmd_make_standard_skeleton(file, spare);
    rig->bone_labels = kz_mmd_alloc(file, (size_t)rig->bone_count + spare, sizeof(KzMmdLabel));
    rig->morph_labels = kz_mmd_alloc(file, morphs, sizeof(KzMmdLabel));
    model->expressions = kz_mmd_alloc(file, morphs, sizeof *model->expressions);
    start_clip(file, 2 * spare + morphs);
    if (!kz_mmd_ok(file)) return;
    for (int i = 0; i < rig->bone_count; i++)
        kz_text_to_shift_jis(model->nodes[i].name, rig->bone_labels[i].bytes, KZ_MMD_LABEL_SIZE);
    add_tracks(file, &motion->bones, add_bone_tracks);
    add_tracks(file, &motion->morphs, add_morph_track);
    add_tracks(file, &motion->switches, add_switch_track);
    add_camera(file, &motion->camera);
    model->rest_weights = kz_mmd_alloc(file, 0, sizeof(float));
    kz_mmd_finish_skeleton(file);
}

void kz_vmd_read(KzMmdFile *file)
{
    static const char old_signature[] = "Vocaloid Motion Data file";
    enum { OLD_NAME_SIZE = 10, NAME_SIZE = 20 };
    file->model->format = "VMD";
    file->rig->is_motion = true;
    const uint8_t *signature = kz_reader_take(&file->in, SIGNATURE_SIZE);
    bool is_old = signature && memcmp(signature, old_signature, strlen(old_signature)) == 0;
    kz_mmd_credit(file, "madeFor", kz_mmd_field(file, is_old ? OLD_NAME_SIZE : NAME_SIZE));

    /* Each version of MMD added a section, so a file may end after any. */
    Motion motion = {0};
    list_keys(file, &motion.bones, "bone key", BONE_KEY_SIZE, KZ_MMD_LABEL_SIZE);
    if (!kz_mmd_ended(file))
        list_keys(file, &motion.morphs, "morph key", MORPH_KEY_SIZE, KZ_MMD_LABEL_SIZE);
    if (!kz_mmd_ended(file)) list_keys(file, &motion.camera, "camera key", CAMERA_KEY_SIZE, 0);
    if (!kz_mmd_ended(file)) skip_keys(file, "light key", LIGHT_KEY_SIZE);
    if (!kz_mmd_ended(file)) skip_keys(file, "shadow key", SHADOW_KEY_SIZE);
    if (!kz_mmd_ended(file)) list_switches(file, &motion.switches);

    Keys *kinds[] = {&motion.bones, &motion.morphs, &motion.switches, &motion.camera};
    for (int i = 0; i < KZ_COUNT(kinds); i++) sort_keys(file, kinds[i]);
    if (kz_mmd_ok(file)) make_clip(file, &motion);
    for (int i = 0; i < KZ_COUNT(kinds); i++) KZ_FREE(kinds[i]->list);
}
