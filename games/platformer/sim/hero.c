/* The hero's states. */
#include "sim/rules.h"

static const KzWalkerDesc BODY = {
    {{0.6f, HERO_HEIGHT - 0.1f}}, .speed = 7,         .acceleration = 55,
    .air_control = 0.75f,         .gravity = 48,      .jump_height = 3.4f,
    .climb_speed = 4.5f,          .step_height = 0.3f};
static const float BALLOON_FALL = 3.5f; /* m/s */
static const float PIPE_DEPTH = 1.6f;   /* Metres that she sinks. */

Thing *hero_partner(const Game *game)
{
    const KzHold *hold = &game->hero.hold;
    if (!hold->attached) return NULL;
    return kz_actor_find(game->level.things,
                         hold->desc.anchor.actors ? hold->desc.anchor.id : hold->desc.follower.id);
}

void hero_appear(Game *game, vec2s position)
{
    const float clearance = 0.01f;
    position.y += clearance;
    game->hero = (Hero){
        .walker = {BODY, position}, position, .facing = 1, .has_balloon = game->hero.has_balloon};
    game_emit(game, EVENT_APPEAR, position);
}

void hero_hurt(Game *game)
{
    Hero *hero = &game->hero;
    if (hero->shielded) return;
    if (!hero->has_balloon) {
        kz_state_machine_change(&hero->machine, HERO_DYING);
        return;
    }
    hero->has_balloon = false;
    hero->shielded = 2 * KZ_TICK_RATE;
    game_emit(game, EVENT_POP, hero->walker.position);
}

void hero_walk(KzWalker *walker, const KzSolids *solids, Input input, bool has_balloon)
{
    bool floats = has_balloon && input.jump;
    if (floats) walker->velocity.y = fmaxf(walker->velocity.y, -BALLOON_FALL);
    walker->desc.fall_speed = floats ? BALLOON_FALL : 0;
    kz_walker_step(walker, solids, (KzWalkerInput){input.move, input.jump}, KZ_TICK);
}

static void free_tick(void *user)
{
    Game *game = user;
    Hero *hero = &game->hero;
    KzWalker *walker = &hero->walker;
    hero_walk(walker, game->level.solids, game->input, hero->has_balloon);
    if (fabsf(game->input.move.x) > 0.2f) hero->facing = game->input.move.x > 0 ? 1 : -1;
    if (walker->jumped) game_emit(game, EVENT_JUMP, walker->position);
    if (walker->impact > 4) game_emit(game, EVENT_LAND, walker->position)->amount = walker->impact;
    if (walker->ceiling.found) blocks_bump(game, walker->ceiling);
    if (walker->position.y < -PIT_DEPTH || game->time_left == 0)
        kz_state_machine_change(&hero->machine, HERO_DYING);
}

/* The jack places her, and lets go. */
static void seized_tick(void *user)
{
    Game *game = user;
    Hero *hero = &game->hero;
    if (!hero_partner(game)) {
        hero->hold = (KzHold){0};
        kz_state_machine_change(&hero->machine, HERO_FREE);
    } else if (pressed_jump(game) || pressed_grab(game)) {
        hero->struggles++;
        game_emit(game, EVENT_STRUGGLE, hero->walker.position);
    }
}

static void let_go(void *user)
{
    Hero *hero = &((Game *)user)->hero;
    hero->hold = (KzHold){0};
    hero->walker = (KzWalker){BODY, hero->walker.position};
}

static void sinking_enter(void *user)
{
    Game *game = user;
    let_go(game);
    game_emit(game, EVENT_PIPE, game->hero.walker.position);
}

static void sinking_tick(void *user)
{
    Hero *hero = &((Game *)user)->hero;
    hero->walker.position.x = glm_lerp(hero->walker.position.x, hero->pipe_entry.x, 0.3f);
    hero->walker.position.y -= PIPE_DEPTH / PIPE_TICKS;
    if (hero->machine.ticks + 1 == PIPE_TICKS)
        kz_state_machine_change(&hero->machine, HERO_EMERGING);
}

static void emerging_enter(void *user)
{
    Game *game = user;
    Hero *hero = &game->hero;
    hero->previous = hero->walker.position =
        kz_vec2(hero->pipe_exit.x, hero->pipe_exit.y - PIPE_DEPTH);
    game_emit(game, EVENT_APPEAR, hero->pipe_exit);
    game_emit(game, EVENT_PIPE, hero->pipe_exit);
}

static void emerging_tick(void *user)
{
    Hero *hero = &((Game *)user)->hero;
    hero->walker.position.y += (PIPE_DEPTH + 0.02f) / PIPE_TICKS;
    if (hero->machine.ticks + 1 == PIPE_TICKS) kz_state_machine_change(&hero->machine, HERO_FREE);
}

static void dying_enter(void *user)
{
    Game *game = user;
    let_go(game);
    game->hero.has_balloon = false;
    game_emit(game, EVENT_DIE, game->hero.walker.position);
}

static void come_to_rest(void *user)
{
    Game *game = user;
    if (game->hero.walker.position.y > -2 * PIT_DEPTH)
        hero_walk(&game->hero.walker, game->level.solids, (Input){0}, false);
}

static void cheering_enter(void *user)
{
    Game *game = user;
    let_go(game);
    game->levels_cleared++;
    game_emit(game, EVENT_CLEAR, game->hero.walker.position);
}

void hero_step(Game *game)
{
    static const KzState states[HERO_STATE_COUNT] = {
        [HERO_FREE] = {.tick = free_tick},
        [HERO_SEIZED] = {.tick = seized_tick},
        [HERO_SINKING] = {sinking_enter, sinking_tick},
        [HERO_EMERGING] = {emerging_enter, emerging_tick},
        [HERO_DYING] = {dying_enter, come_to_rest},
        [HERO_CHEERING] = {cheering_enter, come_to_rest},
    };
    Hero *hero = &game->hero;
    hero->shielded = kz_int_max(hero->shielded - 1, 0);
    kz_hold_step(&hero->hold, KZ_TICK);
    kz_state_machine_step(&hero->machine, states, KZ_COUNT(states), game);
    if (hero->machine.state == HERO_DYING && hero->machine.ticks == DYING_TICKS)
        game_lose_life(game);
    if (hero->machine.state == HERO_CHEERING && hero->machine.ticks == CHEERING_TICKS)
        game_next_level(game);
}
