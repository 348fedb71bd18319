/* Music, and the engine's own cues as a keyboard: press 1 to 6. */
#include <kaze/kaze.h>

static const KzAction ACTIONS[KZ_CUE_COUNT + 1] = {
    {"move", {{KZ_KEY_1}}},   {"confirm", {{KZ_KEY_2}}}, {"back", {{KZ_KEY_3}}},
    {"slider", {{KZ_KEY_4}}}, {"type", {{KZ_KEY_5}}},    {"refuse", {{KZ_KEY_6}}},
};
static KzVoiceId voices[KZ_CUE_COUNT];

static bool start(KzApp *app, void *user, KzError *err)
{
    (void)user;
    return kz_music_play(
        kz_app_audio(app),
        &(KzMusicDesc){"platformer/sounds/music-night.ogg", .volume = 0.5f, .fade = 2}, err);
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    (void)user, (void)frame;
    for (KzCue cue = 0; cue < KZ_CUE_COUNT; cue++)
        if (kz_input_pressed(kz_app_input(app), ACTIONS[cue].name))
            voices[cue] = kz_cue_play(kz_app_audio(app), cue);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)user, (void)frame;
    KzCanvas *canvas = kz_app_canvas(app);
    kz_canvas_fill(canvas, kz_rgb(0x282430));
    kz_canvas_fit(canvas, kz_vec2(640, 360));
    kz_canvas_printf(canvas, kz_vec2(26, 40), NULL, "♪ %.1f s", kz_music_time(kz_app_audio(app)));
    for (KzCue cue = 0; cue < KZ_CUE_COUNT; cue++) {
        float x = 26 + 100.0f * cue,
              light = kz_voice_is_playing(kz_app_audio(app), voices[cue]) ? 1 : 0.6f;
        kz_canvas_rect(canvas, (KzRect){x, 100, 88, 200},
                       (KzPaint){kz_hsv(cue / 7.0f, 0.6f, light), .corner_radius = 12});
        kz_canvas_printf(canvas, kz_vec2(x + 44, 230),
                         &(KzTextStyle){.size = 20, .align_x = KZ_ALIGN_CENTER}, "%d\n%s",
                         (int)cue + 1, ACTIONS[cue].name);
    }
}

int main(int argc, char **argv)
{
    return kz_app_run(&(KzAppDesc){.argc = argc,
                                   .argv = argv,
                                   .actions = ACTIONS,
                                   .start = start,
                                   .update = update,
                                   .draw = draw});
}
