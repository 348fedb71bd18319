#include "view/chain_view.h"

#include <kaze/builder.h>

/* Lengths are in metres. Links and the hook lie along +Z. */
#define LINK_PITCH 0.1f
#define LINK_RADIUS 0.029f
#define WIRE_RADIUS 0.011f
#define HOOK_LENGTH 0.7f
#define SNAKE_WIDTH 0.45f
#define SNAKE_WAVELENGTH 5.0f
#define WITHDRAW_SECONDS 0.15f

static void build_link(KzBuilder *builder)
{
    /* A ring drawn out until its inside is one pitch long. */
    float stretch = LINK_PITCH / 2 / (LINK_RADIUS - WIRE_RADIUS * 0.75f);
    kz_builder_push(builder, (KzTransform){.scale = kz_vec3(1, 1, stretch)});
    kz_builder_torus(builder, &(KzTorusDesc){.radius = LINK_RADIUS,
                                             .tube_radius = WIRE_RADIUS,
                                             .sides = 10,
                                             .tube_sides = 5});
    kz_builder_pop(builder);
}

/* A grapnel, with its point at the origin. */
static void build_hook(KzBuilder *builder)
{
    vec3s eye = kz_vec3(0, 0, -HOOK_LENGTH), crown = kz_vec3(0, 0, -0.2f);
    kz_builder_cylinder(builder, &(KzCylinderDesc){eye, crown, 0.03f, 0.05f, 6});
    kz_builder_cylinder(builder, &(KzCylinderDesc){crown, glms_vec3_zero(), 0.08f, 0, 6});
    for (int claw = 0; claw < 3; claw++) {
        vec3s out = kz_vec3(cosf(claw * 2 * KZ_PI / 3), sinf(claw * 2 * KZ_PI / 3), 0);
        vec3s bend = kz_vec3_along(kz_vec3(0, 0, -0.28f), out, 0.22f);
        vec3s tip = kz_vec3_along(kz_vec3(0, 0, -0.55f), out, 0.28f);
        kz_builder_cylinder(builder, &(KzCylinderDesc){crown, bend, 0.04f, 0.04f, 6});
        kz_builder_cylinder(builder, &(KzCylinderDesc){bend, tip, 0.04f, 0, 6});
    }
}

/* Makes `count` hidden objects of one shape. */
static bool add_pieces(KzWorld *world, void (*build)(KzBuilder *), KzMaterialId material,
                       KzObjectId *pieces, int count, KzError *err)
{
    KzAssets *assets = kz_world_assets(world);
    KzObjectDesc desc = {.material = material, .shadow = KZ_SHADOW_NONE, .hidden = true};
    KzBuilder *builder = kz_builder_create();
    build(builder);
    desc.mesh = kz_mesh_create_from_builder(assets, builder, err);
    kz_builder_destroy(builder);

    bool ok = desc.mesh.generation != 0;
    for (int i = 0; ok && i < count; i++) {
        pieces[i] = kz_object_create(world, &desc, err);
        ok = pieces[i].generation != 0;
    }
    kz_mesh_release(assets, desc.mesh);
    return ok;
}

bool chain_view_init(ChainView *chain, KzWorld *world, KzError *err)
{
    *chain = (ChainView){.world = world};
    KzAssets *assets = kz_world_assets(world);
    /* Pale, with a dark line, so that it shows against both sky and shade. */
    KzMaterialDesc desc = {.shading = KZ_SHADING_TOON,
                           .color = kz_rgb(0xf4ecdc),
                           .toon.shade = kz_rgb(0xe8e0f0),
                           .outline = {0.004f, kz_rgb(0x120e24)}};
    KzMaterialId steel = kz_material_create(assets, &desc, err);
    bool ok = steel.generation != 0 &&
              add_pieces(world, build_link, steel, chain->links, CHAIN_MAX_LINKS, err) &&
              add_pieces(world, build_hook, steel, &chain->hook, 1, err);
    kz_material_release(assets, steel);
    return ok;
}

static versors pointing(vec3s direction, float roll)
{
    float pitch = -asinf(glm_clamp(direction.y, -1, 1));
    versors aim = glms_quat_mul(kz_quat_from_yaw(atan2f(direction.x, direction.z)),
                                glms_quatv(pitch, kz_vec3(1, 0, 0)));
    return glms_quat_mul(aim, glms_quatv(roll, kz_vec3(0, 0, 1)));
}

/* Each link starts where the last one ended, so none stretches. Returns how many it took. */
static int lay_links(const ChainView *chain, vec3s hand, vec3s axis, float length)
{
    vec3s side = glms_vec3_normalize(kz_vec3(axis.z, 0, -axis.x));
    vec3s joint = hand;
    int count = 0;
    for (float along = 0; along < length && count < CHAIN_MAX_LINKS; count++) {
        float next = along + LINK_PITCH;
        float wave = sinf(2 * KZ_PI * (next / SNAKE_WAVELENGTH - 2 * chain->reach));
        float snake = SNAKE_WIDTH * chain->slack * wave * sinf(KZ_PI * fminf(next / length, 1));
        vec3s goal = kz_vec3_along(kz_vec3_along(hand, axis, next), side, snake);
        vec3s direction = glms_vec3_normalize(glms_vec3_sub(goal, joint));

        KzTransform link = {kz_vec3_along(joint, direction, LINK_PITCH / 2),
                            pointing(direction, count % 2 ? KZ_PI / 4 : -KZ_PI / 4)};
        kz_object_set_transform(chain->world, chain->links[count], link);
        joint = kz_vec3_along(joint, direction, LINK_PITCH);
        along = glms_vec3_dot(glms_vec3_sub(joint, hand), axis);
    }
    return count;
}

void chain_view_update(ChainView *chain, const Moment *moment, vec3s hand, float dt)
{
    if (moment->chain_out) {
        chain->anchor = moment->anchor;
        chain->reach = moment->chain_reach;
    } else {
        chain->reach = fmaxf(chain->reach - dt / WITHDRAW_SECONDS, 0);
    }
    chain->slack = glm_lerp(chain->slack, chain->reach < 1, kz_smoothing(0.03f, dt));

    vec3s axis = glms_vec3_normalize(glms_vec3_sub(chain->anchor, hand));
    float length = glms_vec3_distance(chain->anchor, hand) * chain->reach;
    int count = lay_links(chain, hand, axis, length - HOOK_LENGTH);
    for (int i = count; i < chain->links_shown; i++)
        kz_object_set_hidden(chain->world, chain->links[i], true);
    for (int i = chain->links_shown; i < count; i++)
        kz_object_set_hidden(chain->world, chain->links[i], false);
    chain->links_shown = count;

    kz_object_set_hidden(chain->world, chain->hook, count == 0);
    if (count == 0) return;
    kz_object_set_transform(chain->world, chain->hook,
                            (KzTransform){kz_vec3_along(hand, axis, length), pointing(axis, 0)});
}
