#include "view.h"

static void add_rod(KzBuilder *builder, uint32_t color, vec3s foot, float height, float base,
                    float tip)
{
    kz_builder_set_color(builder, kz_rgb(color));
    kz_builder_cylinder(builder, &(KzCylinderDesc){foot, kz_vec3_along(foot, GLMS_YUP, height),
                                                   base, tip, .sides = 16});
}

static void build_park(KzBuilder *builder)
{
    add_rod(builder, 0x8dbb58, kz_vec3(20, -1, 0), 1, 300, 300);
    KzRandom random = kz_random_seed(5);
    for (int i = 0; i < 420; i++) {
        vec3s foot = {0};
        foot.x = kz_random_range(&random, -22, 64);
        foot.z = kz_random_range(&random, -24, 34);
        float size = kz_random_range(&random, 0.7f, 1.3f), lane = fmodf(foot.x + 25, 12);
        bool beside_holes = foot.x > -5 && foot.x < 47 && foot.z > -4 && foot.z < 17;
        if (beside_holes && lane < 8.8f && foot.z > -1 && foot.z < 13) continue;
        kz_builder_push(builder, (KzTransform){foot, .scale = glms_vec3_broadcast(size)});
        if (beside_holes || i % 3 == 0) {
            kz_builder_set_color(builder, kz_rgb(i % 5 ? 0x4f9a4c : 0xf09ab4));
            kz_builder_sphere(builder, kz_vec3(0, 0.15f, 0), 0.4f, 10);
            kz_builder_sphere(builder, kz_vec3(0.35f, 0.1f, 0.15f), 0.28f, 8);
        } else {
            add_rod(builder, 0x7a5236, GLMS_VEC3_ZERO, 1, 0.18f, 0.15f);
            add_rod(builder, i % 2 ? 0x2f7d4f : 0x47934a, kz_vec3(0, 0.8f, 0), 1.8f, 1.15f, 0);
            add_rod(builder, i % 2 ? 0x3a8f58 : 0x58a552, kz_vec3(0, 1.8f, 0), 1.5f, 0.8f, 0);
        }
        kz_builder_pop(builder);
    }
}

/* Makes `count` objects of what the builder holds, and empties it. */
static bool add(View *view, KzBuilder *builder, KzObjectId *objects, int count, KzError *err)
{
    KzAssets *assets = kz_world_assets(view->world);
    KzObjectDesc desc = {.mesh = kz_mesh_create_from_builder(assets, builder, err)};
    if (!desc.mesh.generation) return false;
    for (int i = 0; i < count; i++) objects[i] = kz_object_create(view->world, &desc, err);
    kz_mesh_release(assets, desc.mesh);
    kz_builder_clear(builder);
    return objects[count - 1].generation != 0;
}

static bool add_objects(View *view, KzBuilder *builder, const Game *game, KzError *err)
{
    build_park(builder);
    if (!add(view, builder, &(KzObjectId){0}, 1, err)) return false;
    for (int hole = 0; hole < HOLE_COUNT; hole++) {
        course_build_green(builder, hole);
        course_build_walls(builder, hole);
        vec3s post;
        if (course_find(hole, 'S', &post) || course_find(hole, 'P', &post))
            add_rod(builder, 0xf2a541, post, 0.36f, POST_RADIUS, POST_RADIUS);
        add_rod(builder, 0x2b8a4a, course_place(hole, 'T'), 0.004f, 0.3f, 0.3f);
        kz_builder_set_color(builder, kz_rgb(0xffffff));
        kz_builder_torus(builder,
                         &(KzTorusDesc){course_place(hole, 'C'), 0.25f, 0.014f, .tube_sides = 6});
        if (!add(view, builder, &(KzObjectId){0}, 1, err)) return false;
        if (!game->spinners[hole].generation) continue;
        kz_builder_set_color(builder, kz_rgb(0xe8504a));
        kz_builder_box(builder, GLMS_VEC3_ZERO, SPINNER_SIZE);
        if (!add(view, builder, &view->spinners[hole], 1, err)) return false;
    }
    add_rod(builder, 0xffffff, kz_vec3(0, -0.3f, 0), 1.6f, 0.02f, 0.02f);
    kz_builder_set_color(builder, kz_rgb(0xf0433c));
    const vec3s pennant[] = {kz_vec3(0, 0.92f, 0), kz_vec3(0.55f, 1.1f, 0), kz_vec3(0, 1.28f, 0)};
    kz_builder_prism(builder, pennant, 3, kz_vec3(0, 0, 0.015f));
    if (!add(view, builder, view->flags, HOLE_COUNT, err)) return false;
    add_rod(builder, 0xfff2a0, GLMS_VEC3_ZERO, 0.012f, 0.035f, 0.035f);
    if (!add(view, builder, view->dots, AIM_DOTS, err)) return false;
    kz_builder_sphere(builder, GLMS_VEC3_ZERO, BALL_RADIUS, 0);
    return add(view, builder, &view->ball, 1, err);
}

bool view_start(View *view, KzApp *app, const Game *game, KzError *err)
{
    KzAssets *assets = kz_app_assets(app);
    view->knock = kz_sound_load(kz_app_audio(app), "stock:knock", err);
    view->bump = kz_sound_load(kz_app_audio(app), "stock:bump", err);
    view->cheer = kz_sound_load(kz_app_audio(app), "stock:power", err);
    view->world = kz_world_create(assets);
    view->arm =
        (KzSpringArm){.yaw = game->aim, .pitch = 0.42f, .length = 4.2f, .lag = 0.2f, .fov = 0.95f};
    KzLook look = {.sun = {kz_vec3(-0.6f, 0.9f, 0.4f), .shadow_distance = 30},
                   .sky.clouds = 0.5f,
                   .haze = {.density = 0.012f, .start = 12}};
    KzBuilder *builder = kz_builder_create();
    bool ok = kz_world_set_look(view->world, &look, err) && add_objects(view, builder, game, err);
    kz_builder_destroy(builder);
    if (ok) view->dust = kz_effect_load(assets, "stock:dust", err);
    if (view->dust.generation) view->confetti = kz_effect_load(assets, "confetti.effect", err);
    return view->confetti.generation != 0;
}

void view_stop(View *view, KzApp *app)
{
    kz_sound_release(kz_app_audio(app), view->knock);
    kz_sound_release(kz_app_audio(app), view->bump);
    kz_sound_release(kz_app_audio(app), view->cheer);
    kz_effect_release(kz_app_assets(app), view->dust);
    kz_effect_release(kz_app_assets(app), view->confetti);
    kz_world_destroy(view->world);
}

void view_react(View *view, KzAudio *audio, const Game *game)
{
    KzParticlesDesc puff = {view->dust,
                            .transform = {game_ball(game), .scale = kz_vec3(0.3f, 0.3f, 0.3f)}};
    KzParticlesDesc paper = {view->confetti, .transform.position = course_place(game->hole, 'C')};
    if (game->events & STRUCK) kz_particles_play(view->world, &puff);
    if (game->events & SUNK) kz_particles_play(view->world, &paper);
    KzVoiceDesc by_speed = {
        .volume = 0.2f + 0.15f * glms_vec3_norm(kz_body_velocity(game->physics, game->ball))};
    if (game->events & STRUCK) kz_sound_play(audio, view->knock, &by_speed);
    if (game->events & BOUNCED) kz_sound_play(audio, view->bump, &by_speed);
    if (game->events & SUNK) kz_sound_play(audio, view->cheer, NULL);
    if (game->events & TEED_UP) kz_spring_arm_retarget(&view->arm, game_ball(game), 0.4f);
}

static void update_dots(View *view, const Game *game, vec3s ball)
{
    for (int i = 0; i < AIM_DOTS; i++) {
        vec3s place =
            kz_vec3_along(ball, game_heading(game), (float)(i + 1) * (1.5f + game->power) / 6);
        place.y = course_height(game->hole, place.z);
        bool blocked =
            kz_physics_ray(game->physics, ball, kz_vec3_along(place, GLMS_YUP, BALL_RADIUS),
                           (KzFilter){.ignore = game->ball}, NULL);
        kz_object_set_transform(view->world, view->dots[i], (KzTransform){.position = place});
        kz_object_set_hidden(view->world, view->dots[i], blocked || game->phase > CHARGING);
    }
}

void view_update(View *view, const Game *game, KzFrame frame)
{
    KzTransform ball = kz_body_interpolate(game->physics, game->ball, frame.blend);
    kz_object_set_transform(view->world, view->ball, ball);
    update_dots(view, game, ball.position);
    for (int hole = 0; hole < HOLE_COUNT; hole++) {
        /* The pin lifts out of the way of a ball that is near. */
        KzTransform pin = {course_place(hole, 'C'),
                           .rotation = kz_quat_from_yaw(sinf(frame.time) / 3)};
        pin.position.y +=
            0.6f * glm_smoothstep(1.5f, 0.5f, glms_vec3_distance(pin.position, ball.position));
        kz_object_set_transform(view->world, view->flags[hole], pin);
        if (game->spinners[hole].generation)
            kz_object_set_transform(
                view->world, view->spinners[hole],
                kz_body_interpolate(game->physics, game->spinners[hole], frame.blend));
    }
    kz_world_update(view->world, frame.dt);
    view->arm.yaw += kz_angle_wrap(game->aim - view->arm.yaw) * kz_smoothing(0.07f, frame.dt);
    ball.position.y += 0.7f;
    view->camera = kz_spring_arm_update(&view->arm, NULL, ball.position, frame.dt);
}
