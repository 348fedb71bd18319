#include "anim/binding.h"

#include "anim/retarget.h"
#include "core/memory.h"
#include "core/text.h"
#include "formats/mmd.h"

#include <kaze/face.h>

#include <string.h>

/* One clip on its way to a model. */
typedef struct Binder {
    const KzBindDesc *desc;
    const KzClipData *clip;
    KzTrackList tracks;
    KzString unmatched; /* Names that have yet to be warned of. */
    const char *last_unmatched;
} Binder;

static void warn_of_unmatched(Binder *binder)
{
    if (!binder->unmatched.count) return;
    kz_model_warn(binder->desc->warned, "%s: the model has nothing for the tracks %s",
                  kz_path_name(binder->desc->name), binder->unmatched.items);
    binder->unmatched.count = 0;
}

/* A VMD keys every bone and morph of the model that it was made on, mostly to leave them be. */
static bool does_anything(const KzModelData *motion, const KzTrackData *track)
{
    const float negligible = 1e-3f;
    return !kz_track_rests(motion, track, negligible);
}

/* The clips of one file mostly lack the same tracks. */
static bool is_listed(const Binder *binder, const char *name)
{
    const char *file = kz_path_name(binder->desc->name);
    size_t length = strlen(name);
    for (int i = 0; length && i < binder->desc->warned->warning_count; i++) {
        const char *at = binder->desc->warned->warnings[i];
        if (strncmp(at, file, strlen(file)) != 0) continue;
        while ((at = strstr(at + 1, name)))
            if (at[-1] == ' ' && (at[length] == ',' || !at[length])) return true;
    }
    return false;
}

static void leave_out(Binder *binder, const KzTrackData *track, const char *name)
{
    const size_t line_length = 120; /* Bytes of names in one warning. */
    if (!binder->desc->warned || name == binder->last_unmatched) return;
    if (!does_anything(binder->desc->motion, track) || is_listed(binder, name)) return;
    binder->last_unmatched = name;
    if (binder->unmatched.count + strlen(name) > line_length) warn_of_unmatched(binder);
    kz_string_printf(&binder->unmatched, "%s%s", binder->unmatched.count ? ", " : "",
                     *name ? name : "(no name)");
}

static void take_as(Binder *binder, const KzTrackData *track, int node)
{
    KzTrackData *taken = KZ_PUSH(binder->tracks);
    *taken = *track;
    taken->node = node;
}

static void bind_face(Binder *binder)
{
    const KzModelData *model = binder->desc->model;
    for (int i = 0; i < binder->clip->track_count; i++) {
        const KzTrackData *track = &binder->clip->tracks[i];
        if (track->path == KZ_TRACK_GAZE) take_as(binder, track, track->node);
        if (track->path != KZ_TRACK_EXPRESSION) continue;
        const KzExpressionData *expression = &binder->desc->motion->expressions[track->node];
        int own = kz_model_data_find_expression(model, expression->name);
        if (own < 0 && expression->preset)
            own = kz_model_data_find_expression(model, kz_preset_name(expression->preset));
        /* Several names may mean one expression, and an idle one must not undo another. */
        if (own < 0)
            leave_out(binder, track, expression->name);
        else if (does_anything(binder->desc->motion, track))
            take_as(binder, track, own);
    }
}

static int find_namesake(const KzModelData *model, const KzModelData *motion, int node)
{
    const char *name = motion->nodes[node].name;
    bool is_aligned = node < model->node_count && strcmp(model->nodes[node].name, name) == 0;
    return is_aligned ? node : *name ? kz_model_data_find_node(model, name) : -1;
}

/* Takes the tracks of morph targets, and with `all`, those that move nodes too. */
static void bind_by_name(Binder *binder, bool all)
{
    const KzModelData *model = binder->desc->model, *motion = binder->desc->motion;
    for (int i = 0; i < binder->clip->track_count; i++) {
        const KzTrackData *track = &binder->clip->tracks[i];
        bool is_weights = track->path == KZ_TRACK_WEIGHTS;
        if (!is_weights && (!all || track->path > KZ_TRACK_SCALE)) continue;
        int node = find_namesake(model, motion, track->node);
        if (node >= 0 && (!is_weights || model->nodes[node].weight_count == track->width))
            take_as(binder, track, node);
        else
            leave_out(binder, track, motion->nodes[track->node].name);
    }
}

static bool rest_alike(const KzTransform *a, const KzTransform *b)
{
    const float tolerance = 1e-3f;
    return glms_vec3_distance(a->position, b->position) <=
               tolerance * (1 + glms_vec3_norm(a->position)) &&
           glms_vec3_distance(a->scale, b->scale) <= tolerance * glms_vec3_norm(a->scale) &&
           fabsf(glms_quat_dot(a->rotation, b->rotation)) > 1 - tolerance * tolerance;
}

/* A clip that was exported from the model's own rig needs no retargeting, and so keeps its tracks
 * for tails and capes. */
static bool share_skeleton(const KzModelData *model, const KzModelData *motion)
{
    for (int bone = 0; bone < KZ_BONE_COUNT; bone++)
        for (int node = motion->humanoid[bone]; node >= 0; node = motion->nodes[node].parent) {
            int own = find_namesake(model, motion, node), above = motion->nodes[node].parent;
            if (own < 0 || !rest_alike(&model->rest[own], &motion->rest[node])) return false;
            if (model->nodes[own].parent != (above < 0 ? -1 : find_namesake(model, motion, above)))
                return false;
        }
    return !motion->mmd && !model->mmd;
}

/* The tracks that move a bone which the model has. VRMA's specification counts only the bones' own
 * nodes; otherwise the nodes between them count too, as does all that an MMD rig might use. */
static KzTrackList choose_body_tracks(Binder *binder, bool own_bones_only)
{
    const KzModelData *model = binder->desc->model, *motion = binder->desc->motion;
    bool *heard = kz_alloc(motion->node_count, sizeof *heard);
    for (int bone = 0; bone < KZ_BONE_COUNT; bone++) {
        int node = model->humanoid[bone] >= 0 ? motion->humanoid[bone] : -1;
        for (; node >= 0; node = own_bones_only ? -1 : motion->nodes[node].parent)
            heard[node] = true;
    }
    KzTrackList chosen = {0};
    for (int i = 0; i < binder->clip->track_count; i++) {
        const KzTrackData *track = &binder->clip->tracks[i];
        bool moves_node = track->path <= KZ_TRACK_SCALE;
        if (motion->mmd || (moves_node && heard[track->node])) *KZ_PUSH(chosen) = *track;
        if (moves_node && !heard[track->node])
            leave_out(binder, track, motion->nodes[track->node].name);
    }
    free(heard);
    return chosen;
}

/* Returns the memory of the new keys, or NULL. */
static float *retarget(Binder *binder)
{
    const KzModelData *model = binder->desc->model, *motion = binder->desc->motion;
    /* Whatever a VRMA's skeleton looks like at rest, its turns are meant for a T-pose. */
    bool is_vrma = strncmp(motion->format, "VRMA", strlen("VRMA")) == 0;
    bool own_bones_only = is_vrma && !binder->desc->plants_feet;
    bool by_specification = own_bones_only && model->vrm;
    KzFigure *to = kz_figure_create(model, by_specification);
    KzFigure *from = kz_figure_create(motion, is_vrma);
    KzTrackList chosen = choose_body_tracks(binder, own_bones_only);
    KzClipData body = {"", binder->clip->duration, chosen.items, (int)chosen.count};
    KzRetargetDesc desc = {model, motion, to, from, by_specification};
    float *keys = to && from ? kz_retarget_clip(&desc, &body, &binder->tracks) : NULL;
    kz_figure_destroy(to);
    kz_figure_destroy(from);
    KZ_FREE(chosen);
    return keys;
}

/* A VMD drives an MMD model by its bones' names, IK goals and all. */
static bool bind_natively(const KzBindDesc *desc, KzClipData *bound, KzError *err)
{
    /* The copy is no larger than the motion, which has been held to its own budget. */
    desc->arena->budget = SIZE_MAX / 2;
    if (!kz_mmd_bind_clip(desc->motion, desc->model, desc->arena, bound, desc->warned))
        return kz_error_set(err, KZ_ERROR_LIMIT, desc->name, "no memory is left for its clip");
    kz_clip_streamline(desc->model, bound);
    return true;
}

bool kz_clip_bind(const KzBindDesc *desc, int clip, KzClipData *bound, KzError *err)
{
    const KzModelData *model = desc->model, *motion = desc->motion;
    if (kz_mmd_can_bind(motion, model)) return bind_natively(desc, bound, err);
    Binder binder = {desc, &motion->clips[clip]};
    bool retargets = model->figure && motion->figure && !share_skeleton(model, motion);
    float *keys = retargets ? retarget(&binder) : NULL;
    bind_by_name(&binder, !retargets);
    bind_face(&binder);
    warn_of_unmatched(&binder);

    bool ok = true;
    bound->duration = binder.clip->duration;
    if (retargets && !keys)
        ok = kz_error_set(err, KZ_ERROR_FORMAT, desc->name,
                          "clip %d throws a bone out of all range", clip);
    else if (!kz_tracks_keep(&binder.tracks, desc->arena, bound))
        ok = kz_error_set(err, KZ_ERROR_LIMIT, desc->name, "no memory is left for clip %d", clip);
    if (ok) kz_clip_streamline(model, bound);
    free(keys);
    KZ_FREE(binder.tracks);
    KZ_FREE(binder.unmatched);
    return ok;
}
