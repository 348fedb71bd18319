#include "support/test.h"

#include "core/arena.h"
#include "core/pool.h"
#include "core/reader.h"
#include "core/text.h"

static void a_reused_slot_leaves_the_old_handle_stale(void **state)
{
    (void)state;
    KzPool pool = {.item_size = sizeof(int)};
    KzHandle first, second;
    *(int *)kz_pool_add(&pool, &first) = 7;
    kz_pool_remove(&pool, first);
    kz_pool_remove(&pool, first);
    assert_int_equal(*(int *)kz_pool_add(&pool, &second), 0);
    assert_int_equal(second.index, first.index);
    assert_null(kz_pool_find(&pool, first));
    assert_null(kz_pool_find(&pool, (KzHandle){0}));
    assert_null(kz_pool_find(&pool, (KzHandle){99, 1}));
    assert_non_null(kz_pool_find(&pool, second));
    assert_int_equal(kz_pool_count(&pool), 1);
    kz_pool_free(&pool);
}

static void an_arena_refuses_past_its_budget(void **state)
{
    (void)state;
    KzArena arena = {.budget = 1000};
    assert_non_null(kz_arena_alloc(&arena, 100, 8));
    assert_null(kz_arena_alloc(&arena, 100, 8));
    assert_null(kz_arena_alloc(&arena, SIZE_MAX / 2, 4));
    assert_string_equal(kz_arena_string(&arena, "wind", 3), "win");
    kz_arena_free(&arena);
}

static void a_reader_stays_failed_after_the_end(void **state)
{
    (void)state;
    KzReader reader = {.data = (const uint8_t[]){1, 2, 3, 4, 5}, .size = 5};
    assert_int_equal(kz_reader_u16(&reader), 0x0201);
    assert_true(kz_reader_holds(&reader, 3, 1));
    assert_false(kz_reader_holds(&reader, SIZE_MAX, 2));
    assert_int_equal(kz_reader_u32(&reader), 0);
    assert_int_equal(kz_reader_u8(&reader), 0);
    assert_true(reader.failed);
}

static void broken_utf8_becomes_replacement_characters(void **state)
{
    (void)state;
    const char *text = "a風\xc0\x80\xe9\xa2z\xf0\x9f\x8c\x80\xe9";
    const uint32_t wanted[] = {'a', 0x98a8, 0xfffd, 0xfffd, 'z', 0x1f300, 0xfffd, 0, 0};
    for (int i = 0; i < KZ_COUNT(wanted); i++) assert_int_equal(kz_utf8_next(&text), wanted[i]);
}

static void an_error_is_one_line_and_keeps_the_file_name(void **state)
{
    (void)state;
    char path[600];
    snprintf(path, sizeof path, "%0500d/hero.glb", 0);
    KzError err;
    assert_false(kz_error_set(&err, KZ_ERROR_FORMAT, path, "bad\nname \xff"));
    assert_contains(err.file, "0/hero.glb");
    assert_string_equal(err.cause, "bad name ?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reused_slot_leaves_the_old_handle_stale),
        cmocka_unit_test(an_arena_refuses_past_its_budget),
        cmocka_unit_test(a_reader_stays_failed_after_the_end),
        cmocka_unit_test(broken_utf8_becomes_replacement_characters),
        cmocka_unit_test(an_error_is_one_line_and_keeps_the_file_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
