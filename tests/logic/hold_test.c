#include "support/test.h"

#include <kaze/hold.h>

enum { GRAB = 1, SQUEEZE, THROW };        /* Clips. */
enum { THUD = 1, DAMAGE, LET_GO, CHEER }; /* Events. */

static const KzClipEvent events[] = {
    {GRAB, 0.25f, THUD}, {SQUEEZE, 0.2f, DAMAGE}, {THROW, 0.1f, LET_GO}, {THROW, 0.4f, CHEER}};

static KzHoldDesc wrestle(void)
{
    return (KzHoldDesc){.grip = {kz_vec3(0, 1, 1), kz_quat_from_yaw(KZ_PI)},
                        .start = {GRAB, 0.5f},
                        .loop = {SQUEEZE, 0.5f, .hide_follower = true},
                        .release = {THROW, 0.5f},
                        .events = events,
                        .event_count = KZ_COUNT(events),
                        .let_go = LET_GO};
}

/* Steps it, and gives the ids of the events that it passed as the digits of a number. */
static int run(KzHold *hold, int ticks)
{
    int digits = 0;
    for (int i = 0; i < ticks; i++) {
        kz_hold_step(hold, KZ_TICK);
        for (const KzClipEvent *event; (event = kz_hold_next_event(hold));)
            digits = digits * 10 + event->id;
    }
    return digits;
}

static void it_runs_through_start_loop_and_release(void **state)
{
    (void)state;
    KzHoldDesc desc = wrestle();
    KzHold hold = kz_hold_begin(&desc, (KzTransform){0}, (KzTransform){0});
    assert_int_equal(run(&hold, 20), THUD);
    assert_int_equal(hold.phase, KZ_HOLD_START);
    assert_false(kz_hold_stage(&hold).hide_follower);
    assert_int_equal(run(&hold, 100), DAMAGE * 111);
    assert_int_equal(kz_animator_clip(&hold.animator), SQUEEZE);
    assert_true(kz_hold_stage(&hold).hide_follower);

    kz_hold_end(&hold);
    assert_true(hold.attached);
    assert_int_equal(run(&hold, 10), LET_GO);
    assert_false(hold.attached);
    kz_hold_end(&hold);
    assert_int_equal(run(&hold, 60), CHEER);
    assert_int_equal(hold.phase, KZ_HOLD_NONE);
    assert_false(hold.broken);
}

static void a_stage_of_no_length_is_skipped(void **state)
{
    (void)state;
    KzHoldDesc desc = wrestle();
    desc.loop.duration = 0;
    KzHold hold = kz_hold_begin(&desc, (KzTransform){0}, (KzTransform){0});
    assert_int_equal(run(&hold, 70), THUD * 100 + LET_GO * 10 + CHEER);

    hold = kz_hold_begin(&(KzHoldDesc){.loop = {SQUEEZE, 1}}, (KzTransform){0}, (KzTransform){0});
    assert_int_equal(hold.phase, KZ_HOLD_LOOP);
    kz_hold_end(&hold);
    assert_false(hold.attached);
}

static KzTransform car_at(int tick)
{
    return (KzTransform){kz_vec3(tick * 25 * KZ_TICK, 0, 0), kz_quat_from_yaw(KZ_PI / 2)};
}

static void the_follower_eases_on_to_a_moving_anchor_with_no_jump(void **state)
{
    (void)state;
    const vec3s rider_velocity = {{30, -4, 0}};
    KzHoldDesc desc = wrestle();
    desc.ease = 1;
    desc.velocity = glms_vec3_sub(rider_velocity, kz_vec3(25, 0, 0));
    KzTransform last = {kz_vec3(-2, 3, 1), kz_quat_from_yaw(1), kz_vec3(2, 2, 2)};
    KzHold hold = kz_hold_begin(&desc, car_at(0), last);
    assert_vec3_near(kz_hold_place(&hold, car_at(0)).position, last.position, 1e-5);

    vec3s last_velocity = rider_velocity;
    for (int tick = 1; tick <= 100; tick++) {
        if (tick == 30) kz_hold_regrip(&hold, (KzTransform){kz_vec3(0, 1.5f, 2)}, 1);
        kz_hold_step(&hold, KZ_TICK);
        KzTransform now = kz_hold_place(&hold, car_at(tick));
        vec3s velocity = glms_vec3_divs(glms_vec3_sub(now.position, last.position), KZ_TICK);
        assert_vec3_near(velocity, last_velocity, 0.5);
        assert_between(fabsf(glms_quat_dot(now.rotation, last.rotation)), 0.999, 1.001);
        last = now;
        last_velocity = velocity;
    }
    assert_vec3_near(last.position, glms_vec3_add(car_at(100).position, kz_vec3(2, 1.5f, 0)), 1e-4);
    assert_near(fabsf(glms_quat_dot(last.rotation, car_at(100).rotation)), 1, 1e-5);
    assert_vec3_near(last.scale, kz_vec3(2, 2, 2), 0);
}

static void the_death_of_either_partner_frees_the_other(void **state)
{
    (void)state;
    for (int victim = 0; victim < 2; victim++) {
        KzActors *actors = kz_actors_create(1);
        KzHoldDesc desc = wrestle();
        desc.anchor.actors = desc.follower.actors = actors;
        kz_actor_create(actors, &desc.anchor.id);
        kz_actor_create(actors, &desc.follower.id);
        KzHold hold = kz_hold_begin(&desc, (KzTransform){0}, (KzTransform){0});
        run(&hold, 40);
        assert_true(hold.attached);

        kz_actor_destroy(actors, victim ? desc.anchor.id : desc.follower.id);
        kz_actor_create(actors, NULL);
        assert_int_equal(run(&hold, 60), 0);
        assert_true(hold.broken);
        assert_false(hold.attached || kz_hold_stage(&hold).hide_follower);
        kz_actors_destroy(actors);
    }
}

static void the_hash_follows_the_state(void **state)
{
    (void)state;
    KzHoldDesc desc = wrestle();
    KzHold a = kz_hold_begin(&desc, car_at(0), car_at(1)), b = a;
    run(&a, 5);
    assert_int_not_equal(kz_hash_hold(0, &a), kz_hash_hold(0, &b));
    run(&b, 5);
    assert_int_equal(kz_hash_hold(0, &a), kz_hash_hold(0, &b));
    KzHold none = {0};
    assert_int_equal(run(&none, 5), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_runs_through_start_loop_and_release),
        cmocka_unit_test(a_stage_of_no_length_is_skipped),
        cmocka_unit_test(the_follower_eases_on_to_a_moving_anchor_with_no_jump),
        cmocka_unit_test(the_death_of_either_partner_frees_the_other),
        cmocka_unit_test(the_hash_follows_the_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
