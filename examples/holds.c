/* A cart drives from stop to stop over a waypoint graph, on a curve. Space hops a rider on and off.
 */
#include <kaze/kaze.h>

enum { SIDE = 3, STOPS = SIDE * SIDE };

static const float spacing = 5, cart_speed = 5; /* m, m/s */

typedef struct Demo {
    KzWorld *world;
    KzWaypoints *roads;
    KzRandom random;
    int stops[3]; /* The one behind, the one at which it turns, and the one ahead. */
    KzBezier turn;
    float distance;
    KzTransform cart, rider;
    KzHold hold;
} Demo;

static vec3s stop_position(const Demo *demo, int index)
{
    return kz_waypoints_position(demo->roads, demo->stops[index]);
}

/* From the middle of one road to the middle of the next. */
static void choose_turn(Demo *demo)
{
    int *stops = demo->stops;
    stops[0] = stops[1];
    stops[1] = stops[2];
    stops[2] = kz_waypoints_wander(demo->roads, stops[1], stops[0], &demo->random);
    vec3s corner = stop_position(demo, 1);
    demo->turn = kz_bezier_corner(glms_vec3_center(stop_position(demo, 0), corner), corner,
                                  glms_vec3_center(corner, stop_position(demo, 2)));
}

static bool start(KzApp *app, void *user, KzError *err)
{
    (void)err;
    Demo *demo = user;
    *demo = (Demo){kz_world_create(kz_app_assets(app)), kz_waypoints_create(), kz_random_seed(1),
                   .stops = {0, 0, 1}};
    for (int i = 0; i < STOPS; i++) {
        int column = i % SIDE, row = i / SIDE;
        kz_waypoints_add(demo->roads, kz_vec3(spacing * (column - 1), 0, spacing * (row - 1)));
        if (column) kz_waypoints_link(demo->roads, &(KzLinkDesc){i, i - 1});
        if (row) kz_waypoints_link(demo->roads, &(KzLinkDesc){i, i - SIDE});
    }
    choose_turn(demo);
    return true;
}

static void tick(KzApp *app, void *user)
{
    Demo *demo = user;
    demo->distance += cart_speed * KZ_TICK;
    if (demo->distance > demo->turn.length) {
        demo->distance -= demo->turn.length;
        choose_turn(demo);
    }
    KzCurvePoint at = kz_bezier_at(&demo->turn, demo->distance);
    demo->cart =
        (KzTransform){at.position, kz_quat_from_yaw(atan2f(at.direction.x, at.direction.z))};

    KzHoldDesc ride = {.grip.position.y = 1, .ease = 0.6f, .velocity.y = 12, .loop.duration = 1};
    if (kz_input_pressed(kz_app_input(app), "hop")) {
        if (demo->hold.attached)
            kz_hold_end(&demo->hold);
        else
            demo->hold = kz_hold_begin(&ride, demo->cart, demo->rider);
    }
    kz_hold_step(&demo->hold, KZ_TICK);
    if (demo->hold.attached)
        demo->rider = kz_hold_place(&demo->hold, demo->cart);
    else
        demo->rider.position.y = fmaxf(0, demo->rider.position.y - 4 * KZ_TICK);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)app;
    const Demo *demo = user;
    for (int from = 0; from < STOPS; from++)
        for (int i = 0; i < kz_waypoints_exit_count(demo->roads, from); i++)
            kz_debug_line(
                demo->world, kz_waypoints_position(demo->roads, from),
                kz_waypoints_position(demo->roads, kz_waypoints_exit(demo->roads, from, i)),
                kz_rgb(0x202838));
    kz_debug_sphere(demo->world, demo->cart.position, 0.6f, kz_rgb(0x1848d0));
    kz_debug_arrow(demo->world, demo->cart.position,
                   kz_transform_point(demo->cart, kz_vec3(0, 0, 2)), kz_rgb(0x1848d0));
    kz_debug_sphere(demo->world, demo->rider.position, 0.4f, kz_rgb(0xe02818));
    kz_world_draw(demo->world, &(KzCamera){.position = {{0, 9, 11}}}, frame.time);
}

static void stop(KzApp *app, void *user)
{
    (void)app;
    Demo *demo = user;
    kz_waypoints_destroy(demo->roads);
    kz_world_destroy(demo->world);
}

int main(int argc, char **argv)
{
    static Demo demo;
    const KzAction actions[] = {{"hop", {{KZ_KEY_SPACE}}}, {0}};
    return kz_app_run(&(KzAppDesc){.argc = argc,
                                   .argv = argv,
                                   .actions = actions,
                                   .user = &demo,
                                   .start = start,
                                   .tick = tick,
                                   .draw = draw,
                                   .stop = stop});
}
