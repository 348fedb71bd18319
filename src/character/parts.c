/* One object for each part of a character's model. The world batches them as it does any others. */
#include "character/character.h"

#include "anim/pose.h"
#include "character/repaint.h"
#include "core/memory.h"

#include <string.h>

static KzPalette create_palette(KzWorld *world, const KzModelData *data, KzPaletteSource source)
{
    int joints = source.skin < 0 ? 0 : data->skins[source.skin].joint_count;
    int weights = source.morph_node < 0 ? 0 : data->nodes[source.morph_node].weight_count;
    return kz_palette_create(world, joints, weights);
}

bool kz_character_create_parts(KzCharacter *character, KzWorld *world, KzShadow shadow,
                               KzError *err)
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
                             .shadow = shadow,
                             .hidden = character->hidden};
        KzObjectId object = character->objects[i] = kz_object_create(world, &desc, err);
        if (!object.generation) return false;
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

static void fill_palettes(KzCharacter *character, KzWorld *world)
{
    for (uint32_t i = 0; i < character->model->palettes.count; i++) {
        KzPaletteSource source = character->model->palettes.items[i];
        KzPalette palette = character->palettes[i];
        if (palette.joint_count)
            memcpy(kz_palette_joints(world, palette), kz_pose_skin(character->pose, source.skin),
                   palette.joint_count * sizeof(KzAffine));
        if (palette.weight_count)
            kz_palette_set_weights(world, palette,
                                   kz_pose_weights(character->pose, source.morph_node));
    }
}

static void place_part(KzCharacter *character, KzWorld *world, int index)
{
    const KzPartData *part = &character->model->data->parts[index];
    KzAffine placement = character->placement;
    if (part->skin < 0)
        placement = kz_affine_multiply(&placement, &kz_pose_matrices(character->pose)[part->node]);
    KzBox bounds = kz_pose_part_bounds(character->pose, part),
          reach = kz_affine_box(&placement, bounds);
    /* A damaged clip can throw a part out of all range. It then stays where it last was. */
    if (!isfinite(glms_vec3_norm2(reach.min) + glms_vec3_norm2(reach.max))) return;
    float matrix[16];
    kz_affine_to_matrix(&placement, matrix);
    kz_object_place(world, character->objects[index], matrix, &bounds);
}

void kz_character_show(KzCharacter *character, KzWorld *world)
{
    uint64_t revision = kz_pose_revision(character->pose);
    bool posed = revision != character->shown_revision;
    if (character->hidden || (!posed && !character->moved)) return;
    if (posed) fill_palettes(character, world);
    if (posed) kz_repaint_update(character, world);
    for (int i = 0; i < character->model->data->part_count; i++) place_part(character, world, i);
    character->shown_revision = revision;
    character->moved = false;
}
