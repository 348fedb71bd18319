#include "core/jobs.h"
#include "support/test.h"

#include <stdatomic.h>

static void count_piece(void *user, int piece)
{
    ((int *)user)[piece]++;
}

static void each_piece_is_done_once_by_any_number_of_threads(void **state)
{
    (void)state;
    for (int threads = 0; threads <= 40; threads = 2 * threads + 1) {
        KzJobs *jobs = kz_jobs_create(threads);
        assert_between(kz_jobs_threads(jobs), 1, KZ_MAX_THREADS);
        int counts[200] = {0};
        for (int pieces = 0; pieces < KZ_COUNT(counts); pieces++)
            kz_jobs_run(pieces % 7 ? jobs : NULL, pieces, count_piece, counts);
        for (int i = 0; i < KZ_COUNT(counts); i++)
            assert_int_equal(counts[i], KZ_COUNT(counts) - 1 - i);
        kz_jobs_destroy(jobs);
    }
}

/* It ends only if the other piece is running too. */
static void meet(void *user, int piece)
{
    atomic_int *arrived = user;
    *arrived |= 1 << piece;
    while (*arrived != 3) {
    }
}

static void arrive_first(void *user)
{
    meet(user, 0);
}

static void pieces_and_tasks_run_beside_the_caller(void **state)
{
    (void)state;
    atomic_int arrived = 0;
    KzJobs *jobs = kz_jobs_create(2);
    kz_jobs_run(jobs, 2, meet, &arrived);
    kz_jobs_destroy(jobs);
    assert_int_equal(arrived, 3);

    arrived = 0;
    KzTask *task = kz_task_start(arrive_first, &arrived);
    assert_false(kz_task_is_done(task));
    meet(&arrived, 1);
    kz_task_finish(task);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_piece_is_done_once_by_any_number_of_threads),
        cmocka_unit_test(pieces_and_tasks_run_beside_the_caller),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
