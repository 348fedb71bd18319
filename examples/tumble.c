/* Box2D: a paddle wheel stirs boxes and balls, drawn by the world's own outlines. */
#include <kaze/kaze.h>

static bool start(KzApp *app, void *user, KzError *err)
{
    KzPhysics2 *physics = *(KzPhysics2 **)user = kz_physics2_create(NULL, err);
    if (!physics) return false;
    const KzShape2 bin[] = {
        {{{16, 0.4f}}}, {{{0.4f, 8}}, .position = {{-8, 4}}}, {{{0.4f, 8}}, .position = {{8, 4}}}};
    kz_body2_create(physics, &(KzBody2Desc){.parts = bin, .part_count = KZ_COUNT(bin)}, NULL);

    const KzShape2 blades[] = {{{{5, 0.3f}}}, {{{0.3f, 5}}}};
    KzBody2Desc wheel = {KZ_BODY_DYNAMIC, .parts = blades, .part_count = 2,
                         .position = {{0, 2.9f}}};
    KzJoint2Desc axle = {KZ_JOINT2_HINGE, kz_body2_create(physics, &wheel, NULL),
                         .anchor = wheel.position, .motor_speed = 1, .motor_force = 1e6f};

    KzRandom random = kz_random_seed(kz_app_settings(app).seed);
    for (int i = 0; i < 60; i++) {
        KzBody2Desc toy = {KZ_BODY_DYNAMIC,
                           {{{0.7f, 0.5f}}, .radius = i % 2 ? 0.35f : 0},
                           .position = kz_vec2(kz_random_range(&random, -7, 7), 6 + 0.15f * i),
                           .restitution = 0.3f};
        kz_body2_create(physics, &toy, NULL);
    }
    return kz_joint2_create(physics, &axle, err).generation != 0;
}

static void tick(KzApp *app, void *user)
{
    (void)app;
    kz_physics2_step(*(KzPhysics2 **)user);
}

/* The canvas has +Y down. */
static void draw_line(void *canvas, vec3s from, vec3s to, KzColor color)
{
    kz_canvas_line(canvas, kz_vec2(from.x, -from.y), kz_vec2(to.x, -to.y), 0.04f, color);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)frame;
    KzCanvas *canvas = kz_app_canvas(app);
    kz_canvas_fill(canvas, kz_rgb(0x1c2230));
    kz_canvas_use_camera(canvas, &(KzCamera2){11, .center = {{0, -4.5f}}}, glms_vec2_one());
    kz_physics2_draw(*(KzPhysics2 **)user, draw_line, canvas);
}

static void stop(KzApp *app, void *user)
{
    (void)app;
    kz_physics2_destroy(*(KzPhysics2 **)user);
}

int main(int argc, char **argv)
{
    static KzPhysics2 *physics;
    return kz_app_run(&(KzAppDesc){.argc = argc,
                                   .argv = argv,
                                   .user = (void *)&physics,
                                   .start = start,
                                   .tick = tick,
                                   .draw = draw,
                                   .stop = stop});
}
