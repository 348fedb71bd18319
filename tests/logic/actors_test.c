#include "support/test.h"

#include <kaze/actors.h>

typedef struct Visit {
    KzActors *actors;
    KzActorId victim;
    char seen[64];
} Visit;

static KzActorId spawn(KzActors *actors, char name)
{
    KzActorId id;
    char *actor = kz_actor_create(actors, &id);
    assert_int_equal(*actor, 0);
    *actor = name;
    return id;
}

static void note(void *user, void *actor, KzActorId id)
{
    Visit *visit = user;
    assert_ptr_equal(kz_actor_find(visit->actors, id), actor);
    strncat(visit->seen, actor, 1);
}

static void expect_order(KzActors *actors, const char *names)
{
    Visit visit = {actors};
    kz_actors_each(actors, note, &visit);
    assert_string_equal(visit.seen, names);
    assert_int_equal(kz_actors_count(actors), strlen(names));
}

static void a_destroyed_id_stays_stale_when_its_slot_is_reused(void **state)
{
    (void)state;
    KzActors *actors = kz_actors_create(1);
    assert_null(kz_actor_find(actors, (KzActorId){0}));
    KzActorId old = spawn(actors, 'a');
    kz_actor_destroy(actors, old);
    KzActorId young = spawn(actors, 'b');
    assert_int_equal(young.index, old.index);
    assert_null(kz_actor_find(actors, old));
    kz_actor_destroy(actors, old);
    expect_order(actors, "b");
    kz_actors_destroy(actors);
}

static void actors_are_visited_oldest_first(void **state)
{
    (void)state;
    KzActors *actors = kz_actors_create(1);
    KzActorId a = spawn(actors, 'a'), b = spawn(actors, 'b');
    spawn(actors, 'c');
    kz_actor_destroy(actors, a);
    kz_actor_destroy(actors, b);
    spawn(actors, 'd');
    spawn(actors, 'e');
    expect_order(actors, "cde");
    kz_actors_destroy(actors);
}

static void replace_self_and_victim(void *user, void *actor, KzActorId id)
{
    Visit *visit = user;
    kz_actor_destroy(visit->actors, id);
    kz_actor_destroy(visit->actors, visit->victim);
    spawn(visit->actors, (char)(*(char *)actor - 'a' + 'A'));
    /* A nested visit must not free what the outer one still holds. */
    kz_actors_each(visit->actors, note, &(Visit){visit->actors});
    spawn(visit->actors, '+');
    strncat(visit->seen, actor, 1);
}

static void spawning_and_destroying_during_a_visit_is_safe(void **state)
{
    (void)state;
    KzActors *actors = kz_actors_create(1);
    spawn(actors, 'a');
    Visit visit = {actors, spawn(actors, 'b')};
    spawn(actors, 'c');
    kz_actors_each(actors, replace_self_and_victim, &visit);
    assert_string_equal(visit.seen, "ac");
    expect_order(actors, "A+C+");
    kz_actors_destroy(actors);
}

static void spawn_a_crowd(void *user, void *actor, KzActorId id)
{
    for (int i = 0; i < 5000; i++) spawn(user, 'x');
    assert_ptr_equal(kz_actor_find(user, id), actor);
    assert_int_equal(*(char *)actor, 'a');
}

static void an_actor_never_moves(void **state)
{
    (void)state;
    KzActors *actors = kz_actors_create(40);
    spawn(actors, 'a');
    kz_actors_each(actors, spawn_a_crowd, actors);
    assert_int_equal(kz_actors_count(actors), 5001);
    kz_actors_destroy(actors);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_destroyed_id_stays_stale_when_its_slot_is_reused),
        cmocka_unit_test(actors_are_visited_oldest_first),
        cmocka_unit_test(spawning_and_destroying_during_a_visit_is_safe),
        cmocka_unit_test(an_actor_never_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
