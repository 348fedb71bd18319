#include "server/net/net.h"

#include <pthread.h>
#include <stdlib.h>

/* One password at a time, as each takes 64 MB; and one upload, for the same reason. */
static const Lane THREAD_LANES[] = {LANE_READ, LANE_READ, LANE_WRITE, LANE_PASSWORD, LANE_MEDIA};
static const int LONGEST_QUEUE[LANE_COUNT] = {
    [LANE_READ] = 2048, [LANE_WRITE] = 256, [LANE_PASSWORD] = 32, [LANE_MEDIA] = 64};

enum { THREADS = KZ_COUNT(THREAD_LANES), SWEEP_SECONDS = 600 };

typedef struct Queue {
    Job *first, *last;
    int count;
} Queue;

typedef struct Worker {
    Workers *all;
    Lane lane;
    Db *db;
    pthread_t thread;
    bool runs;
} Worker;

struct Workers {
    const Config *config;
    struct lws_context *to_wake;
    Worker workers[THREADS];
    pthread_mutex_t lock; /* Of all that follows. */
    pthread_cond_t has_work[LANE_COUNT];
    Queue waiting[LANE_COUNT], done;
    bool is_stopping;
};

static void push(Queue *queue, Job *job)
{
    job->next = NULL;
    *(queue->count++ ? &queue->last->next : &queue->first) = job;
    queue->last = job;
}

static Job *pop(Queue *queue)
{
    if (!queue->count) return NULL;
    Job *job = queue->first;
    queue->first = job->next;
    queue->count--;
    return job;
}

static Job *wait_for_job(Workers *workers, Lane lane)
{
    pthread_mutex_lock(&workers->lock);
    while (!workers->waiting[lane].count && !workers->is_stopping)
        pthread_cond_wait(&workers->has_work[lane], &workers->lock);
    Job *job = pop(&workers->waiting[lane]);
    pthread_mutex_unlock(&workers->lock);
    return job;
}

static void *work(void *user)
{
    Worker *worker = user;
    Workers *workers = worker->all;
    double swept = steady_seconds();
    for (Job *job; (job = wait_for_job(workers, worker->lane));) {
        api_run(&job->request, worker->db);
        bool may_orphan = job->request.has_deleted && job->request.status < 400;
        pthread_mutex_lock(&workers->lock);
        push(&workers->done, job);
        pthread_mutex_unlock(&workers->lock);
        lws_cancel_service(workers->to_wake);
        /* Deleting frees a user's quota at once, so it must free the disk soon after. */
        if (!may_orphan && (worker->lane != LANE_WRITE || steady_seconds() - swept < SWEEP_SECONDS))
            continue;
        blobs_sweep(workers->config->data, worker->db);
        swept = steady_seconds();
    }
    return NULL;
}

Workers *workers_start(const Config *config, struct lws_context *to_wake, KzError *err)
{
    Workers *workers = calloc(1, sizeof *workers);
    if (!workers) return NULL;
    workers->config = config;
    workers->to_wake = to_wake;
    pthread_mutex_init(&workers->lock, NULL);
    for (Lane lane = 0; lane < LANE_COUNT; lane++)
        pthread_cond_init(&workers->has_work[lane], NULL);
    for (int i = 0; i < THREADS; i++) {
        Worker *worker = &workers->workers[i];
        *worker = (Worker){workers, THREAD_LANES[i], db_open(config->data, err)};
        worker->runs = worker->db && pthread_create(&worker->thread, NULL, work, worker) == 0;
        if (worker->runs) continue;
        workers_stop(workers);
        workers_free(workers);
        return NULL;
    }
    return workers;
}

void workers_stop(Workers *workers)
{
    pthread_mutex_lock(&workers->lock);
    workers->is_stopping = true;
    for (Lane lane = 0; lane < LANE_COUNT; lane++) pthread_cond_broadcast(&workers->has_work[lane]);
    pthread_mutex_unlock(&workers->lock);
    for (int i = 0; i < THREADS; i++) {
        if (workers->workers[i].runs) pthread_join(workers->workers[i].thread, NULL);
        db_close(workers->workers[i].db);
    }
}

void workers_free(Workers *workers)
{
    for (Lane lane = 0; lane < LANE_COUNT; lane++) pthread_cond_destroy(&workers->has_work[lane]);
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}

bool workers_give(Workers *workers, Job *job)
{
    Lane lane = job->request.route->lane;
    pthread_mutex_lock(&workers->lock);
    bool has_room = workers->waiting[lane].count < LONGEST_QUEUE[lane];
    if (has_room) push(&workers->waiting[lane], job);
    pthread_cond_signal(&workers->has_work[lane]);
    pthread_mutex_unlock(&workers->lock);
    return has_room;
}

Job *workers_take(Workers *workers)
{
    pthread_mutex_lock(&workers->lock);
    Job *job = pop(&workers->done);
    pthread_mutex_unlock(&workers->lock);
    return job;
}
