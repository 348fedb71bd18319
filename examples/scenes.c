/* Two scenes that fade into each other. The second owns a set of actors while it runs. */
#include <kaze/kaze.h>

typedef struct Spark {
    vec2s position, velocity;
    float seconds_left;
} Spark;

typedef struct Game {
    const KzScene *title, *fireworks;
    KzActors *sparks;
    KzRandom random;
} Game;

static const KzAction actions[] = {{"next", {{KZ_KEY_SPACE}, {KZ_PAD_A}}}, {0}};
static const KzFade fade = {.out = 0.3f, .in = 0.3f};

static void tick_title(KzApp *app, void *user)
{
    bool is_first_second_over = kz_app_ticks(app) == KZ_TICK_RATE;
    if (is_first_second_over || kz_input_pressed(kz_app_input(app), "next"))
        kz_scene_change(app, ((Game *)user)->fireworks, fade);
}

static void draw_title(KzApp *app, void *user, KzFrame frame)
{
    (void)user;
    KzCanvas *canvas = kz_app_canvas(app);
    kz_canvas_fill(canvas, kz_rgb(0x1d2b45));
    vec2s size = kz_canvas_fit(canvas, kz_vec2(640, 360));
    KzTextStyle style = {.size = 40, .align_x = KZ_ALIGN_CENTER, .align_y = KZ_ALIGN_CENTER};
    vec2s position = kz_vec2(size.x / 2, size.y / 2 + 4 * sinf(3 * frame.time));
    kz_canvas_text(canvas, position, &style, "Space changes the scene");
}

static bool enter_fireworks(KzApp *app, void *user, KzError *err)
{
    (void)err;
    Game *game = user;
    game->sparks = kz_actors_create(sizeof(Spark));
    game->random = kz_random_seed(kz_app_settings(app).seed);
    return true;
}

static void leave_fireworks(KzApp *app, void *user)
{
    (void)app;
    kz_actors_destroy(((Game *)user)->sparks);
}

static void move_spark(void *sparks, void *actor, KzActorId id)
{
    Spark *spark = actor;
    spark->velocity.y += 200 * KZ_TICK;
    spark->position = glms_vec2_add(spark->position, glms_vec2_scale(spark->velocity, KZ_TICK));
    spark->seconds_left -= KZ_TICK;
    if (spark->seconds_left <= 0) kz_actor_destroy(sparks, id);
}

static void tick_fireworks(KzApp *app, void *user)
{
    Game *game = user;
    Spark *spark = kz_actor_create(game->sparks, NULL);
    spark->velocity.x = kz_random_range(&game->random, -90, 90);
    spark->velocity.y = kz_random_range(&game->random, -350, -250);
    spark->seconds_left = 2.5f;
    kz_actors_each(game->sparks, move_spark, game->sparks);
    if (kz_input_pressed(kz_app_input(app), "next")) kz_scene_change(app, game->title, fade);
}

static void draw_spark(void *canvas, void *actor, KzActorId id)
{
    const Spark *spark = actor;
    KzPaint paint = {.fill = kz_hsv(id.index * 0.07f, 0.6f, 1)};
    kz_canvas_circle(canvas, spark->position, 2 * spark->seconds_left, paint);
}

static void draw_fireworks(KzApp *app, void *user, KzFrame frame)
{
    (void)frame;
    KzCanvas *canvas = kz_app_canvas(app);
    vec2s size = kz_canvas_fit(canvas, kz_vec2(640, 360));
    kz_canvas_translate(canvas, kz_vec2(size.x / 2, size.y));
    kz_actors_each(((Game *)user)->sparks, draw_spark, canvas);
}

int main(int argc, char **argv)
{
    const KzScene title = {.tick = tick_title, .draw = draw_title};
    const KzScene fireworks = {enter_fireworks, leave_fireworks, tick_fireworks,
                               .draw = draw_fireworks};
    Game game = {&title, &fireworks};
    return kz_app_run(&(KzAppDesc){
        .argc = argc, .argv = argv, .actions = actions, .scene = &title, .user = &game});
}
