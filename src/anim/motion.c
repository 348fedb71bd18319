#include <kaze/motion.h>

#include "anim/binding.h"
#include "anim/retarget.h"

#include <string.h>

/* Bones */

bool kz_model_data_is_humanoid(const KzModelData *model)
{
    return model && model->figure;
}

int kz_model_data_bone(const KzModelData *model, KzBone bone)
{
    return model && (unsigned)bone < KZ_BONE_COUNT ? model->humanoid[bone] : -1;
}

bool kz_model_data_set_bone(KzModelData *model, KzBone bone, int node)
{
    if (!model || (unsigned)bone >= KZ_BONE_COUNT || node < -1 || node >= model->node_count)
        return false;
    for (int other = 0; other < KZ_BONE_COUNT; other++)
        if (model->humanoid[other] == node) model->humanoid[other] = -1;
    model->humanoid[bone] = node;
    kz_figure_destroy(model->figure);
    model->figure = kz_figure_create(model, false);
    return true;
}

/* Adding clips */

static bool check_motion(const KzModelData *model, const KzModelData *motion, const char *name,
                         KzError *err)
{
    if (!model || !motion || model == motion)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, name,
                            "a model and another's motion are needed");
    if (!motion->clip_count) return kz_error_set(err, KZ_ERROR_FORMAT, name, "it has no clips");
    double keys = 0, seconds = 0;
    for (int i = 0; i < motion->clip_count; i++) {
        keys += kz_retarget_key_count(&motion->clips[i]);
        seconds += motion->clips[i].duration;
    }
    if (keys <= KZ_RETARGET_MAX_KEYS) return true;
    return kz_error_set(err, KZ_ERROR_LIMIT, name,
                        "its clips last %.0f minutes, and the limit is about an hour",
                        seconds / 60);
}

/* Exporters give a lone clip a name such as "mixamo.com" or "Take 001", so its file's is better. */
static const char *name_clip(KzArena *arena, const KzModelData *motion, int clip, const char *path)
{
    const char *name = motion->clips[clip].name;
    size_t length = strlen(name);
    if (motion->clip_count == 1) {
        name = kz_path_name(path);
        const char *dot = strrchr(name, '.');
        length = dot ? (size_t)(dot - name) : strlen(name);
    }
    char *kept = kz_keep(arena, NULL, length + 1, 1);
    if (!kept) return "";
    memcpy(kept, name, length);
    kept[length] = 0;
    return kept;
}

int kz_model_data_add_clips(KzModelData *model, const KzModelData *motion, const char *name,
                            KzError *err)
{
    if (!check_motion(model, motion, name, err)) return -1;
    int first = model->clip_count, tracks = 0;
    KzClipData *clips = kz_keep(&model->arena, NULL, first + motion->clip_count, sizeof *clips);
    if (!clips) {
        kz_error_set(err, KZ_ERROR_LIMIT, name, "no memory is left for its clips");
        return -1;
    }
    KzBindDesc desc = {model, motion, name, &model->arena, .warned = model};
    for (int i = 0; i < motion->clip_count; i++) {
        if (!kz_clip_bind(&desc, i, &clips[first + i], err)) return -1;
        clips[first + i].name = name_clip(&model->arena, motion, i, name);
        tracks += clips[first + i].track_count;
    }
    if (!tracks) {
        kz_error_set(err, KZ_ERROR_FORMAT, name, "none of its tracks matches the model%s",
                     motion->figure && !model->figure ? ", which is not a humanoid" : "");
        return -1;
    }
    if (first) memcpy(clips, model->clips, first * sizeof *clips);
    model->clips = clips;
    model->clip_count += motion->clip_count;
    model->added_clip_count += motion->clip_count;
    return first;
}

int kz_model_data_add_motion(KzModelData *model, const KzFiles *files, const char *path,
                             KzError *err)
{
    KzModelData *motion = kz_model_data_load(files, path, err);
    int first = motion ? kz_model_data_add_clips(model, motion, path, err) : -1;
    kz_model_data_destroy(motion);
    return first;
}
