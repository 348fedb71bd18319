#include "core/jobs.h"

#include "core/memory.h"
#include "core/system.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

struct KzJobs {
    int wanted, started; /* Threads, besides the caller's. */
    pthread_t threads[KZ_MAX_THREADS];
    pthread_mutex_t lock; /* Of all that follows. */
    pthread_cond_t has_work, is_done;
    KzJob *job;
    void *user;
    int count, taken, finished; /* Pieces. */
    bool is_closing;
};

/* Fails wherever threads cannot be had, and the work then falls to the caller. */
static bool start_thread(pthread_t *thread, void *(*run)(void *), void *user)
{
#if defined(__EMSCRIPTEN__)
    (void)thread, (void)run, (void)user;
    return false;
#else
    return pthread_create(thread, NULL, run, user) == 0;
#endif
}

KzJobs *kz_jobs_create(int threads)
{
    int count = threads > 0 ? threads : kz_system_core_count();
    KzJobs *jobs = KZ_NEW(KzJobs);
    if (count > 1) jobs->wanted = (count < KZ_MAX_THREADS ? count : KZ_MAX_THREADS) - 1;
    pthread_mutex_init(&jobs->lock, NULL);
    pthread_cond_init(&jobs->has_work, NULL);
    pthread_cond_init(&jobs->is_done, NULL);
    return jobs;
}

void kz_jobs_destroy(KzJobs *jobs)
{
    if (!jobs) return;
    pthread_mutex_lock(&jobs->lock);
    jobs->is_closing = true;
    pthread_cond_broadcast(&jobs->has_work);
    pthread_mutex_unlock(&jobs->lock);
    for (int i = 0; i < jobs->started; i++) pthread_join(jobs->threads[i], NULL);
    pthread_cond_destroy(&jobs->is_done);
    pthread_cond_destroy(&jobs->has_work);
    pthread_mutex_destroy(&jobs->lock);
    free(jobs);
}

int kz_jobs_threads(const KzJobs *jobs)
{
    return jobs->wanted + 1;
}

/* Called with the lock held, which it lets go of while it works. */
static void take_pieces(KzJobs *jobs)
{
    while (jobs->taken < jobs->count) {
        int piece = jobs->taken++;
        pthread_mutex_unlock(&jobs->lock);
        jobs->job(jobs->user, piece);
        pthread_mutex_lock(&jobs->lock);
        if (++jobs->finished == jobs->count) pthread_cond_signal(&jobs->is_done);
    }
}

static void *serve(void *user)
{
    KzJobs *jobs = user;
    pthread_mutex_lock(&jobs->lock);
    for (take_pieces(jobs); !jobs->is_closing; take_pieces(jobs))
        pthread_cond_wait(&jobs->has_work, &jobs->lock);
    pthread_mutex_unlock(&jobs->lock);
    return NULL;
}

void kz_jobs_run(KzJobs *jobs, int count, KzJob *job, void *user)
{
    if (!jobs || !jobs->wanted || count < 2) {
        for (int piece = 0; piece < count; piece++) job(user, piece);
        return;
    }
    while (jobs->started < jobs->wanted && start_thread(&jobs->threads[jobs->started], serve, jobs))
        jobs->started++;
    jobs->wanted = jobs->started;

    pthread_mutex_lock(&jobs->lock);
    jobs->job = job;
    jobs->user = user;
    jobs->count = count;
    jobs->taken = jobs->finished = 0;
    for (int i = 1; i < count && i <= jobs->started; i++) pthread_cond_signal(&jobs->has_work);
    take_pieces(jobs);
    while (jobs->finished < count) pthread_cond_wait(&jobs->is_done, &jobs->lock);
    pthread_mutex_unlock(&jobs->lock);
}

struct KzTask {
    void (*work)(void *user);
    void *user;
    pthread_t thread;
    bool has_thread;
    atomic_bool is_done;
};

static void *run_task(void *user)
{
    KzTask *task = user;
    task->work(task->user);
    task->is_done = true;
    return NULL;
}

KzTask *kz_task_start(void (*work)(void *user), void *user)
{
    KzTask *task = KZ_NEW(KzTask);
    task->work = work;
    task->user = user;
    task->has_thread = start_thread(&task->thread, run_task, task);
    if (!task->has_thread) run_task(task);
    return task;
}

bool kz_task_is_done(const KzTask *task)
{
    return task->is_done;
}

void kz_task_finish(KzTask *task)
{
    if (task && task->has_thread) pthread_join(task->thread, NULL);
    free(task);
}
