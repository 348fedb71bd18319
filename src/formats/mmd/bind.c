/* A motion drives an MMD model by the names of its bones and morphs, as far as a VMD keeps them. */
#include "formats/mmd.h"

#include "core/memory.h"
#include "core/text.h"
#include "formats/mmd_rig.h"

#include <string.h>

enum { UNMATCHED = -1, AMBIGUOUS = -2, LINE_SIZE = 150 /* Bytes of names in one warning. */ };

/* The model's bones, or its morphs. */
typedef struct Names {
    int count;
    const char **texts;
    KzMmdLabel *labels;
} Names;

/* Tracks that share a fault, which are listed several to a warning. */
typedef struct Complaint {
    const char *fault;
    KzString names;
} Complaint;

typedef struct Binder {
    const KzModelData *motion, *model;
    KzModelData *warned;
    KzArena *arena;
    Names bones, morphs;
    Complaint no_bone, no_morph, ambiguous;
    bool failed;
} Binder;

bool kz_mmd_can_bind(const KzModelData *motion, const KzModelData *model)
{
    return motion->mmd && motion->mmd->is_motion && model->mmd && !model->mmd->is_motion;
}

static Names list_names(const KzModelData *model, bool of_morphs)
{
    int count = of_morphs ? model->expression_count : model->mmd->bone_count;
    Names names = {count, kz_alloc(count, sizeof(char *)), kz_alloc(count, sizeof(KzMmdLabel))};
    for (int i = 0; i < count; i++) {
        names.texts[i] = of_morphs ? model->expressions[i].name : model->nodes[i].name;
        kz_text_to_shift_jis(names.texts[i], names.labels[i].bytes, KZ_MMD_LABEL_SIZE);
    }
    return names;
}

/* A whole name wins over longer ones that are cut to it, and the first over its namesakes. */
static int match(const Names *names, const char *text, const KzMmdLabel *label)
{
    int found = UNMATCHED;
    for (int i = 0; i < names->count; i++) {
        if (memcmp(&names->labels[i], label, sizeof *label) != 0) continue;
        if (strcmp(names->texts[i], text) == 0) return i;
        found = found == UNMATCHED ? i : AMBIGUOUS;
    }
    return found;
}

static void flush(Binder *binder, Complaint *complaint)
{
    if (complaint->names.count)
        kz_model_warn(binder->warned, "%s has tracks that %s: %s", binder->motion->clips->name,
                      complaint->fault, complaint->names.items);
    KZ_FREE(complaint->names);
}

static void complain(Binder *binder, Complaint *complaint, const char *name)
{
    if (complaint->names.count + strlen(name) > LINE_SIZE) flush(binder, complaint);
    kz_string_printf(&complaint->names, "%s%s", complaint->names.count ? ", " : "", name);
}

/* The model's number for what the track drives, or less than 0. */
static int find_target(Binder *binder, const KzTrackData *track)
{
    const KzModelData *motion = binder->motion;
    bool is_morph = track->path == KZ_TRACK_EXPRESSION;
    int own = track->node;
    const char *name = is_morph ? motion->expressions[own].name : motion->nodes[own].name;
    int found = is_morph ? match(&binder->morphs, name, &motion->mmd->morph_labels[own])
                         : match(&binder->bones, name, &motion->mmd->bone_labels[own]);
    if (track->path == KZ_TRACK_POSITION) return found; /* Its rotation has been listed. */
    if (found == AMBIGUOUS) complain(binder, &binder->ambiguous, name);
    if (found == UNMATCHED) complain(binder, is_morph ? &binder->no_morph : &binder->no_bone, name);
    return found;
}

static void *copy(Binder *binder, const void *items, size_t count, size_t size)
{
    void *copied = items ? kz_arena_alloc(binder->arena, count, size) : NULL;
    binder->failed |= items && !copied;
    return copied ? memcpy(copied, items, count * size) : NULL;
}

static KzTrackData copy_track(Binder *binder, KzTrackData track, int target)
{
    bool is_position = track.path == KZ_TRACK_POSITION;
    float *values = copy(binder, track.values, track.key_count, track.width * sizeof(float));
    if (is_position && values) {
        vec3s from = binder->motion->rest[track.node].position;
        vec3s to = binder->model->rest[target].position;
        for (int i = 0; i < 3 * track.key_count; i++) values[i] += to.raw[i % 3] - from.raw[i % 3];
    }
    track.node = target;
    track.values = values;
    track.times = copy(binder, track.times, track.key_count, sizeof(float));
    track.easing = copy(binder, track.easing, track.key_count, is_position ? 3 * 4 : 4);
    return track;
}

bool kz_mmd_bind_clip(const KzModelData *motion, const KzModelData *model, KzArena *arena,
                      KzClipData *clip, KzModelData *warned)
{
    const KzClipData *source = motion->clips;
    Binder binder = {.motion = motion,
                     .model = model,
                     .warned = warned,
                     .arena = arena,
                     .bones = list_names(model, false),
                     .morphs = list_names(model, true),
                     .no_bone = {"match no bone"},
                     .no_morph = {"match no morph"},
                     .ambiguous = {"are ambiguous, and left out"}};
    *clip = (KzClipData){.name = copy(&binder, source->name, strlen(source->name) + 1, 1),
                         .duration = source->duration};
    clip->tracks = copy(&binder, source->tracks, source->track_count, sizeof *clip->tracks);
    for (int i = 0; i < source->track_count && !binder.failed; i++) {
        int target = find_target(&binder, &source->tracks[i]);
        if (target >= 0)
            clip->tracks[clip->track_count++] = copy_track(&binder, source->tracks[i], target);
    }
    flush(&binder, &binder.ambiguous);
    flush(&binder, &binder.no_bone);
    flush(&binder, &binder.no_morph);
    free(binder.bones.texts);
    free(binder.bones.labels);
    free(binder.morphs.texts);
    free(binder.morphs.labels);
    return !binder.failed;
}
