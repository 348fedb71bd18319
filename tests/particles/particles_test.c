#include "fixtures/images.h"
#include "render/particles/effects.h"
#include "render/stage.h"
#include "support/allocations.h"

static Stage stage;

static int open_stage(void **state)
{
    (void)state;
    stage = stage_open(KZ_QUALITY_LOW);
    return 0;
}

static int close_stage(void **state)
{
    (void)state;
    stage_close(&stage);
    return 0;
}

static KzEffectId load(const char *keys, KzError *err)
{
    static int serial;
    char name[32], text[512];
    snprintf(name, sizeof name, "%d.effect", serial++);
    snprintf(text, sizeof text, "kaze-effect 1\nemitter\n%s", keys);
    for (char *end = text; (end = strchr(end, ';'));) *end = '\n';
    return kz_effect_load(stage.assets, scratch_file(name, text, strlen(text)), err);
}

/* One emitter, with its keys parted by semicolons. */
static KzParticlesId play(const char *keys, KzParticlesDesc desc)
{
    KzError err;
    desc.effect = load(keys, &err);
    assert_ok(desc.effect.generation, err);
    KzParticlesId particles = kz_particles_play(stage.world, &desc);
    kz_effect_release(stage.assets, desc.effect);
    return particles;
}

static KzParticlesId play_at(const char *keys, float x, float y, float z)
{
    return play(keys, (KzParticlesDesc){.transform.position = kz_vec3(x, y, z)});
}

static const KzImage *draw_after(float seconds)
{
    kz_world_update(stage.world, seconds);
    return stage_draw(&stage);
}

/* Ends all that a test left playing. */
static int clear_stage(void **state)
{
    (void)state;
    KzPool *playings = &kz_effects_of(stage.world)->playings;
    for (uint32_t slot = 0; slot < kz_pool_slots(playings); slot++)
        kz_particles_destroy(stage.world, KZ_ID(KzParticlesId, kz_pool_handle(playings, slot)));
    return 0;
}

static void emission_keeps_its_schedule_and_the_effect_frees_itself(void **state)
{
    (void)state;
    KzParticlesId bursts = play_at("burst 5; delay 1; every 0.5; duration 1.2; life 10", 0, 0, 0);
    KzParticlesId flow = play_at("rate 10; per-metre 2; life 10", 0, 0, 0);
    int assets = kz_assets_count(stage.assets);
    kz_world_update(stage.world, 0.95f);
    assert_int_equal(kz_particles_count(stage.world, bursts), 0);
    assert_int_equal(kz_particles_count(stage.world, flow), 10);
    kz_particles_set_rate(stage.world, flow, 0.5f);
    kz_particles_move(stage.world, flow, (KzTransform){kz_vec3(7, 0, 0)}, kz_vec3(0, 0, 0));
    kz_world_update(stage.world, 4);
    assert_int_equal(kz_particles_count(stage.world, bursts), 15);
    assert_int_equal(kz_particles_count(stage.world, flow), 10 + 20 + 7);

    kz_particles_stop(stage.world, flow);
    kz_world_update(stage.world, 8);
    assert_false(kz_particles_exists(stage.world, bursts));
    assert_true(kz_particles_exists(stage.world, flow));
    kz_world_update(stage.world, 3);
    assert_int_equal(kz_assets_count(stage.assets), assets - 2);
}

static void motion_solves_gravity_and_drag(void **state)
{
    (void)state;
    const float drags[] = {0, 1e-4f, 0.5f, 9};
    for (int i = 0; i < KZ_COUNT(drags); i++) {
        KzEmitter emitter = {.gravity = 10, .drag = drags[i]};
        KzParticle particle = {.velocity = kz_vec3(0, 6, 0), .scale = 1};
        double height = 0, speed = 6, dt = 1e-5;
        for (int step = 0; step < 150000; step++, height += speed * dt)
            speed -= (10 + drags[i] * speed) * dt;
        KzParticleMotion motion = kz_particle_motion(&particle, &emitter, 1.5f);
        assert_near(motion.position.y, height, 2e-3);
        assert_near(motion.velocity.y, speed, 2e-3);
        emitter.floor = true;
        assert_near(kz_particle_motion(&particle, &emitter, 9).position.y, 0, 0);
    }
}

static KzImage fountain_at(int frame_rate, uint64_t seed)
{
    const char *keys = "rate 47; burst 4; every 0.23; life 0.4 0.9; from sphere; speed 1 3;"
                       "spread 90; drag 2; gravity 2; wander 0.3; shape disc; size 0.2 0.4";
    KzTransform place = {kz_vec3(-2, 1, 0)};
    KzParticlesId particles = play(keys, (KzParticlesDesc){.transform = place, .seed = seed});
    for (int frame = 1; frame <= frame_rate; frame++) {
        place.position.x = -2 + 4.0f * frame / frame_rate;
        kz_particles_move(stage.world, particles, place, kz_vec3(0, 0, 0));
        kz_world_update(stage.world, 0.99f / frame_rate);
    }
    KzImage picture = picture_copy(stage_draw(&stage));
    kz_particles_destroy(stage.world, particles);
    return picture;
}

static void a_seed_gives_one_picture_at_any_frame_rate(void **state)
{
    (void)state;
    KzImage pictures[] = {fountain_at(60, 7), fountain_at(3, 7), fountain_at(240, 7),
                          fountain_at(60, 8)};
    assert_int_equal(picture_count_different(&pictures[0], &pictures[1], 3), 0);
    assert_int_equal(picture_count_different(&pictures[0], &pictures[2], 3), 0);
    assert_between(picture_count_different(&pictures[0], &pictures[3], 3), 300, 9000);
    for (int i = 0; i < KZ_COUNT(pictures); i++) kz_image_free(&pictures[i]);
}

static void size_colour_and_stretch_follow_the_life(void **state)
{
    (void)state;
    play_at("burst 1; life 2; shape square; size 1; grow 1 3; color #ff0000 #0000ff", -2, 1, -2);
    play("burst 1; life 2; shape square; size 0.5; speed 2; stretch 0.5",
         (KzParticlesDesc){.transform.position = kz_vec3(0, 1, 2),
                           .direction = kz_vec3(5, 0, 0),
                           .tint = kz_rgb(0x00ff00)});
    const KzImage *picture = draw_after(1);
    assert_over(picture, -2, -2, 0x800080, 2);
    assert_between(picture_count_color(picture, 0x800080, 2), 30 * 30, 32 * 32);
    assert_over(picture, 2.1f, 2, 0x00ff00, 2);
    assert_over(picture, 0.9f, 2, 0x00ff00, 2);
    assert_over(picture, 0.6f, 2, 0x000000, 0);
    assert_over(picture, 2, 2.4f, 0x000000, 0);
}

static void only_attached_particles_follow_their_source(void **state)
{
    (void)state;
    KzParticlesId left = play_at("burst 1; shape disc; size 1; color #ff0000", -2, 1, 0);
    KzParticlesId carried = play_at("burst 1; shape disc; size 1; attached yes", -2, 1, 0);
    kz_world_update(stage.world, 0.1f);
    kz_particles_move(stage.world, left, (KzTransform){kz_vec3(2, 1, 0)}, kz_vec3(0, 0, 0));
    kz_particles_move(stage.world, carried, (KzTransform){kz_vec3(2, 1, 0)}, kz_vec3(0, 0, 0));
    const KzImage *picture = draw_after(0.1f);
    assert_over(picture, -2, 0, 0xff0000, 1);
    assert_over(picture, 2, 0, 0xffffff, 1);
}

static void particles_take_their_places_among_translucent_objects(void **state)
{
    (void)state;
    KzMaterialDesc glass = {KZ_SHADING_UNLIT, .color = kz_rgba(0x0000ff, 0.5f),
                            .alpha_mode = KZ_ALPHA_BLEND};
    KzObjectId pane = stage_add(&stage, stage.tile, glass,
                                (KzTransform){kz_vec3(0, 2, 0), .scale = kz_vec3(8, 1, 8)});
    play_at("burst 1; shape square; size 1; color #ff0000", 2, 3, 0);
    play_at("burst 1; shape square; size 1; color #ff0000", -2, 1, 0);
    play_at("burst 1; shape square; size 1; color #00ff00; blend add", 0, 3, 0);
    const KzImage *picture = draw_after(0.1f);
    assert_over(picture, 2, 0, 0xff0000, 1);
    assert_over(picture, -2, 0, 0x800080, 2);
    assert_over(picture, 0, 0, 0x00ff80, 2);
    kz_object_destroy(stage.world, pane);
}

static void a_flip_book_turns_its_pages(void **state)
{
    (void)state;
    scratch_png("book.png", 0xff0000, 0x0000ff);
    scratch_png("other.png", 0x00ff00, 0x00ff00);
    play_at("burst 1; size 2; texture book.png; columns 2", -2, 1, 0);
    play_at("burst 1; size 2; texture other.png", 2, 1, 0);
    assert_over(draw_after(0.25f), -2.5f, 0, 0xff0000, 2);
    const KzImage *picture = draw_after(0.5f);
    assert_over(picture, -1.5f, 0, 0x0000ff, 2);
    assert_over(picture, 2, 0, 0x00ff00, 2);

    KzError err;
    assert_int_equal(load("burst 1; texture absent.png", &err).generation, 0);
    assert_contains(err.file, "absent.png");
}

static void lit_particles_go_dark_with_the_sun(void **state)
{
    (void)state;
    play_at("burst 1; shape disc; size 2; lit yes", -2, 1, 0);
    play_at("burst 1; shape disc; size 2", 2, 1, 0);
    assert_between(pixel_over(draw_after(0.1f), -2, 0).g, 170, 255);
    KzLook night = bare_look();
    night.sun.off = true;
    stage_look(&stage, night);
    const KzImage *picture = stage_draw(&stage);
    assert_over(picture, -2, 0, 0x000000, 2);
    assert_over(picture, 2, 0, 0xffffff, 1);
    stage_look(&stage, bare_look());
}

static void a_trail_keeps_its_length_at_any_frame_rate_and_can_be_broken(void **state)
{
    (void)state;
    KzColor red = kz_rgb(0xff0000);
    for (int frames = 6; frames <= 600; frames *= 10) {
        KzTrailDesc desc = {.life = 0.6f, .width = 1, .color = red, .end_color = red};
        KzTrailId ribbon = kz_trail_create(stage.world, &desc, NULL);
        desc.no_taper = true;
        KzTrailId skid = kz_trail_create(stage.world, &desc, NULL);
        for (int frame = 0; frame <= frames; frame++) {
            float x = -3 + 6.0f * frame / frames;
            kz_trail_move(stage.world, ribbon, kz_vec3(x, 1, -2));
            if (x > 1 && x <= 2) kz_trail_break(stage.world, skid);
            kz_trail_sweep(stage.world, skid, kz_vec3(x, 1, 1), kz_vec3(x, 1, 3));
            kz_world_update(stage.world, 1.0f / frames);
        }
        const KzImage *picture = stage_draw(&stage);
        assert_over(picture, 2.8f, -2.4f, 0xff0000, 1);
        assert_over(picture, 0.6f, -2, 0xff0000, 1);
        assert_over(picture, 0.6f, -2.4f, 0x000000, 0);
        assert_over(picture, -0.45f, 2.9f, 0xff0000, 1);
        assert_over(picture, -0.75f, 2, 0x000000, 0);
        assert_over(picture, 1.5f, 2, 0x000000, 0);
        assert_int_equal(picture_count_color(draw_after(0.7f), 0xff0000, 200), 0);
        kz_trail_destroy(stage.world, ribbon);
        kz_trail_destroy(stage.world, skid);
    }
}

static void the_stock_effects_share_one_draw_and_stop_allocating(void **state)
{
    const char *const names[] = {"stock:dust", "stock:sparks", "stock:smoke",
                                 "stock:fire", "stock:hit",    "stock:splash"};
    stage_draw(&stage); /* This one may bake the sky. */
    stage_draw(&stage);
    int draws = kz_app_stats(stage.drawing->app).draw_calls;
    KzEffectId effects[KZ_COUNT(names)];
    for (int i = 0; i < KZ_COUNT(names); i++) {
        KzError err;
        effects[i] = kz_effect_load(stage.assets, names[i], &err);
        assert_ok(effects[i].generation, err);
        assert_int_equal(kz_effect_facts(stage.assets, effects[i]).endless, i == 2 || i == 3);
    }
    for (int round = 0; round < 2; round++) {
        allocations_made();
        for (int i = 0; i < KZ_COUNT(names); i++) {
            KzParticlesDesc desc = {effects[i], {kz_vec3(i - 2.5f, 1, 0)}, .seed = 1};
            kz_particles_play(stage.world, &desc);
        }
        assert_between(picture_count_color(draw_after(0.1f), 0x000000, 8), 9000, 16000);
        assert_int_equal(kz_app_stats(stage.drawing->app).draw_calls, draws + 1);
        clear_stage(state);
    }
    assert_int_equal(allocations_made(), 2); /* To read the picture back. */
    for (int i = 0; i < KZ_COUNT(names); i++) kz_effect_release(stage.assets, effects[i]);
}

#define stage_test(name) cmocka_unit_test_teardown(name, clear_stage)

static void each_particle_takes_one_colour_of_the_palette(void **state)
{
    (void)state;
    play_at(
        "burst 60; from box; box 7 0 7; shape square; size 0.5; palette #ff0000 #00ff00 #0000ff", 0,
        1, 0);
    const KzImage *picture = draw_after(0.1f);
    for (int shift = 0; shift <= 16; shift += 8)
        assert_between(picture_count_color(picture, 0xffu << shift, 2), 300, 2500);
    assert_between(picture_count_color(picture, 0x808000, 20), 0, 30); /* Only where edges meet. */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        stage_test(emission_keeps_its_schedule_and_the_effect_frees_itself),
        stage_test(motion_solves_gravity_and_drag),
        stage_test(a_seed_gives_one_picture_at_any_frame_rate),
        stage_test(size_colour_and_stretch_follow_the_life),
        stage_test(only_attached_particles_follow_their_source),
        stage_test(particles_take_their_places_among_translucent_objects),
        stage_test(a_flip_book_turns_its_pages),
        stage_test(lit_particles_go_dark_with_the_sun),
        stage_test(a_trail_keeps_its_length_at_any_frame_rate_and_can_be_broken),
        stage_test(the_stock_effects_share_one_draw_and_stop_allocating),
        stage_test(each_particle_takes_one_colour_of_the_palette),
    };
    return cmocka_run_group_tests(tests, open_stage, close_stage);
}
