/* Castles, put together from their parts; and fences. */
#include "view/parts.h"

#include <stdlib.h>

static const float TO_WALL = WALL_CELLS * CELL_SIZE;

/* So many metres along one of a castle's sides, and out from its middle. It faces out. */
static KzTransform on_side(const Scene *scene, int castle, int side, vec3s offset)
{
    KzTransform middle = standing(scene, castle_middle(scene->game, castle), side * KZ_PI / 2, 1);
    middle.position = kz_transform_point(middle, offset);
    return middle;
}

static void build_wards(Scene *scene, int castle)
{
    static const uint32_t tiles[] = {0x566e84, 0x687a88, 0x5e6a7e, 0xa86c50, 0x566e84};
    const Site *site = &scene->game->scenario->sites[castle];
    for (int side = 0; side < 4; side++)
        for (int lot = 0; lot < 18; lot++) {
            int row = lot / 9;
            vec3s offset = kz_vec3((lot % 9 - 4) * 6.3f, 0, 20 + 6.2f * row);
            bool is_street =
                site->has_gate[side] && (lot % 9 == 4 || (row && abs(lot % 9 - 4) == 1));
            if (is_street || offset.x >= offset.z - 2 || offset.x < -offset.z) continue;
            if (site->has_gate[side] && abs(lot % 9 - 4) == 1) offset.x *= 1.2f;
            float pick = quirk(castle * 4 + side, lot);
            KzCopy copy = {on_side(scene, castle, side, offset),
                           kz_rgb(tiles[(int)(pick * 100) % KZ_COUNT(tiles)])};
            if (pick < 0.14f) copy.tint = kz_rgb(pick < 0.05f ? 0xffc0c8 : 0x78b050);
            kz_copy_create(scene->crowds[pick < 0.14f                      ? TREE
                                         : lot == 11 && side == castle % 4 ? PAGODA
                                                                           : HOUSE],
                           &copy, NULL);
        }
}

void works_build(Works *works, Scene *scene)
{
    const KzCopy unplaced = {.hidden = true};
    for (int castle = 0; castle < scene->game->scenario->site_count; castle++) {
        const Site *site = &scene->game->scenario->sites[castle];
        works->castles[castle].faction = NOBODY;
        kz_copy_create(scene->crowds[PALACE],
                       &(KzCopy){on_side(scene, castle, site->facing, glms_vec3_zero())}, NULL);
        build_wards(scene, castle);
        for (int side = 0; side < 4; side++) {
            kz_copy_create(
                scene->crowds[TOWER],
                &(KzCopy){on_side(scene, castle, side, kz_vec3(TO_WALL - 1.6f, 0, TO_WALL - 1.6f))},
                NULL);
            if (site->has_gate[side])
                works->castles[castle].gatehouses[side] =
                    kz_copy_create(scene->crowds[GATEHOUSE], &unplaced, NULL);
            else
                kz_copy_create(scene->crowds[WALL],
                               &(KzCopy){on_side(scene, castle, side, kz_vec3(0, 0, TO_WALL))},
                               NULL);
            for (int leaf = 0; site->has_gate[side] && leaf < 2; leaf++)
                works->castles[castle].doors[side][leaf] =
                    kz_copy_create(scene->crowds[DOOR], &unplaced, NULL);
        }
        for (int i = 0; i < CASTLE_BANNERS; i++)
            works->castles[castle].banners[i] =
                kz_copy_create(scene->crowds[BANNER], &unplaced, NULL);
    }
}

static void show_colors(Works *works, const Scene *scene, int castle)
{
    int faction = works->castles[castle].faction = scene->game->castles[castle].faction;
    KzColor tint = kz_rgb(FACTION_COLORS[faction]);
    for (int side = 0; side < 4; side++)
        kz_copy_set(scene->crowds[GATEHOUSE], works->castles[castle].gatehouses[side],
                    &(KzCopy){on_side(scene, castle, side, kz_vec3(0, 0, TO_WALL)), tint});
    for (int i = 0; i < CASTLE_BANNERS; i++) {
        KzTransform place =
            on_side(scene, castle, i / 2, kz_vec3(i % 2 ? 18.5f : -18.5f, 6, TO_WALL));
        kz_copy_set(scene->crowds[BANNER], works->castles[castle].banners[i],
                    &(KzCopy){{place.position, kz_quat_from_yaw(quirk(castle, i) * 0.7f - 0.5f),
                               glms_vec3_broadcast(1.5f)},
                              tint,
                              .data.x = faction});
    }
}

static bool has_friend_at(const Game *game, int faction, vec3s gate)
{
    const float near = 11, longest_unit = 150;
    for (int i = faction * OFFICERS; faction_of(i) == faction; i++) {
        const KzFormation *formation = &game->units[i].formation;
        if (!formation->count ||
            glms_vec2_distance(unit_front(&game->units[i]), kz_vec2(gate.x, gate.z)) > longest_unit)
            continue;
        for (int k = 0; k < formation->count; k++)
            if (fabsf(formation->members[k].position.x - gate.x) +
                    fabsf(formation->members[k].position.y - gate.z) <
                (formation->settled ? near / 3 : near))
                return true;
    }
    return false;
}

/* They swing in for their own side, and lie flat once they are broken. */
static void show_doors(Works *works, const Scene *scene, int castle, int side, float dt)
{
    const float half_width = 1.92f, swing = 1.5f;
    const Castle *own = &scene->game->castles[castle];
    float *open = &works->castles[castle].open[side];
    bool is_broken = own->gates[side] == 0;
    bool opens =
        is_broken || has_friend_at(scene->game, own->faction,
                                   on_side(scene, castle, side, kz_vec3(0, 0, TO_WALL)).position);
    *open = glm_clamp_zo(*open + (opens ? dt : -dt) * 1.5f);
    for (int leaf = 0; leaf < 2; leaf++) {
        KzTransform place =
            on_side(scene, castle, side,
                    kz_vec3(leaf ? half_width : -half_width, is_broken ? 0.1f : 0, TO_WALL + 0.5f));
        versors turn = kz_quat_from_yaw(
            leaf * KZ_PI + (is_broken ? 0.15f : swing * glm_smooth(*open)) * (leaf ? -1 : 1));
        if (is_broken) turn = glms_quat_mul(glms_quatv(-KZ_PI / 2 * *open * *open, GLMS_XUP), turn);
        place.rotation = glms_quat_mul(place.rotation, turn);
        kz_copy_set(scene->crowds[DOOR], works->castles[castle].doors[side][leaf],
                    &(KzCopy){place});
    }
}

static void show_fences(Works *works, const Scene *scene)
{
    const Game *game = scene->game;
    while (works->fence_count > game->fence_count)
        kz_copy_destroy(scene->crowds[FENCE], works->fences[--works->fence_count]);
    for (int i = 0; i < game->fence_count; i++) {
        float yaw = game->fences[i].yaw;
        KzCopy copy = {standing(scene, kz_grid_middle(game->grid, game->fences[i].spot), yaw, 1)};
        copy.transform.scale.x = 1 / fmaxf(fabsf(sinf(yaw)), fabsf(cosf(yaw)));
        if (i == works->fence_count)
            works->fences[works->fence_count++] = kz_copy_create(scene->crowds[FENCE], &copy, NULL);
        kz_copy_set(scene->crowds[FENCE], works->fences[i], &copy);
    }
    works->fence_revision = game->fence_revision;
}

void works_show(Works *works, const Scene *scene)
{
    float dt = fabsf(scene->time - works->time);
    works->time = scene->time;
    for (int castle = 0; castle < scene->game->scenario->site_count; castle++) {
        if (works->castles[castle].faction != scene->game->castles[castle].faction)
            show_colors(works, scene, castle);
        for (int side = 0; side < 4; side++)
            if (scene->game->scenario->sites[castle].has_gate[side])
                show_doors(works, scene, castle, side, dt);
    }
    if (works->fence_revision != scene->game->fence_revision) show_fences(works, scene);
}
