#include <kaze/face.h>

#include "anim/pose.h"
#include "core/misuse.h"
#include "core/text.h"

#include <string.h>

static bool has_expression(const KzModelData *model, int expression)
{
    return expression >= 0 && expression < kz_model_data_expression_count(model);
}

int kz_model_data_expression_count(const KzModelData *model)
{
    return model ? model->expression_count : 0;
}

KzExpression kz_model_data_expression(const KzModelData *model, int expression)
{
    if (!has_expression(model, expression)) return (KzExpression){"", ""};
    const KzExpressionData *data = &model->expressions[expression];
    return (KzExpression){data->name, kz_preset_name(data->preset)};
}

int kz_model_data_find_expression(const KzModelData *model, const char *name)
{
    name = KZ_TEXT(name);
    if (!model || !name) return -1;
    for (int i = 0; i < model->expression_count; i++)
        if (strcmp(model->expressions[i].name, name) == 0) return i;
    KzPreset preset = kz_preset_find(name);
    for (int i = 0; preset && i < model->expression_count; i++)
        if (model->expressions[i].preset == preset) return i;
    for (int i = 0; i < model->expression_count; i++)
        if (kz_text_same_letters(model->expressions[i].name, name)) return i;
    return -1;
}

void kz_pose_set_expression(KzPose *pose, int expression, float weight)
{
    if (pose && has_expression(kz_pose_model(pose), expression) && isfinite(weight))
        kz_pose_edit(pose)->expressions[expression] = weight;
}

float kz_pose_expression(KzPose *pose, int expression)
{
    if (!pose || !has_expression(kz_pose_model(pose), expression)) return 0;
    return kz_pose_solved(pose)->expressions[expression];
}

bool kz_pose_express(KzPose *pose, const char *name, float weight)
{
    int expression = pose ? kz_model_data_find_expression(kz_pose_model(pose), name) : -1;
    kz_pose_set_expression(pose, expression, weight);
    return expression >= 0;
}
