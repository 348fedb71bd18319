#include "anim/stock.h"

#include "anim/binding.h"
#include "core/embedded.h"
#include "core/text.h"

#include <kaze/log.h>

#include <stdio.h>

extern const KzEmbedded kz_stock_files[];

/* As tools/motions makes them. */
static const KzMotionFacts motions[KZ_MOTION_COUNT] = {
    {"idle", 3.6f},
    {"walk", 32 / 30.0f, 1.4f},
    {"run", 0.7f, 4},
    {"jump", 0.6f, .once = true},
    {"fall", 0.9f},
    {"land", 0.6f, .once = true},
    {"crouch", 2.4f},
    {"climb", 1.2f},
    {"attack", 0.8f, .once = true},
    {"hurt", 0.6f, .once = true},
    {"die", 1.5f, .once = true},
    {"carry", 2.4f},
    {"throw", 1.1f, .once = true},
    {"wave", 1.2f},
    {"victory", 1.6f, .once = true},
};

/* Their times are shares of a pass. */
static const KzClipEvent events[] = {
    {KZ_MOTION_WALK, 0, KZ_MOTION_EVENT_LEFT_STEP},
    {KZ_MOTION_WALK, 0.5f, KZ_MOTION_EVENT_RIGHT_STEP},
    {KZ_MOTION_ATTACK, 0.27f / 0.8f, KZ_MOTION_EVENT_HIT},
    {KZ_MOTION_THROW, 0.47f / 1.1f, KZ_MOTION_EVENT_RELEASE},
};

static bool is_stock(int clip)
{
    return clip >= KZ_MOTION_IDLE && clip < KZ_MOTION_END;
}

KzMotionFacts kz_motion_facts(int motion)
{
    return is_stock(motion) ? motions[motion - KZ_MOTION_IDLE] : (KzMotionFacts){""};
}

int kz_stock_find(const char *name)
{
    for (int i = 0; i < KZ_MOTION_COUNT; i++)
        if (kz_text_same_letters(motions[i].name, name)) return KZ_MOTION_IDLE + i;
    return -1;
}

KzMotionEvent kz_motion_next_event(KzClipSpan *span)
{
    bool takes_steps = span->is_gait || span->clip == KZ_MOTION_RUN;
    KzClipEvent timed[KZ_COUNT(events)];
    for (int i = 0; i < KZ_COUNT(events); i++) {
        timed[i] = events[i];
        timed[i].time *= span->duration;
        if (takes_steps && events[i].clip == KZ_MOTION_WALK) timed[i].clip = span->clip;
    }
    const KzClipEvent *event = kz_clip_span_next_event(span, timed, KZ_COUNT(timed));
    return event ? event->id : KZ_MOTION_EVENT_NONE;
}

static KzModelData *load(const char *name, KzError *err)
{
    char path[KZ_PATH_MAX];
    snprintf(path, sizeof path, "%s.vrma", name);
    const KzEmbedded *file = kz_embedded_find(kz_stock_files, path);
    KzFiles *files = kz_files_create();
    kz_files_mount_memory(files, path, file->data, file->size);
    KzModelData *motion = kz_model_data_load(files, path, err);
    kz_files_destroy(files);
    return motion;
}

/* On failure the clip stays empty, and so gives the rest pose. */
static void fit(const KzModelData *model, KzMotionFacts facts, KzClipData *clip)
{
    KzFigure *figure = model->figure;
    KzError err;
    KzModelData *motion = load(facts.name, &err);
    KzBindDesc desc = {model, motion, facts.name, &figure->arena, .plants_feet = true};
    if (motion && kz_clip_bind(&desc, 0, clip, &err))
        figure->stock_scale = figure->leg_length / motion->figure->leg_length;
    else
        kz_log(KZ_LOG_WARNING, "%s: %s", err.file, err.cause);
    clip->name = facts.name;
    kz_model_data_destroy(motion);
}

const KzClipData *kz_stock_clip(const KzModelData *model, int motion)
{
    if (!is_stock(motion) || !model->figure) return NULL;
    KzClipData *clip = &model->figure->stock[motion - KZ_MOTION_IDLE];
    if (!clip->name) fit(model, kz_motion_facts(motion), clip);
    return clip;
}
