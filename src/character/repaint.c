#include "character/repaint.h"

#include "anim/pose.h"
#include "character/material_values.h"
#include "core/memory.h"

typedef struct Coat {
    KzMaterialId copy;      /* Made when it is first needed, and kept. */
    KzMaterialValues shown; /* By the copy. */
    KzMaterialValues products, sums;
    bool is_touched, is_worn;
} Coat;

struct KzRepaint {
    Coat *coats; /* For each of the model's materials. */
    int count;
};

KzRepaint *kz_repaint_create(const KzModelData *data)
{
    for (int i = 0; i < data->expression_count; i++) {
        if (!data->expressions[i].material_count) continue;
        KzRepaint *repaint = KZ_NEW(KzRepaint);
        *repaint = (KzRepaint){kz_alloc(data->material_count, sizeof(Coat)), data->material_count};
        return repaint;
    }
    return NULL;
}

void kz_repaint_destroy(KzRepaint *repaint, KzAssets *assets)
{
    if (!repaint) return;
    for (int i = 0; i < repaint->count; i++) kz_material_release(assets, repaint->coats[i].copy);
    free(repaint->coats);
    free(repaint);
}

static void touch(Coat *coat, const KzMaterialData *material, const KzMaterialBind *bind,
                  float weight)
{
    for (int i = 0; !coat->is_touched && i < KZ_VALUE_COUNT; i++) {
        coat->products.of[i] = glms_vec4_one();
        coat->sums.of[i] = glms_vec4_zero();
    }
    coat->is_touched = true;
    vec4s amount = {{bind->amount[0], bind->amount[1], bind->amount[2], bind->amount[3]}};
    vec4s *product = &coat->products.of[bind->value], *sum = &coat->sums.of[bind->value];
    if (bind->change == KZ_CHANGE_TOWARD)
        amount = glms_vec4_sub(amount, kz_material_values(material).of[bind->value]);
    if (bind->change == KZ_CHANGE_MULTIPLY)
        *product = glms_vec4_mul(*product, glms_vec4_lerp(glms_vec4_one(), amount, weight));
    else
        *sum = glms_vec4_muladds(amount, weight, *sum);
}

static void gather(KzRepaint *repaint, const KzModelData *data, const float *weights)
{
    for (int i = 0; i < data->expression_count; i++) {
        const KzExpressionData *expression = &data->expressions[i];
        for (int k = 0; weights[i] != 0 && k < expression->material_count; k++) {
            const KzMaterialBind *bind = &expression->materials[k];
            int first = bind->material < 0 ? 0 : bind->material;
            int end = bind->material < 0 ? repaint->count : first + 1;
            for (int slot = first; slot < end; slot++)
                touch(&repaint->coats[slot], &data->materials[slot], bind, weights[i]);
        }
    }
}

static void paint_copy(Coat *coat, const KzModel *model, int slot, KzAssets *assets)
{
    const KzMaterialData *material = &model->data->materials[slot];
    KzMaterialValues values = kz_material_values(material);
    bool is_current = coat->is_worn;
    for (int i = 0; i < KZ_VALUE_COUNT; i++) {
        values.of[i] = glms_vec4_muladd(values.of[i], coat->products.of[i], coat->sums.of[i]);
        is_current = is_current && glms_vec4_eqv(values.of[i], coat->shown.of[i]);
    }
    if (is_current) return;
    coat->shown = values;
    KzMaterialDesc desc = kz_material_desc(assets, model->materials[slot]);
    kz_material_values_apply(&values, material, assets, &desc);
    if (coat->copy.generation)
        kz_material_set(assets, coat->copy, &desc, NULL);
    else
        coat->copy = kz_material_create(assets, &desc, NULL);
}

static void wear(const KzCharacter *character, KzWorld *world, int slot, KzMaterialId material)
{
    const KzModelData *data = character->model->data;
    for (int i = 0; i < data->part_count; i++)
        if (data->parts[i].material == slot)
            kz_object_set_material(world, character->objects[i], material);
}

void kz_repaint_update(KzCharacter *character, KzWorld *world)
{
    KzRepaint *repaint = character->repaint;
    if (!repaint) return;
    const KzModel *model = character->model;
    gather(repaint, model->data, kz_pose_solved(character->pose)->expressions);
    for (int slot = 0; slot < repaint->count; slot++) {
        Coat *coat = &repaint->coats[slot];
        /* A material that the game has swapped in is the game's to change. */
        bool is_swapped = character->swapped[slot].generation != 0;
        bool wanted = coat->is_touched && !is_swapped;
        if (wanted) paint_copy(coat, model, slot, kz_world_assets(world));
        if (wanted || (coat->is_worn && !is_swapped))
            wear(character, world, slot, wanted ? coat->copy : model->materials[slot]);
        coat->is_worn = wanted;
        coat->is_touched = false;
    }
}
