#include "studio.h"

static const vec3s still = {{0}};

static void a_sound_is_shared_played_once_and_freed(void **state)
{
    Studio *studio = *state;
    const char *path = tone_file(440, 2);
    KzSoundId first = kz_sound_load(studio->audio, path, NULL);
    KzVoiceId voice = play_file(studio, path, (KzVoiceDesc){0});
    assert_int_equal(kz_assets_count(studio->assets), 1);
    assert_near(kz_sound_duration(studio->audio, first), 1, 1e-6);
    kz_sound_release(studio->audio, first);

    record(studio, 0.9f);
    assert_near(level(studio, LEFT, 440), 0.5, 0.005);
    assert_true(kz_voice_is_playing(studio->audio, voice));
    record(studio, 0.3f);
    assert_false(kz_voice_is_playing(studio->audio, voice));
    assert_int_equal(kz_assets_count(studio->assets), 0);
    assert_int_equal(kz_sound_play(studio->audio, first, NULL).generation, 0);
}

static void volumes_multiply_along_the_buses(void **state)
{
    Studio *studio = *state;
    play_file(studio, tone_file(440, 2), (KzVoiceDesc){.volume = 0.5f});
    play_file(studio, tone_file(1000, 2), (KzVoiceDesc){KZ_BUS_SPEECH, .volume = 2});
    kz_bus_set_volume(studio->audio, KZ_BUS_EFFECTS, 0.5f);
    kz_bus_set_volume(studio->audio, KZ_BUS_MASTER, 0.8f);
    record(studio, 0.2f);
    assert_near(level(studio, LEFT, 440), 0.1, 0.002);
    assert_near(level(studio, RIGHT, 1000), 0.8, 0.01);
}

static void a_loop_follows_the_game_and_stops_without_a_click(void **state)
{
    Studio *studio = *state;
    KzVoiceId voice = play_file(studio, tone_file(101, 2), (KzVoiceDesc){.loop = true});
    record(studio, 1.5f);
    kz_voice_set_pitch(studio->audio, voice, 2);
    kz_voice_set_volume(studio->audio, voice, 0.5f);
    record(studio, 0.5f);
    assert_near(level(studio, LEFT, 202), 0.25, 0.01);

    record_at(studio, 0.00125f, 0.00125f); /* To the crest of a wave. */
    float crest = studio->take[2 * studio->frames - 2];
    assert_true(fabsf(crest) > 0.2f);
    kz_voice_stop(studio->audio, voice, 0);
    record(studio, 0.1f);
    assert_near(studio->take[0], crest, 0.01);
    assert_between(steepest(studio), 0, 0.01);
    record(studio, 0.1f);
    assert_near(peak(studio), 0, 1e-6);
}

static void a_looping_voice_keeps_to_the_loop_of_its_file(void **state)
{
    Studio *studio = *state;
    float steps[3000];
    for (int i = 0; i < 3000; i++) steps[i] = i < 1000 ? 0.9f : i < 2000 ? 0.25f : -0.9f;
    SoundSketch sketch = {steps, 1500, 2, .loop_start = 500, .loop_end = 1000};
    play_file(studio, save("steps.wav", wav_file(sketch)), (KzVoiceDesc){.loop = true});
    record(studio, 0.05f);
    assert_near(peak(studio), 0.9, 0.001);
    record(studio, 0.2f);
    assert_near(peak(studio), 0.25, 0.001);
}

static void a_paused_bus_waits_where_it_is(void **state)
{
    Studio *studio = *state;
    KzVoiceId voice = play_file(studio, tone_file(440, 2), (KzVoiceDesc){0});
    record(studio, 0.5f);
    kz_bus_set_paused(studio->audio, KZ_BUS_EFFECTS, true);
    play_file(studio, tone_file(1000, 2), (KzVoiceDesc){KZ_BUS_INTERFACE, .loop = true});
    record(studio, 2);
    assert_near(level(studio, LEFT, 440), 0, 0.005);
    assert_near(level(studio, LEFT, 1000), 0.5, 0.005);
    kz_bus_set_paused(studio->audio, KZ_BUS_EFFECTS, false);
    kz_bus_stop(studio->audio, KZ_BUS_INTERFACE, 0);
    record(studio, 0.45f);
    assert_near(level(studio, LEFT, 440), 0.5, 0.04);
    record(studio, 0.1f);
    assert_false(kz_voice_is_playing(studio->audio, voice));
    assert_int_equal(kz_audio_stats(studio->audio).voices, 0);
}

static double level_from(Studio *studio, KzVoiceId voice, vec3s position, int side)
{
    kz_voice_move(studio->audio, voice, position, still);
    record(studio, 0.05f);
    record(studio, 0.1f);
    return level(studio, side, 440);
}

static void a_positional_voice_has_a_side_and_a_distance(void **state)
{
    Studio *studio = *state;
    KzVoiceDesc desc = {.loop = true, .positional = true, .radius = 2, .range = 50};
    KzVoiceId voice = play_file(studio, tone_file(440, 2), desc);
    double near = level_from(studio, voice, kz_vec3(2, 0, 0), RIGHT);
    assert_between(near, 0.3, 0.6);
    assert_between(level(studio, LEFT, 440), 0, near / 3);
    assert_near(level_from(studio, voice, kz_vec3(8, 0, 0), RIGHT), near / 4, 0.002);
    assert_near(level_from(studio, voice, kz_vec3(50, 0, 0), RIGHT), 0, 1e-6);

    KzCamera turned = {.position = kz_vec3(48, 0, 0), .target = kz_vec3(48, 0, 5)};
    kz_audio_listen(studio->audio, &turned, still);
    assert_near(level_from(studio, voice, kz_vec3(50, 0, 0), LEFT), near, 0.002);
}

static void motion_shifts_the_pitch(void **state)
{
    Studio *studio = *state;
    const double sound_speed = 343.3;
    vec3s ahead = kz_vec3(0, 0, -10), toward_us = kz_vec3(0, 0, 30);
    KzVoiceDesc desc = {.loop = true, .positional = true, .position = ahead, .velocity = toward_us};
    KzVoiceId voice = play_file(studio, tone_file(1000, 1), desc);
    record(studio, 0.5f);
    assert_near(pitch(studio), 1000 * sound_speed / (sound_speed - 30), 4);
    kz_voice_move(studio->audio, voice, ahead, still);
    kz_audio_listen(studio->audio, &(KzCamera){.target = ahead}, toward_us);
    record(studio, 0.5f);
    assert_near(pitch(studio), 1000 * (sound_speed - 30) / sound_speed, 4);

    kz_voice_stop(studio->audio, voice, 0);
    play_file(studio, tone_file(1000, 1), (KzVoiceDesc){0});
    record(studio, 0.5f);
    assert_near(pitch(studio), 1000, 4);
}

static void the_weakest_voices_give_way_and_come_back(void **state)
{
    Studio *studio = *state;
    KzVoiceId hum =
        play_file(studio, tone_file(200, 2), (KzVoiceDesc){.volume = 0.1f, .loop = true});
    play_file(studio, tone_file(1000, 2), (KzVoiceDesc){.volume = 0.05f, .priority = 1});
    const char *din = tone_file(440, 2);
    for (int i = 0; i < 300; i++) play_file(studio, din, (KzVoiceDesc){.volume = 0.2f});
    assert_int_equal(play_file(studio, din, (KzVoiceDesc){.priority = -1}).generation, 0);
    record(studio, 0.5f);
    assert_int_equal(kz_audio_stats(studio->audio).voices, 256);
    assert_int_equal(kz_audio_stats(studio->audio).heard, 48);
    assert_near(level(studio, LEFT, 1000), 0.025, 0.003);
    assert_near(level(studio, LEFT, 200), 0, 0.003);

    record(studio, 0.7f);
    record(studio, 0.1f);
    assert_true(kz_voice_is_playing(studio->audio, hum));
    assert_near(level(studio, LEFT, 200), 0.05, 0.003);
}

static void wild_numbers_do_not_reach_the_mix(void **state)
{
    Studio *studio = *state;
    const char *path = tone_file(440, 1);
    vec3s nowhere = kz_vec3(NAN, INFINITY, 0);
    play_file(studio, path, (KzVoiceDesc){99, NAN, NAN, NAN});
    play_file(studio, path, (KzVoiceDesc){.pitch = INFINITY, .fade = -1, .loop = true});
    play_file(studio, path, (KzVoiceDesc){.positional = true, .position = nowhere});
    play_file(studio, path, (KzVoiceDesc){.positional = true, .velocity = nowhere});
    record(studio, 0.1f);
    assert_between(level(studio, LEFT, 440), 0, 1);
}

static void each_cue_sounds_and_can_be_replaced(void **state)
{
    Studio *studio = *state;
    for (KzCue cue = 0; cue < KZ_CUE_COUNT; cue++) {
        kz_cue_play(studio->audio, cue);
        record(studio, 0.8f);
        assert_between(peak(studio), 0.03, 0.7);
        assert_int_equal(kz_audio_stats(studio->audio).voices, 0);
    }
    KzSoundId own = kz_sound_load(studio->audio, tone_file(440, 2), NULL);
    kz_cue_set(studio->audio, KZ_CUE_BACK, own);
    kz_sound_release(studio->audio, own);
    kz_cue_play(studio->audio, KZ_CUE_BACK);
    record(studio, 0.2f);
    assert_near(level(studio, LEFT, 440), 0.5, 0.005);
}

static void in_silence_voices_keep_the_same_time(void **state)
{
    Studio *studio = *state;
    log_capture_begin();
    KzVoiceId voice = play_file(studio, tone_file(440, 1), (KzVoiceDesc){.pitch = 2});
    record(studio, 0.45f);
    assert_true(kz_voice_is_playing(studio->audio, voice));
    record(studio, 0.1f);
    assert_false(kz_voice_is_playing(studio->audio, voice));
    assert_false(kz_audio_stats(studio->audio).has_device);
    assert_string_equal(log_capture_end(), "");
}

static void sounds_come_from_samples_and_from_the_stock(void **state)
{
    Studio *studio = *state;
    static float samples[RATE];
    for (int i = 0; i < RATE; i++) samples[i] = 0.5f * sinf(2 * KZ_PI * 441 * i / RATE);
    KzError err;
    KzSoundId made = kz_sound_create(studio->audio, &(KzSoundDesc){samples, RATE}, &err);
    assert_near(kz_sound_duration(studio->audio, made), 1, 0);
    kz_sound_play(studio->audio, made, NULL);
    kz_sound_release(studio->audio, made);
    record(studio, 0.9f);
    assert_near(pitch(studio), 441, 3);
    assert_false(kz_sound_create(studio->audio, &(KzSoundDesc){samples}, &err).generation);
    assert_contains(err.cause, "frames");

    record(studio, 0.5f);
    const char *const stock[] = {"stock:bump", "stock:coin", "stock:jump",  "stock:knock",
                                 "stock:land", "stock:pop",  "stock:power", "stock:throw"};
    for (int i = 0; i < KZ_COUNT(stock); i++) {
        KzVoiceId voice = play_file(studio, stock[i], (KzVoiceDesc){0});
        record(studio, 0.3f);
        assert_between(peak(studio), 0.1, 1);
        kz_voice_stop(studio->audio, voice, 0);
        record(studio, 0.2f);
    }
    assert_false(kz_sound_load(studio->audio, "stock:hit", &err).generation);
    assert_contains(err.cause, "bump, coin");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        studio_test(a_sound_is_shared_played_once_and_freed),
        studio_test(volumes_multiply_along_the_buses),
        studio_test(a_loop_follows_the_game_and_stops_without_a_click),
        studio_test(a_looping_voice_keeps_to_the_loop_of_its_file),
        studio_test(a_paused_bus_waits_where_it_is),
        studio_test(a_positional_voice_has_a_side_and_a_distance),
        studio_test(motion_shifts_the_pitch),
        studio_test(the_weakest_voices_give_way_and_come_back),
        studio_test(wild_numbers_do_not_reach_the_mix),
        studio_test(each_cue_sounds_and_can_be_replaced),
        cmocka_unit_test_setup_teardown(in_silence_voices_keep_the_same_time, studio_open_silent,
                                        studio_close),
        studio_test(sounds_come_from_samples_and_from_the_stock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
