#include "view/hud/parts.h"

enum { BRIEFING_TICKS = 6 * KZ_TICK_RATE };

void hud_init(Hud *hud, KzUi *ui, const Game *game)
{
    *hud = (Hud){
        ui, game,
        .parts = {
            [HUD_TARGETS] = {draw_targets},
            [HUD_MAP] = {draw_map, {KZ_ANCHOR_BOTTOM_LEFT, {{MARGIN, MARGIN}}, {{188, 188}}}, 1},
            [HUD_CLOCK] = {draw_clock, {KZ_ANCHOR_TOP_LEFT, {{MARGIN, MARGIN}}, {{200, 92}}}, 1},
            [HUD_SPEED] = {draw_speed,
                           {KZ_ANCHOR_BOTTOM_RIGHT, {{MARGIN, MARGIN}}, {{150, 150}}},
                           1},
            [HUD_MISSIONS] = {draw_briefing,
                              {KZ_ANCHOR_TOP_RIGHT, {{MARGIN, MARGIN}}, {{380, 176}}},
                              1},
            [HUD_HINT] = {draw_hint, {KZ_ANCHOR_BOTTOM, {{0, MARGIN}}, {{760, 48}}}, 1},
            [HUD_CUES] = {draw_cues, {KZ_ANCHOR_TOP, {{0, 70}}, {{520, 130}}}, 2},
            [HUD_BANNER] = {draw_banner, .layer = 3},
        }};
}

static void hear_event(Hud *hud, EventKind kind)
{
    const Game *game = hud->game;
    int caught = game->hunt.caught;
    switch (kind) {
    case EVENT_START:
        hud_init(hud, hud->ui, game);
        if (game->mode == GAME_HUNT) hud->banner = (Banner){"banner.start", RED};
        break;
    case EVENT_LOCK: hud->lock_pop = 1; break;
    case EVENT_BOARD:
    case EVENT_STRIKE: hud->cue_pop = 1; break;
    case EVENT_CAPTURE:
        hud->banner = (Banner){caught < CAR_COUNT ? "banner.caught" : "banner.all", RED, caught};
        break;
    case EVENT_THROWN_OFF: hud->banner = (Banner){"banner.thrown", 0x4a4668}; break;
    case EVENT_LOST: hud->banner = (Banner){"banner.lost", 0x4a4668}; break;
    default: break;
    }
}

void hud_hear(Hud *hud)
{
    for (int i = 0; i < hud->game->event_count; i++) hear_event(hud, hud->game->events[i].kind);
}

static void follow_swings(Hud *hud, const Moment *moment, float dt)
{
    bool chaining = moment->chained_swings >= 2;
    hud->swings_pop *= 1 - kz_smoothing(0.07f, dt);
    if (chaining && moment->chained_swings != hud->swings) {
        hud->swings = moment->chained_swings;
        hud->swings_pop = 1;
    }
    hud->swings_opacity =
        glm_lerp(hud->swings_opacity, chaining, kz_smoothing(chaining ? 0.04f : 0.3f, dt));

    bool marked = moment->has_next_anchor && !moment->chain_out;
    float glide = hud->anchor_opacity < 0.1f ? 1 : kz_smoothing(0.03f, dt);
    if (marked) hud->anchor = glms_vec3_lerp(hud->anchor, moment->next_anchor, glide);
    hud->anchor_opacity = glm_lerp(hud->anchor_opacity, marked, kz_smoothing(0.06f, dt));
}

void hud_update(Hud *hud, const HudFrame *frame, float dt)
{
    const Game *game = hud->game;
    hud->frame = *frame;
    hud->speed =
        glm_lerp(hud->speed, glms_vec3_norm(frame->moment.velocity), kz_smoothing(0.15f, dt));
    hud->lock_pop *= 1 - kz_smoothing(0.06f, dt);
    hud->cue_pop *= 1 - kz_smoothing(0.06f, dt);
    hud->banner.age += dt;
    follow_swings(hud, &frame->moment, dt);

    bool is_on = !game->is_demo && !game->paused;
    bool playing = is_on && game->hunt.outcome == OUTCOME_PLAYING,
         hunting = playing && game->mode == GAME_HUNT;
    bool is_free = playing && !hero_is_on_car(&game->hero);
    const bool shown[HUD_PARTS] = {
        [HUD_TARGETS] = is_free,
        [HUD_MAP] = playing,
        [HUD_CLOCK] = hunting,
        [HUD_SPEED] = is_free && hud->speed > 2 * WALK_SPEED,
        [HUD_MISSIONS] = hunting && game->ticks < BRIEFING_TICKS,
        [HUD_HINT] = update_hints(hud, dt) && is_free && !frame->scripted,
        [HUD_CUES] = playing && game->hero.machine.state == HERO_RIDE,
        [HUD_BANNER] = is_on,
    };
    for (HudPart part = 0; part < HUD_PARTS; part++) hud->parts[part].hidden = !shown[part];
    kz_hud_update(hud->ui, hud->parts);
}

void hud_draw(const Hud *hud)
{
    kz_hud_draw(hud->ui, hud->parts, hud);
}
