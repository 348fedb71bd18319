/* Each building, prop and block is one node, whose copies share a mesh. A building or a prop does
 * not collide itself: it holds a plain and unseen solid, which moves with it. */
#include "view/city/export.h"

#include "view/city/baking.h"
#include "view/city/layout.h"

#include <stdio.h>

static const KzProperty SCENERY[] = {{"collision", .text = "none"}};
static const KzProperty SOLID[] = {{"collision", .text = "mesh"}, {"visible", KZ_PROPERTY_BOOL}};
static const KzProperty FENCE[] = {{"collision", .text = "none"}, {"visible", KZ_PROPERTY_BOOL}};

#define PROPERTIES(list) ((KzProperties){list, KZ_COUNT(list)})

typedef struct Export {
    const City *city;
    KzGlb *glb;
    Oven oven;
    Kit kit;
} Export;

static int add_group(Export *export, const char *name)
{
    return kz_glb_add_node(export->glb, &(KzGlbNode){name});
}

static int add_solid_mesh(Export *export, const CitySolid *solids, int count)
{
    KzBuilder *builder = kz_builder_create();
    for (int i = 0; i < count; i++) {
        vec3s corners[CITY_OUTLINE_MAX_POINTS];
        int sides = city_outline_points(solids[i].outline, solids[i].bottom, corners);
        kz_builder_prism(builder, corners, sides, kz_vec3(0, solids[i].top - solids[i].bottom, 0));
    }
    KzGlbSurface surface = {0};
    int mesh = kz_builder_finish(builder, &surface.mesh, NULL)
                   ? kz_glb_add_mesh(export->glb, &(KzGlbMesh){"Solid", &surface, 1})
                   : 0;
    kz_builder_destroy(builder);
    return mesh;
}

static int add_thing(Export *export, KzGlbNode node, int solid)
{
    node.properties = PROPERTIES(SCENERY);
    int number = kz_glb_add_node(export->glb, &node);
    if (solid)
        kz_glb_add_node(export->glb,
                        &(KzGlbNode){"Solid", number, solid, .properties = PROPERTIES(SOLID)});
    return number;
}

static void add_buildings(Export *export, int group, int index)
{
    CityModel model = city_model(index);
    CitySolid solids[CITY_MAX_MODEL_SOLIDS];
    int solid = add_solid_mesh(export, solids, city_model_solids(&model, solids)), fronts[2];
    uint32_t tint = wall_tint(7 * index);
    make_building(&export->kit, index);
    int body = oven_bake(&export->oven, &export->kit, "Building", tint);
    for (int flank = 0; flank < 2; flank++) {
        make_frontage(&export->kit, index, flank);
        fronts[flank] = oven_bake(&export->oven, &export->kit, "Frontage", tint);
    }
    for (int i = 0; i < export->city->building_count; i++) {
        const CityBuilding *building = &export->city->buildings[i];
        if (building->model != index) continue;
        int node = add_thing(
            export,
            (KzGlbNode){
                "Building", group, body, {building->position, kz_quat_from_yaw(building->yaw)}},
            solid);
        for (int side = 0; side < 4; side++) {
            KzGlbNode front = {"Frontage",
                               node,
                               fronts[side % 2],
                               {.rotation = kz_quat_from_yaw(side < 2 ? 0 : KZ_PI)}};
            if (faces_street(building, &model, side)) kz_glb_add_node(export->glb, &front);
        }
    }
}

static void add_props(Export *export, int group, CityPropKind kind)
{
    static const char *const names[CITY_PROP_COUNT] = {"Cherry", "Tree",  "Lamp", "Signal",
                                                       "Taxi",   "Coupe", "Van",  "Person"};
    vec3s size = city_prop_size(kind);
    int solid = size.y > 0
                    ? add_solid_mesh(
                          export, &(CitySolid){city_rectangle(0, 0, size.x, size.z), 0, size.y}, 1)
                    : 0;
    make_prop(&export->kit, kind, 0);
    int mesh = oven_bake(&export->oven, &export->kit, names[kind],
                         place_prop(&(CityProp){kind, .variety = kind << 8}).tint);
    for (int i = 0; i < export->city->prop_count; i++) {
        const CityProp *prop = &export->city->props[i];
        if (prop->kind == kind)
            add_thing(export,
                      (KzGlbNode){
                          names[kind], group, mesh, {prop->position, kz_quat_from_yaw(prop->yaw)}},
                      solid);
    }
}

static void add_ground(Export *export, int group)
{
    const int side = 2 * (CITY_REACH + 1);
    int meshes[CITY_BLOCK_PARK + 1];
    for (int kind = 0; kind < KZ_COUNT(meshes); kind++) {
        make_block_ground(&export->kit, (CityBlockKind)kind);
        meshes[kind] = oven_bake(&export->oven, &export->kit, "Block", 0xffffff);
    }
    for (int i = 0; i < side * side; i++) {
        CityCell block = {i % side - side / 2, i / side - side / 2};
        kz_glb_add_node(export->glb, &(KzGlbNode){"Block",
                                                  group,
                                                  meshes[city_block_kind(block)],
                                                  {city_block_center(block)}});
    }
    for (const Sight *sight = SIGHTS; sight < SIGHTS + SIGHT_COUNT; sight++) {
        sight->make(&export->kit);
        int mesh = oven_bake(&export->oven, &export->kit, sight->name, 0xffffff);
        for (int i = 0; i < sight->count; i++) {
            KzGlbNode node = {sight->name, group, mesh, {sight_position(sight, i)}};
            if (fabsf(node.transform.position.x) < side * CITY_PITCH / 2)
                kz_glb_add_node(export->glb, &node);
        }
    }
}

static void add_markers(Export *export, int group)
{
    const Arena *arena = &export->city->arena;
    vec3s size = kz_box_size(arena->bounds);
    CitySolid room = {city_rectangle(0, 0, size.x, size.z), arena->bounds.min.y,
                      arena->bounds.max.y};
    kz_glb_add_node(export->glb, &(KzGlbNode){"Bounds", group, add_solid_mesh(export, &room, 1),
                                              .properties = PROPERTIES(FENCE)});
    kz_glb_add_node(export->glb,
                    &(KzGlbNode){"Start", group,
                                 .transform = {arena->start, kz_quat_from_yaw(arena->start_yaw)}});
    for (int i = 0; i < arena->junction_count; i++) {
        char name[32], roads[64] = "";
        snprintf(name, sizeof name, "Junction.%03d", i);
        for (int road = 0, length = 0; road < arena->road_count; road++)
            if (arena->roads[road].from == i)
                length += snprintf(roads + length, sizeof roads - length, "%sJunction.%03d",
                                   length ? " " : "", arena->roads[road].to);
        kz_glb_add_node(
            export->glb,
            &(KzGlbNode){
                name, group, 0, {arena->junctions[i]}, {&(KzProperty){"roads", .text = roads}, 1}});
    }
}

bool city_export(const City *city, const char *path, KzError *err)
{
    Export export = {city, kz_glb_create(), .kit = kit_create()};
    export.oven = oven_create(export.glb);
    int buildings = add_group(&export, "Buildings"), props = add_group(&export, "Props");
    for (int model = 0; model < CITY_MODEL_COUNT; model++) add_buildings(&export, buildings, model);
    for (int kind = 0; kind < CITY_PROP_COUNT; kind++)
        add_props(&export, props, (CityPropKind)kind);
    add_ground(&export, add_group(&export, "Ground"));
    add_markers(&export, add_group(&export, "Markers"));
    bool ok = kz_glb_write(export.glb, path, err);
    kit_destroy(&export.kit);
    kz_glb_destroy(export.glb);
    return ok;
}
