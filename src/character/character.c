#include "character/cast.h"

#include "core/memory.h"
#include "core/text.h"
#include "render/material.h"
#include "render/world.h"

KzCharacter *kz_character_find(const KzWorld *world, KzCharacterId id)
{
    const KzCast *cast = kz_world_characters(world)->state;
    KzCharacter **slot = cast ? kz_pool_find(&cast->pool, KZ_HANDLE(id)) : NULL;
    if (slot && (*slot)->is_behind) kz_character_catch_up(*slot);
    return slot ? *slot : NULL;
}

void kz_character_undress(KzCharacter *character, KzWorld *world)
{
    kz_character_destroy_parts(character, world);
    for (int i = 0; i < character->model->data->material_count; i++)
        kz_asset_release(kz_world_assets(world), &kz_material_kind,
                         KZ_HANDLE(character->swapped[i]));
    free(character->swapped);
    free(character->hidden_parts);
    free(character->expressions);
    kz_sway_destroy(character->sway);
    kz_pose_destroy(character->pose);
}

static void free_character(KzWorld *world, KzCharacter *character)
{
    kz_character_undress(character, world);
    free(character->overlays);
    KZ_FREE(character->attachments);
    kz_asset_release(kz_world_assets(world), &kz_model_kind, KZ_HANDLE(character->model_id));
    free(character);
}

static void destroy_all(KzWorld *world, void *state)
{
    KzCast *cast = state;
    for (uint32_t i = 0; i < kz_pool_slots(&cast->pool); i++) {
        KzCharacter **slot = kz_pool_at(&cast->pool, i);
        if (slot) free_character(world, *slot);
    }
    kz_watch_forget(kz_world_assets(world), cast);
    kz_cast_free(cast);
}

static KzPool *pool_of(KzWorld *world)
{
    KzWorldGuest *guest = kz_world_characters(world);
    if (!guest->state) {
        KzCast *cast = KZ_NEW(KzCast);
        *cast = (KzCast){world, .pool.item_size = sizeof(KzCharacter *),
                         .pool.first_generation = world->objects.first_generation};
        *guest = (KzWorldGuest){cast, kz_cast_show, destroy_all};
        kz_watch_reloads(kz_world_assets(world), kz_cast_follow_models, cast);
    }
    return &((KzCast *)guest->state)->pool;
}

static KzCharacterId enrol(KzWorld *world, KzCharacter *character)
{
    KzHandle handle;
    *(KzCharacter **)kz_pool_add(pool_of(world), &handle) = character;
    return KZ_ID(KzCharacterId, handle);
}

/* Life */

/* The model that a desc names, with a user added for the character. */
static KzModelId acquire_model(KzAssets *assets, const KzCharacterDesc *desc, KzError *err)
{
    const char *fault = NULL;
    if (!desc->path == !desc->model.generation)
        fault = "KzCharacterDesc needs either a path or a model";
    else if (!desc->path && !kz_model_data(assets, desc->model))
        fault = "KzCharacterDesc.model is stale";
    else if (!isfinite(desc->height) || desc->height < 0)
        fault = "KzCharacterDesc.height must be 0 or more";
    if (fault) {
        kz_error_set(err, KZ_ERROR_ARGUMENT, desc->path, "%s", fault);
        return (KzModelId){0};
    }
    if (desc->path) return kz_model_load(assets, desc->path, err);
    kz_asset_retain(assets, &kz_model_kind, KZ_HANDLE(desc->model));
    return desc->model;
}

static KzAffine fit_to_height(KzBox bounds, float height)
{
    if (height == 0 || kz_box_is_empty(bounds)) return KZ_AFFINE_IDENTITY;
    /* A model that lies flat has no height to go by, so its longest side does. */
    const float flattest = 1e-4f;
    vec3s size = kz_box_size(bounds), center = kz_box_center(bounds);
    float longest = glms_vec3_max(size), extent = size.y > longest * flattest ? size.y : longest;
    float scale = isnormal(extent) ? height / extent : 1;

    /* A tail or a scarf drags the box's middle away from the feet, so the file's origin is trusted
     * if the model stands over it. */
    bool over_origin = fabsf(center.x) <= size.x / 2 && fabsf(center.z) <= size.z / 2;
    vec3s feet =
        over_origin ? kz_vec3(0, bounds.min.y, 0) : kz_vec3(center.x, bounds.min.y, center.z);
    KzTransform fit = {glms_vec3_scale(feet, -scale), glms_quat_identity(),
                       glms_vec3_broadcast(scale)};
    return kz_affine_from_transform(&fit);
}

void kz_character_place(KzCharacter *character, KzTransform transform)
{
    transform = kz_transform_resolve(transform);
    transform.rotation = glms_quat_normalize(transform.rotation);
    KzAffine outer = kz_affine_from_transform(&transform);
    character->placement = kz_affine_multiply(&outer, &character->fit);
    character->transform = transform;
    character->moved = true;
}

float kz_character_scale(const KzCharacter *character)
{
    return glms_vec3_norm(kz_affine_column(&character->placement, 1));
}

bool kz_character_dress(KzCharacter *character, KzWorld *world, KzError *err)
{
    const KzModelData *data = character->model->data;
    character->pose = kz_pose_create(data);
    character->fit = fit_to_height(data->bounds, character->height);
    character->swapped = kz_alloc(data->material_count, sizeof(KzMaterialId));
    character->hidden_parts = kz_alloc(data->part_count, sizeof(bool));
    character->sway = kz_sway_create(data);
    character->expressions = kz_alloc(data->expression_count, sizeof(float));
    kz_character_place(character, character->transform);
    return kz_character_create_parts(character, world, err);
}

KzCharacterId kz_character_create(KzWorld *world, const KzCharacterDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzCharacterDesc, desc);
    KzAssets *assets = kz_world_assets(world);
    KzModelId model_id = acquire_model(assets, desc, err);
    KzModel *model = kz_model_find(assets, model_id);
    if (!model) return (KzCharacterId){0};

    KzCharacter *character = KZ_NEW(KzCharacter);
    *character = (KzCharacter){
        .model_id = model_id,
        .model = model,
        .transform = desc->transform,
        .height = desc->height,
        .shadow = desc->shadow,
        .hidden = desc->hidden,
    };
    if (kz_character_dress(character, world, err)) return enrol(world, character);
    free_character(world, character);
    return (KzCharacterId){0};
}

void kz_character_destroy(KzWorld *world, KzCharacterId character)
{
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    if (!found) return;
    free_character(world, found);
    kz_pool_remove(pool_of(world), KZ_HANDLE(character));
}

bool kz_character_exists(const KzWorld *world, KzCharacterId character)
{
    return kz_character_find(world, character) != NULL;
}

/* Place and look */

void kz_character_set_transform(KzWorld *world, KzCharacterId character, KzTransform transform)
{
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    if (!found) return;
    kz_character_place(found, transform);
    found->mover.is_turning = false;
}

void kz_character_set_hidden(KzWorld *world, KzCharacterId character, bool hidden)
{
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    if (!found || found->hidden == hidden) return;
    found->hidden = hidden;
    for (int i = 0; i < found->model->data->part_count; i++)
        kz_object_set_hidden(world, found->objects[i], hidden || found->hidden_parts[i]);
}

bool kz_character_set_mesh_hidden(KzWorld *world, KzCharacterId character, const char *name,
                                  bool hidden)
{
    name = KZ_TEXT(name);
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    bool any = false;
    for (int i = 0; found && i < found->model->data->part_count; i++) {
        const KzModelData *data = found->model->data;
        if (!kz_text_same_letters(data->nodes[data->parts[i].node].name, name) &&
            !kz_text_same_letters(data->materials[data->parts[i].material].name, name))
            continue;
        found->hidden_parts[i] = hidden;
        kz_object_set_hidden(world, found->objects[i], hidden || found->hidden);
        any = true;
    }
    return any;
}

void kz_character_set_tint(KzWorld *world, KzCharacterId character, KzColor tint)
{
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    if (found) found->tint = tint;
    for (int i = 0; found && i < found->model->data->part_count; i++)
        kz_object_set_tint(world, found->objects[i], tint);
}

KzBox kz_character_bounds(KzWorld *world, KzCharacterId character)
{
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    if (!found || !found->model->data->part_count) return kz_box_empty();
    return kz_affine_box(&found->placement, kz_pose_bounds(found->pose));
}

static bool has_slot(const KzCharacter *character, int slot)
{
    return character && slot >= 0 && slot < character->model->data->material_count;
}

static KzMaterialId shown_material(const KzCharacter *character, int slot)
{
    KzMaterialId swapped = character->swapped[slot];
    return swapped.generation ? swapped : character->model->materials[slot];
}

KzMaterialId kz_character_material(const KzWorld *world, KzCharacterId character, int slot)
{
    const KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    return has_slot(found, slot) ? shown_material(found, slot) : (KzMaterialId){0};
}

void kz_character_set_material(KzWorld *world, KzCharacterId character, int slot,
                               KzMaterialId material)
{
    KzAssets *assets = kz_world_assets(world);
    KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    bool is_stale =
        material.generation && !kz_asset_data(assets, &kz_material_kind, KZ_HANDLE(material));
    if (!found || !KZ_IN_RANGE(slot, found->model->data->material_count) ||
        !KZ_CHECK(!is_stale, "`material`", "is stale"))
        return;
    kz_asset_retain(assets, &kz_material_kind, KZ_HANDLE(material));
    kz_asset_release(assets, &kz_material_kind, KZ_HANDLE(found->swapped[slot]));
    found->swapped[slot] = material;
    const KzModelData *data = found->model->data;
    for (int i = 0; i < data->part_count; i++)
        if (data->parts[i].material == slot)
            kz_object_set_material(world, found->objects[i], shown_material(found, slot));
}

/* Names */

const KzModelData *kz_character_data(const KzWorld *world, KzCharacterId character)
{
    const KzCharacter *found = KZ_EXPECT(kz_character_find(world, character), character);
    return found ? found->model->data : NULL;
}

int kz_character_find_node(const KzWorld *world, KzCharacterId character, const char *name)
{
    return kz_model_data_find_node(kz_character_data(world, character), name);
}

int kz_character_find_clip(const KzWorld *world, KzCharacterId character, const char *name)
{
    return kz_model_data_find_clip(kz_character_data(world, character), name);
}

int kz_character_find_material(const KzWorld *world, KzCharacterId character, const char *name)
{
    return kz_model_data_find_material(kz_character_data(world, character), name);
}
