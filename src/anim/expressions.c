#include "anim/rig.h"

/* Groups of groups multiply. This many weights passed on in one pose is far past any real model. */
enum { MAX_GROUP_VISITS = 1 << 16 };

typedef struct Groups {
    const KzExpressionData *expressions;
    float *weights;
    int visits;
} Groups;

/* Only expressions that are not groups gain, so the groups' own weights stay as they were set. */
static void pass_on(Groups *groups, int index, float weight, int depth)
{
    const KzExpressionData *group = &groups->expressions[index];
    int first = 0, end = group->group_count;
    if (group->is_flip) {
        /* The range from 0 to 1 is cut into a part for none, and then one for each member. */
        end = (int)glm_clamp(weight * (float)(end + 1), 0, (float)end);
        first = end ? end - 1 : 0;
        weight = 1;
    }
    for (int i = first; i < end && groups->visits++ < MAX_GROUP_VISITS; i++) {
        KzGroupBind bind = group->groups[i];
        if (!groups->expressions[bind.expression].group_count)
            groups->weights[bind.expression] += weight * bind.amount;
        else if (depth + 1 < KZ_GROUP_MAX_DEPTH)
            pass_on(groups, bind.expression, weight * bind.amount, depth + 1);
    }
}

typedef enum Family { BLINK, GAZE, MOUTH, FAMILY_COUNT } Family;

/* FAMILY_COUNT for an expression that nothing overrides. */
static Family family_of(KzPreset preset)
{
    if (preset >= KZ_PRESET_AA && preset <= KZ_PRESET_OH) return MOUTH;
    if (preset >= KZ_PRESET_BLINK && preset <= KZ_PRESET_BLINK_RIGHT) return BLINK;
    return preset >= KZ_PRESET_LOOK_UP && preset <= KZ_PRESET_LOOK_RIGHT ? GAZE : FAMILY_COUNT;
}

static void apply_overrides(const KzModelData *model, float *weights)
{
    float losses[FAMILY_COUNT + 1] = {0};
    for (int i = 0; i < model->expression_count; i++) {
        const KzExpressionData *expression = &model->expressions[i];
        if (expression->is_clamped) weights[i] = glm_clamp_zo(weights[i]);
        if (expression->is_binary) weights[i] = weights[i] > 0.5f ? 1 : 0;
        if (!(weights[i] > 0)) continue;
        const KzOverride over[] = {expression->over_blink, expression->over_gaze,
                                   expression->over_mouth};
        for (Family family = 0; family < FAMILY_COUNT; family++)
            if (over[family] && family != family_of(expression->preset))
                losses[family] += over[family] == KZ_OVERRIDE_BLOCK ? 1 : weights[i];
    }
    for (int i = 0; i < model->expression_count; i++) {
        float loss = losses[family_of(model->expressions[i].preset)];
        if (loss > 0) weights[i] *= model->expressions[i].is_binary ? 0 : 1 - fminf(loss, 1);
    }
}

static void apply_binds(const KzExpressionData *expression, float weight, KzChannels *channels)
{
    for (int i = 0; i < expression->morph_count; i++)
        channels->weights[expression->morphs[i].weight] += expression->morphs[i].amount * weight;
    for (int i = 0; i < expression->bone_count; i++) {
        const KzBoneBind *bind = &expression->bones[i];
        KzTransform *local = &channels->locals[bind->node];
        versors turn = kz_quat_slerp(glms_quat_identity(), bind->rotation, weight);
        local->position = kz_vec3_along(local->position, bind->offset, weight);
        local->rotation = glms_quat_normalize(glms_quat_mul(local->rotation, turn));
    }
}

void kz_expressions_apply(const KzModelData *model, KzChannels *channels)
{
    float *weights = channels->expressions;
    Groups groups = {model->expressions, weights};
    for (int i = 0; i < model->expression_count; i++)
        if (weights[i] != 0 && model->expressions[i].group_count)
            pass_on(&groups, i, weights[i], 0);
    apply_overrides(model, weights);
    for (int i = 0; i < model->expression_count; i++)
        if (weights[i] != 0) apply_binds(&model->expressions[i], weights[i], channels);
}
