/* One object for each part of a character's model. The world batches them as it does any others. */
#include "character/cast.h"

#include "character/repaint.h"
#include "core/memory.h"

static KzPalette create_palette(KzWorld *world, const KzModelData *data, KzPaletteSource source)
{
    int joints = source.skin < 0 ? 0 : data->skins[source.skin].joint_count;
    int weights = source.morph_node < 0 ? 0 : data->nodes[source.morph_node].weight_count;
    return kz_palette_create(world, joints, weights);
}

bool kz_character_create_parts(KzCharacter *character, KzWorld *world, KzError *err)
{
    const KzModel *model = character->model;
    character->objects = kz_alloc(model->data->part_count, sizeof *character->objects);
    character->repaint = kz_repaint_create(model->data);
    character->palettes = kz_alloc(model->palettes.count, sizeof *character->palettes);
    for (uint32_t i = 0; i < model->palettes.count; i++)
        character->palettes[i] = create_palette(world, model->data, model->palettes.items[i]);

    for (int i = 0; i < model->data->part_count; i++) {
        const KzPartData *part = &model->data->parts[i];
        KzObjectDesc desc = {.mesh = model->meshes[part->shape],
                             .material = model->materials[part->material],
                             .tint = character->tint,
                             .shadow = character->shadow,
                             .hidden = character->hidden};
        KzObjectId object = character->objects[i] = kz_object_create(world, &desc, err);
        if (!object.generation) return false;
        kz_object_set_silhouette(world, object, character->silhouette);
        if (model->part_palettes[i] >= 0)
            kz_object_set_palette(world, object, character->palettes[model->part_palettes[i]]);
    }
    return true;
}

void kz_character_destroy_parts(KzCharacter *character, KzWorld *world)
{
    const KzModel *model = character->model;
    for (int i = 0; i < model->data->part_count; i++)
        kz_object_destroy(world, character->objects[i]);
    for (uint32_t i = 0; i < model->palettes.count; i++)
        kz_palette_destroy(world, character->palettes[i]);
    kz_repaint_destroy(character->repaint, kz_world_assets(world));
    free(character->objects);
    free(character->palettes);
}

static void fill_palettes(const KzTroupe *troupe, KzWorld *world, KzPoseBatch *batch,
                          uint32_t index)
{
    KzPaletteSource source = troupe->members[0]->model->palettes.items[index];
    float *lists[KZ_MAX_LANES] = {0};
    for (int i = 0; i < troupe->count; i++) {
        KzPalette palette = troupe->members[i]->palettes[index];
        lists[i] = kz_palette_joints(world, palette);
        if (palette.weight_count)
            kz_palette_set_weights(world, palette,
                                   kz_pose_weights(troupe->members[i]->pose, source.morph_node));
    }
    if (source.skin >= 0) kz_pose_batch_skin(batch, source.skin, lists);
}

static void prefetch_palette(KzWorld *world, KzPalette palette)
{
    kz_prefetch(kz_palette_joints(world, palette), palette.joint_count * sizeof(KzAffine));
}

void kz_troupe_prefetch(const KzTroupe *far, const KzTroupe *near)
{
    for (int i = 0; i < far->count; i++)
        kz_prefetch(far->members[i], offsetof(KzCharacter, expressions));
    for (int i = 0; i < near->count; i++) {
        kz_pose_prefetch(near->members[i]->pose);
        __builtin_prefetch(near->members[i]->palettes);
        __builtin_prefetch(near->members[i]->objects);
    }
}

void kz_troupe_pose(const KzTroupe *troupe, KzWorld *world, KzPoseBatch *batch, KzPartPlace *places)
{
    const KzModel *model = troupe->members[0]->model;
    KzPose *poses[KZ_MAX_LANES];
    for (int i = 0; i < troupe->count; i++) {
        poses[i] = troupe->members[i]->pose;
        if (model->palettes.count) prefetch_palette(world, troupe->members[i]->palettes[0]);
    }
    kz_pose_batch_place(batch, poses, troupe->count);
    for (uint32_t i = 0; i < model->palettes.count; i++) fill_palettes(troupe, world, batch, i);

    for (int index = 0; index < model->data->part_count; index++) {
        const KzPartData *part = &model->data->parts[index];
        KzBox bounds[KZ_MAX_LANES];
        kz_pose_batch_bounds(batch, part, bounds);
        for (int i = 0; i < troupe->count; i++) {
            KzPartPlace *place = &places[i * model->data->part_count + index];
            place->matrix = troupe->members[i]->placement;
            if (part->skin < 0) {
                KzAffine node = kz_pose_batch_node(batch, i, part->node);
                kz_affine_multiply_to(&place->matrix, &node, &place->matrix);
            }
            place->bounds = kz_affine_box(&place->matrix, bounds[i]);
        }
    }
}

void kz_troupe_show(const KzTroupe *troupe, KzWorld *world, const KzPartPlace *places)
{
    for (int i = 0; i < troupe->count; i++) {
        KzCharacter *character = troupe->members[i];
        uint64_t revision = kz_pose_revision(character->pose);
        if (character->repaint && revision != character->shown_revision)
            kz_repaint_update(character, world);
        for (int part = 0; part < character->model->data->part_count; part++, places++)
            /* A damaged clip can throw a part out of all range. It then stays where it last was. */
            if (isfinite(glms_vec3_norm2(places->bounds.min) + glms_vec3_norm2(places->bounds.max)))
                kz_object_put(world, character->objects[part], &places->matrix, &places->bounds);
        character->shown_revision = revision;
        character->moved = false;
    }
}
