#include "support/test.h"

#include <kaze/state_machine.h>

enum { IDLE, JUMP, BOUNCE, SPIN };

typedef struct Hero {
    KzStateMachine machine;
    bool wants_jump;
    int spins;
    char story[256];
} Hero;

static void tell(Hero *hero, const char *event)
{
    size_t used = strlen(hero->story);
    snprintf(hero->story + used, sizeof hero->story - used, "%s%d ", event, hero->machine.state);
}

static void enter(void *user)
{
    tell(user, "enter");
}

static void leave(void *user)
{
    tell(user, "leave");
}

static void tick_idle(void *user)
{
    Hero *hero = user;
    if (hero->wants_jump) kz_state_machine_change(&hero->machine, JUMP);
    tell(hero, "tick");
}

static void enter_bounce(void *user)
{
    Hero *hero = user;
    kz_state_machine_change(&hero->machine, JUMP);
    tell(hero, "enter");
}

static void enter_spin(void *user)
{
    Hero *hero = user;
    hero->spins++;
    kz_state_machine_change(&hero->machine, SPIN);
}

static const KzState states[] = {
    [IDLE] = {enter, tick_idle, leave},
    [JUMP] = {enter, NULL, leave},
    [BOUNCE] = {enter_bounce, NULL, leave},
    [SPIN] = {enter_spin},
};

static void a_change_waits_for_the_callback_that_asked(void **state)
{
    (void)state;
    Hero hero = {.wants_jump = true};
    kz_state_machine_step(&hero.machine, states, KZ_COUNT(states), &hero);
    assert_string_equal(hero.story, "enter0 tick0 leave0 enter1 ");
    assert_int_equal(hero.machine.previous, IDLE);
}

static void entering_may_hand_on_to_another_state(void **state)
{
    (void)state;
    Hero hero = {0};
    kz_state_machine_change(&hero.machine, BOUNCE);
    kz_state_machine_settle(&hero.machine, states, KZ_COUNT(states), &hero);
    assert_string_equal(hero.story, "enter2 leave2 enter1 ");
}

static void time_in_a_state_restarts_on_entry(void **state)
{
    (void)state;
    Hero hero = {0};
    kz_state_machine_change(&hero.machine, JUMP);
    for (int i = 0; i < 30; i++)
        kz_state_machine_step(&hero.machine, states, KZ_COUNT(states), &hero);
    assert_near(kz_state_machine_seconds(&hero.machine), 0.5, 1e-6);
    KzStateMachine before = hero.machine;
    kz_state_machine_change(&hero.machine, JUMP);
    kz_state_machine_settle(&hero.machine, states, KZ_COUNT(states), &hero);
    assert_string_equal(hero.story, "enter1 leave1 enter1 ");
    assert_int_equal(hero.machine.ticks, 0);
    assert_true(kz_hash_state_machine(0, &before) != kz_hash_state_machine(0, &hero.machine));
}

static void states_that_hand_on_for_ever_do_not_hang(void **state)
{
    (void)state;
    Hero hero = {0};
    kz_state_machine_change(&hero.machine, SPIN);
    kz_state_machine_settle(&hero.machine, states, KZ_COUNT(states), &hero);
    assert_int_equal(hero.spins, 16);
    assert_true(hero.machine.changing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_waits_for_the_callback_that_asked),
        cmocka_unit_test(entering_may_hand_on_to_another_state),
        cmocka_unit_test(time_in_a_state_restarts_on_entry),
        cmocka_unit_test(states_that_hand_on_for_ever_do_not_hang),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
