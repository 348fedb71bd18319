/* Forests, and all else that is scattered over the province. */
#include "view/parts.h"

typedef struct Planter {
    Land *land;
    Scene *scene;
    const KzTerrain *painted;
    KzRandom random;
    bool minor; /* What is planted next. */
} Planter;

/* From -1 to 1, in patches about `size` metres across. */
static float patchiness(vec3s at, float size)
{
    float x = at.x * 3 / size, z = at.z * 3 / size;
    return sinf(x + 1.7f * sinf(0.73f * z)) * sinf(z + 1.7f * sinf(0.61f * x + 2));
}

static void put(Planter *planter, Model model, vec3s at, float size, KzColor tint)
{
    float yaw = kz_random_range(&planter->random, 0, 2 * KZ_PI);
    kz_copy_create(planter->scene->crowds[model],
                   &(KzCopy){{at, kz_quat_from_yaw(yaw), glms_vec3_broadcast(size)},
                             tint,
                             .minor = planter->minor},
                   NULL);
    planter->minor = false;
    planter->land->tree_count += model >= TREE && model <= WILLOW;
}

/* How many of eight points, that far round it, are of a type. */
static int count_round(const KzTerrain *terrain, vec3s at, float metres, int type)
{
    static const float sines[] = {0, 0.70710678f,  1,  0.70710678f,
                                  0, -0.70710678f, -1, -0.70710678f};
    int count = 0;
    for (int i = 0; i < 8; i++)
        count += kz_terrain_type(terrain, kz_vec2(at.x + metres * sines[i],
                                                  at.z + metres * sines[(i + 2) % 8])) == type;
    return count;
}

/* A tree takes its colour from its grove, so that woods read as masses and not as confetti. */
static void plant_tree(void *user, vec3s at, int type)
{
    Planter *planter = user;
    if (type != GROUND_FOREST && (count_round(planter->painted, at, 7, GROUND_ROAD) ||
                                  count_round(planter->painted, at, 24, GROUND_BRIDGE)))
        return;
    float grove = patchiness(at, 45) + kz_random_range(&planter->random, -0.25f, 0.25f);
    float autumn =
        patchiness(kz_vec3(at.z, 0, at.x), 110) + kz_random_range(&planter->random, -0.3f, 0.3f);
    float size = kz_random_range(&planter->random, 0.62f, 1.02f) + 0.22f * patchiness(at, 17),
          pick = kz_random_unit(&planter->random);
    planter->minor =
        type == GROUND_FOREST && planter->land->tree_count % 5 > 1; /* Crowns overlap. */
    if (type == GROUND_ROCK || at.y + grove * 22 > 24 || pick < 0.06f)
        put(planter, PINE, at, size, mix_colors(0x2a6c54, 0x509054, pick));
    else
        put(planter, TREE, at, size,
            autumn > 1.02f   ? kz_rgb(0xe0782f)
            : autumn > 0.86f ? kz_rgb(0xe4b83c)
                             : mix_colors(0x428a4c, 0x8eb848, glm_smoothstep(-0.6f, 0.7f, grove)));
}

static void plant_bank(void *user, vec3s at, int type)
{
    (void)type;
    Planter *planter = user;
    float pick = kz_random_unit(&planter->random);
    if (!count_round(planter->painted, at, 9, GROUND_WATER) ||
        count_round(planter->painted, at, 6, GROUND_ROAD) ||
        count_round(planter->painted, at, 14, GROUND_ROAD))
        return;
    if (count_round(planter->painted, at, 1.6f, GROUND_WATER) && patchiness(at, 20) > 0.1f)
        put(planter, REEDS, at, 0.8f + 0.5f * pick, kz_rgb(0x9cb254));
    else if (pick < 0.05f * patchiness(at, 60) + 0.008f &&
             !count_round(planter->painted, at, 5, GROUND_WATER))
        put(planter, WILLOW, at, 0.8f + 6 * pick, kz_rgb(0xa8c858));
}

static void place_landmark(void *user, vec3s at, int type)
{
    Planter *planter = user;
    const KzTerrain *painted = planter->painted;
    if (type == GROUND_HILL)
        put(planter, STONE, at, kz_random_range(&planter->random, 0.6f, 1.9f), (KzColor){0});
    if (type == GROUND_PADDY && count_round(painted, at, 14, GROUND_PADDY) == 8) {
        put(planter, FARM, at, 1, (KzColor){0});
        plant_tree(planter,
                   scenario_footing(planter->scene->game->scenario, kz_vec2(at.x - 6, at.z - 4)),
                   GROUND_FOREST);
    }
    if (type != GROUND_WATER || count_round(painted, at, 13, GROUND_WATER) < 8) return;
    const Bridges *bridges = &planter->scene->game->scenario->bridges;
    for (const Bridge *bridge = bridges->all; bridge < bridges->all + bridges->count; bridge++)
        if (glms_vec3_distance(at, bridge_point(bridge, bridge->length / 2, 0)) < bridge->length)
            return;
    float yaw = kz_random_range(&planter->random, -0.3f, 0.3f) - KZ_PI / 2;
    kz_copy_create(planter->scene->crowds[JUNK],
                   &(KzCopy){{at, kz_quat_from_yaw(yaw), glms_vec3_broadcast(1.1f)}}, NULL);
}

void plants_scatter(Land *land, Scene *scene, const KzTerrain *painted)
{
    Planter planter = {land, scene, painted, kz_random_seed(208)};
    /* A larger province is planted more thinly. */
    float spread = fmaxf(sqrtf((float)painted->columns * painted->rows) / 512, 1);
    const KzScatterDesc scatters[] = {
        {2.5f * spread,
         {[GROUND_FOREST] = 1,
          [GROUND_PLAIN] = 0.004f,
          [GROUND_HILL] = 0.03f,
          [GROUND_ROCK] = 0.02f},
         1,
         plant_tree,
         &planter},
        {2.2f * spread, {[GROUND_PLAIN] = 1}, 2, plant_bank, &planter},
        {14 * spread,
         {[GROUND_HILL] = 0.7f, [GROUND_PADDY] = 0.07f, [GROUND_WATER] = 0.07f},
         3,
         place_landmark,
         &planter},
    };
    for (int i = 0; i < KZ_COUNT(scatters); i++) kz_terrain_scatter(painted, &scatters[i]);
}

/* A square of tufts follows the camera: those that fall behind are sown again ahead. */
void plants_sow_grass(Land *land, const Scene *scene)
{
    const float spacing = 1.5f, highest_eye = 34;
    KzTerrain painted = *scene->game->scenario->terrain;
    painted.types = land->types;
    vec3s eye = scene->eye.camera.position;
    if (eye.y - kz_terrain_height(&painted, kz_vec2(eye.x, eye.z)) > highest_eye) return;
    for (int i = 0; i < SOWN_SIDE * SOWN_SIDE; i++) {
        KzSpot tile = {(int)(eye.x / spacing) + i % SOWN_SIDE - SOWN_SIDE / 2,
                       (int)(eye.z / spacing) + i / SOWN_SIDE - SOWN_SIDE / 2};
        if (tile.x <= 0 || tile.y <= 0) continue;
        int x = tile.x % SOWN_SIDE, y = tile.y % SOWN_SIDE;
        if (land->tufts[y][x].tile.x == tile.x && land->tufts[y][x].tile.y == tile.y) continue;
        float pick = quirk(tile.x, tile.y);
        vec2s point =
            kz_vec2((tile.x + pick) * spacing, (tile.y + quirk(tile.y, tile.x)) * spacing);
        KzCopy tuft = {standing(scene, point, 40 * pick, 1),
                       kz_rgb(pick < 0.6f ? 0xfff6dc : 0xf6cc48), .data.x = -1,
                       .minor = (x + y) % 2};
        vec3s at = tuft.transform.position;
        tuft.transform.scale.y = 1 + 0.45f * patchiness(at, 5);
        tuft.transform.rotation =
            glms_quat_mul(glms_quat_from_vecs(GLMS_YUP, kz_terrain_normal(&painted, point)),
                          tuft.transform.rotation);
        int type = kz_terrain_type(&painted, point);
        tuft.hidden = (type != GROUND_PLAIN && type != GROUND_HILL) ||
                      count_round(&painted, at, 4.5f, GROUND_WATER) ||
                      count_round(&painted, at, 1, GROUND_ROAD) ||
                      count_round(&painted, at, 5, GROUND_PADDY) ||
                      point.x > painted.bounds.max.x || point.y > painted.bounds.max.z;
        KzCrowd *crowd = scene->crowds[quirk(x, y + 99) < 0.07f ? FLOWERS : GRASS];
        if (!land->tufts[y][x].id.generation)
            land->tufts[y][x].id = kz_copy_create(crowd, &tuft, NULL);
        kz_copy_set(crowd, land->tufts[y][x].id, &tuft);
        land->tufts[y][x].tile = tile;
    }
}
