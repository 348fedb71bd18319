#include "anim/channels.h"

#include "anim/clip.h"
#include "core/memory.h"

#include <string.h>

KzChannels kz_channels_create(const KzModelData *model)
{
    return (KzChannels){.locals = kz_alloc(model->node_count, sizeof(KzTransform)),
                        .weights = kz_alloc(model->weight_count, sizeof(float)),
                        .expressions = kz_alloc(model->expression_count, sizeof(float)),
                        .ik = kz_alloc(model->node_count, sizeof(float))};
}

void kz_channels_free(KzChannels *channels)
{
    free(channels->locals);
    free(channels->weights);
    free(channels->expressions);
    free(channels->ik);
}

static int ik_count(const KzModelData *model)
{
    return model->mmd ? model->node_count : 0;
}

void kz_channels_rest(KzChannels *channels, const KzModelData *model)
{
    memcpy(channels->locals, model->rest, model->node_count * sizeof(KzTransform));
    memcpy(channels->weights, model->rest_weights, model->weight_count * sizeof(float));
    memset(channels->expressions, 0, model->expression_count * sizeof(float));
    for (int i = 0; i < ik_count(model); i++) channels->ik[i] = 1;
    channels->gaze = glms_vec2_zero();
}

void kz_channels_copy(KzChannels *channels, const KzChannels *source, const KzModelData *model)
{
    memcpy(channels->locals, source->locals, model->node_count * sizeof(KzTransform));
    memcpy(channels->weights, source->weights, model->weight_count * sizeof(float));
    memcpy(channels->expressions, source->expressions, model->expression_count * sizeof(float));
    memcpy(channels->ik, source->ik, ik_count(model) * sizeof(float));
    channels->gaze = source->gaze;
}

static void blend_numbers(float *numbers, const float *goals, int count, float share)
{
    for (int i = 0; i < count; i++) numbers[i] = glm_lerp(numbers[i], goals[i], share);
}

static void blend_local(KzTransform *local, const KzTransform *goal, float share)
{
    local->position = glms_vec3_lerp(local->position, goal->position, share);
    kz_rotation_mix(local->rotation.raw, goal->rotation.raw, share, &local->rotation);
    local->scale = glms_vec3_lerp(local->scale, goal->scale, share);
}

void kz_channels_blend(KzChannels *channels, const KzChannels *goal, const KzModelData *model,
                       float share)
{
    for (int i = 0; i < model->node_count; i++)
        blend_local(&channels->locals[i], &goal->locals[i], share);
    blend_numbers(channels->weights, goal->weights, model->weight_count, share);
    blend_numbers(channels->expressions, goal->expressions, model->expression_count, share);
    blend_numbers(channels->ik, goal->ik, ik_count(model), share);
    blend_numbers(channels->gaze.raw, goal->gaze.raw, 2, share);
}

void kz_channels_blend_masked(KzChannels *channels, const KzChannels *goal,
                              const KzModelData *model, const bool *mask, float share)
{
    for (int i = 0; i < model->node_count; i++) {
        if (!mask[i]) continue;
        int first = model->nodes[i].first_weight;
        blend_local(&channels->locals[i], &goal->locals[i], share);
        blend_numbers(channels->weights + first, goal->weights + first,
                      model->nodes[i].weight_count, share);
    }
    int head = model->humanoid[KZ_BONE_HEAD];
    if (head < 0 || !mask[head]) return;
    blend_numbers(channels->expressions, goal->expressions, model->expression_count, share);
    blend_numbers(channels->gaze.raw, goal->gaze.raw, 2, share);
}

void kz_channels_shift(KzChannels *channels, const KzModelData *model, vec3s offset)
{
    for (int i = 0; i < model->node_count; i++)
        if (model->nodes[i].parent < 0)
            channels->locals[i].position = glms_vec3_add(channels->locals[i].position, offset);
}
