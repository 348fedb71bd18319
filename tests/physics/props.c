#include "physics/props.h"

int open_world(void **state)
{
    *state = kz_physics_create(NULL, NULL);
    return *state ? 0 : -1;
}

int close_world(void **state)
{
    kz_physics_destroy(*state);
    return 0;
}

KzBodyId add_body(KzPhysics *physics, KzShapeDesc shape, KzBodyDesc body)
{
    KzError err = {0};
    body.shape = kz_shape_create(physics, &shape, &err);
    assert_ok(body.shape.generation != 0, err);
    KzBodyId id = kz_body_create(physics, &body, &err);
    assert_ok(id.generation != 0, err);
    kz_shape_release(physics, body.shape);
    return id;
}

KzBodyId add_box(KzPhysics *physics, vec3s center, vec3s size)
{
    return add_body(physics, (KzShapeDesc){.size = size}, (KzBodyDesc){.position = center});
}

KzBodyId add_floor(KzPhysics *physics)
{
    return add_box(physics, kz_vec3(0, -1, 0), kz_vec3(200, 2, 200));
}

KzBodyId add_ramp(KzPhysics *physics, float degrees)
{
    float angle = glm_rad(degrees);
    KzBodyDesc body = {.position = kz_vec3(sinf(angle), -cosf(angle), 0),
                       .rotation = glms_quatv(angle, kz_vec3(0, 0, 1))};
    return add_body(physics, (KzShapeDesc){.size = kz_vec3(60, 2, 60)}, body);
}

KzBodyId add_ball(KzPhysics *physics, KzBodyDesc body)
{
    body.kind = KZ_BODY_DYNAMIC;
    return add_body(physics, (KzShapeDesc){KZ_SHAPE_SPHERE}, body);
}

void run_ticks(KzPhysics *physics, int ticks)
{
    for (int i = 0; i < ticks; i++) kz_physics_step(physics);
}

KzControllerState walk_tick(KzPhysics *physics, KzControllerId controller, vec3s velocity)
{
    kz_physics_step(physics);
    velocity.y += kz_controller_state(physics, controller).velocity.y - 20 * KZ_TICK;
    return kz_controller_move(physics, controller, velocity);
}
