#include "view.h"

static const uint32_t COLORS[KIND_COUNT] = {0x40e0a0, 0xff5080, 0xffb030};

void view_follow(View *view, const Game *game, KzAudio *audio)
{
    for (Spark *spark = view->sparks; spark < view->sparks + KZ_COUNT(view->sparks); spark++) {
        spark->position = glms_vec2_muladds(spark->velocity, KZ_TICK, spark->position);
        spark->velocity = glms_vec2_scale(spark->velocity, 0.95f);
        spark->color.a -= 1.4f * KZ_TICK;
    }
    for (const Body *foe = game->bursts; foe < game->bursts + game->burst_count; foe++)
        for (int i = 0; i < 1.5f * foe->radius; i++) {
            float angle = kz_random_range(&view->random, 0, 2 * KZ_PI);
            float speed = kz_random_range(&view->random, 60, 520);
            view->next_spark = (view->next_spark + 1) % KZ_COUNT(view->sparks);
            view->sparks[view->next_spark] =
                (Spark){foe->position, kz_vec2(speed * cosf(angle), speed * sinf(angle)),
                        kz_rgb(COLORS[foe->kind])};
        }
    if (game->burst_count) kz_cue_play(audio, game->ship.age ? KZ_CUE_CONFIRM : KZ_CUE_REFUSE);
    if (game->phase == PHASE_PLAYING && game->cooling == game->reload)
        kz_cue_play(audio, KZ_CUE_TYPE);
}

static void streak(KzCanvas *canvas, vec2s head, vec2s velocity, float width, KzColor color)
{
    kz_canvas_line(canvas, head, glms_vec2_muladds(velocity, -0.025f, head), width, color);
}

/* Between the last two ticks. */
static vec2s seen_at(const Body *body, float blend)
{
    return glms_vec2_muladds(body->velocity, (blend - 1) * KZ_TICK, body->position);
}

static void draw_shape(KzCanvas *canvas, vec2s at, float angle, const vec2s *points, int count,
                       KzColor color)
{
    kz_canvas_push(canvas);
    kz_canvas_translate(canvas, at);
    kz_canvas_rotate(canvas, angle);
    kz_canvas_polygon(canvas, points, count,
                      (KzPaint){{color.r, color.g, color.b, 0.2f}, color, 3});
    kz_canvas_pop(canvas);
}

static void draw_foe(KzCanvas *canvas, const Body *foe, float blend)
{
    static const int sides[KIND_COUNT] = {4, 3, 6};
    if (foe->age < ARRIVAL_TICKS) {
        float share = (float)foe->age / ARRIVAL_TICKS;
        kz_canvas_circle(canvas, foe->position, foe->radius * (3 - 2 * share),
                         (KzPaint){.outline = kz_rgba(COLORS[foe->kind], share), 2});
        return;
    }
    vec2s points[6];
    for (int i = 0; i < sides[foe->kind]; i++)
        points[i] =
            glms_vec2_rotate(kz_vec2(1.15f * foe->radius, 0), 2 * KZ_PI * i / sides[foe->kind]);
    float angle = foe->kind == KIND_CHASER ? atan2f(foe->velocity.y, foe->velocity.x)
                                           : (foe->age + blend) / 30;
    draw_shape(canvas, seen_at(foe, blend), angle, points, sides[foe->kind],
               kz_rgb(COLORS[foe->kind]));
}

static void draw_arena(const View *view, const Game *game, KzCanvas *canvas, float blend)
{
    static const vec2s ship[] = {{{22, 0}}, {{-14, 15}}, {{-6, 0}}, {{-14, -15}}};
    for (int at = 40; at < ARENA_WIDTH; at += 80) {
        kz_canvas_line(canvas, kz_vec2(at, 0), kz_vec2(at, ARENA_HEIGHT), 1.5f, kz_rgb(0x161c40));
        if (at < ARENA_HEIGHT)
            kz_canvas_line(canvas, kz_vec2(0, at), kz_vec2(ARENA_WIDTH, at), 1.5f,
                           kz_rgb(0x161c40));
    }
    kz_canvas_rect(canvas, (KzRect){0, 0, ARENA_WIDTH, ARENA_HEIGHT},
                   (KzPaint){.outline = kz_rgb(0x4060d0), 3});
    for (const Spark *spark = view->sparks; spark < view->sparks + KZ_COUNT(view->sparks); spark++)
        if (spark->color.a > 0) streak(canvas, spark->position, spark->velocity, 3, spark->color);
    for (int i = 0; i < game->foe_count; i++) draw_foe(canvas, &game->foes[i], blend);
    if (game->phase != PHASE_PLAYING) return;
    for (const Body *shot = game->shots; shot < game->shots + game->shot_count; shot++)
        streak(canvas, seen_at(shot, blend), shot->velocity, 5, kz_rgb(0xfff4c0));
    vec2s at = seen_at(&game->ship, blend);
    draw_shape(canvas, at, atan2f(game->facing.y, game->facing.x), ship, KZ_COUNT(ship),
               kz_rgb(0x90e8ff));
    if (game_is_shielded(game))
        kz_canvas_circle(canvas, at, 32, (KzPaint){.outline = kz_rgb(0x90e8ff), 2});
}

static void draw_words(const View *view, const Game *game, KzCanvas *canvas)
{
    static const char *const headings[] = {"STARFALL", "", "SHOT DOWN", "SKIES CLEAR"};
    KzTextStyle style = {.size = 28, .outline_width = 3};
    kz_canvas_printf(canvas, kz_vec2(24, 16), &style, "%06d    Best %06d", game->score, view->best);
    for (int i = 0; i < game->ship.health; i++)
        kz_canvas_text(canvas, kz_vec2(ARENA_WIDTH - 52 - 32.0f * i, 16), &style, "♥");
    style.align_x = KZ_ALIGN_CENTER;
    if (game->wave)
        kz_canvas_printf(canvas, kz_vec2(ARENA_WIDTH / 2.0f, 16), &style, "Wave %d / %d",
                         game->wave, game->wave_count);
    if (game->phase == PHASE_PLAYING) return;
    kz_canvas_text(canvas, kz_vec2(ARENA_WIDTH / 2.0f, 400), &style,
                   "W A S D to fly, arrows to fire\nSpace to start");
    style.size = 110;
    kz_canvas_text(canvas, kz_vec2(ARENA_WIDTH / 2.0f, 220), &style, headings[game->phase]);
}

void view_draw(const View *view, const Game *game, KzCanvas *canvas, KzFrame frame)
{
    bool is_playing = game->phase == PHASE_PLAYING;
    kz_canvas_fill(canvas, kz_rgb(0x06081a));
    vec2s screen = kz_canvas_fit(canvas, kz_vec2(ARENA_WIDTH, ARENA_HEIGHT));
    kz_canvas_translate(canvas,
                        kz_vec2((screen.x - ARENA_WIDTH) / 2, (screen.y - ARENA_HEIGHT) / 2));
    draw_arena(view, game, canvas, is_playing ? frame.blend : 1);
    float flash = is_playing ? fmaxf(0, 1 - game->ship.age / 30.0f) : 0;
    kz_canvas_post_process(
        canvas, &(KzPixelShading){view->glow, {10 * kz_canvas_size(canvas).y / screen.y, flash}});
    draw_words(view, game, canvas);
}
