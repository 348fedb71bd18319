#include "support/test.h"

#include <kaze/animator.h>

enum { IDLE, RUN, JUMP };

static const KzClipEvent events[] = {
    {RUN, 0.5f, 'c'},  {RUN, 0, 'a'},    {JUMP, 0.1f, 'x'},
    {RUN, 0.25f, 'b'}, {RUN, 0.5f, 'd'}, {RUN, 1, 'e'},
};

/* The ids of the events that fire over some steps, as text. */
static const char *fired(KzAnimator *animator, int steps, float dt)
{
    static char text[256];
    int length = 0;
    while (steps--) {
        KzClipSpan span = kz_animator_step(animator, dt);
        for (const KzClipEvent *event;
             (event = kz_clip_span_next_event(&span, events, KZ_COUNT(events)));)
            text[length++] = (char)event->id;
    }
    text[length] = 0;
    return text;
}

static KzAnimator playing(KzPlayDesc desc)
{
    KzAnimator animator = {0};
    kz_animator_play(&animator, &desc);
    return animator;
}

static float weight_of(const KzAnimator *animator, int clip)
{
    float weight = 0;
    for (int i = 0; i < animator->track_count; i++)
        if (animator->tracks[i].clip == clip) weight += animator->tracks[i].weight;
    return weight;
}

static void events_fire_once_a_pass_whatever_the_step(void **state)
{
    (void)state;
    const int step_counts[] = {1, 2, 7, 25, 187, 1000};
    for (int i = 0; i < KZ_COUNT(step_counts); i++) {
        int steps = step_counts[i];
        KzAnimator forward = playing((KzPlayDesc){.clip = RUN, .duration = 1});
        KzAnimator backward = playing((KzPlayDesc){.clip = RUN, .duration = 1, .speed = -1});
        assert_string_equal(fired(&forward, steps, 3.125f / steps), "abcdeabcdeabcdea");
        assert_string_equal(fired(&backward, steps, 3.125f / steps), "ecdbaecdbaecdbae");
    }
}

static void a_clip_played_once_holds_its_end_and_falls_silent(void **state)
{
    (void)state;
    KzAnimator animator = playing((KzPlayDesc){.clip = RUN, .duration = 1, .once = true});
    assert_string_equal(fired(&animator, 3, 0.25f), "abcd");
    assert_false(kz_animator_is_finished(&animator));
    assert_string_equal(fired(&animator, 9, 0.25f), "e");
    assert_true(kz_animator_is_finished(&animator));
    assert_near(animator.tracks[0].time, 1, 0);
}

static void seeking_and_fading_out_fire_nothing(void **state)
{
    (void)state;
    KzAnimator animator = playing((KzPlayDesc){.clip = RUN, .duration = 1});
    kz_animator_seek(&animator, 0.3f);
    assert_string_equal(fired(&animator, 1, 0.1f), "");
    kz_animator_play(&animator, &(KzPlayDesc){.clip = JUMP, .duration = 9, .fade = 2});
    assert_string_equal(fired(&animator, 10, 0.1f), "x");
}

static void a_fade_takes_its_time_though_it_is_asked_for_on_every_tick(void **state)
{
    (void)state;
    KzAnimator animator = playing((KzPlayDesc){.clip = IDLE, .duration = 2});
    for (int tick = 1; tick <= 601; tick++) {
        kz_animator_play(&animator, &(KzPlayDesc){.clip = RUN, .duration = 1, .fade = 10});
        kz_animator_step(&animator, KZ_TICK);
        assert_near(weight_of(&animator, RUN), tick / 600.0, 0.002);
    }
    assert_int_equal(animator.track_count, 1);
}

static void weights_never_jump_however_often_fades_are_interrupted(void **state)
{
    (void)state;
    KzAnimator animator = playing((KzPlayDesc){.clip = IDLE, .duration = 1});
    for (int tick = 0; tick < 2000; tick++) {
        KzAnimator before = animator;
        int clip = tick * tick / 97 % 3;
        kz_animator_play(&animator,
                         &(KzPlayDesc){clip, .duration = 1, .fade = 0.5f, .once = clip == JUMP});
        kz_animator_step(&animator, KZ_TICK);
        float total = 0;
        for (int i = IDLE; i <= JUMP; i++) {
            assert_near(weight_of(&animator, i), weight_of(&before, i), 2.0 * KZ_TICK + 0.02);
            total += weight_of(&animator, i);
        }
        assert_near(total, 1, 1e-4);
    }
}

static void drawing_between_ticks_crosses_a_loops_seam_and_a_fades_end(void **state)
{
    (void)state;
    KzAnimator previous = playing((KzPlayDesc){.clip = RUN, .duration = 1, .start = 0.9f});
    KzAnimator current = previous;
    kz_animator_step(&current, 0.2f);
    assert_near(kz_animator_lerp(&previous, &current, 0.25f).tracks[0].time, 0.95, 1e-5);
    assert_near(kz_animator_lerp(&previous, &current, 0.75f).tracks[0].time, 0.05, 1e-5);

    previous = current;
    kz_animator_play(&current, &(KzPlayDesc){.clip = IDLE, .duration = 1, .fade = 0.1f});
    kz_animator_step(&current, 0.2f);
    KzAnimator between = kz_animator_lerp(&previous, &current, 0.25f);
    assert_near(weight_of(&between, RUN), 0.75, 1e-5);
    assert_int_equal(kz_animator_clip(&between), IDLE);
}

static void the_hash_follows_the_state(void **state)
{
    (void)state;
    KzAnimator a = playing((KzPlayDesc){.clip = RUN, .duration = 1}), b = a;
    kz_animator_step(&a, KZ_TICK);
    assert_true(kz_hash_animator(0, &a) != kz_hash_animator(0, &b));
    kz_animator_step(&b, KZ_TICK);
    assert_true(kz_hash_animator(0, &a) == kz_hash_animator(0, &b));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_fire_once_a_pass_whatever_the_step),
        cmocka_unit_test(a_clip_played_once_holds_its_end_and_falls_silent),
        cmocka_unit_test(seeking_and_fading_out_fire_nothing),
        cmocka_unit_test(a_fade_takes_its_time_though_it_is_asked_for_on_every_tick),
        cmocka_unit_test(weights_never_jump_however_often_fades_are_interrupted),
        cmocka_unit_test(drawing_between_ticks_crosses_a_loops_seam_and_a_fades_end),
        cmocka_unit_test(the_hash_follows_the_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
