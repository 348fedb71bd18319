/* Work on other threads. On the web there are none, and all of it runs on the caller's. */
#pragma once

#include <stdbool.h>

enum { KZ_MAX_THREADS = 16 };

/* Threads that share the pieces of one job at a time. */
typedef struct KzJobs KzJobs;

typedef void KzJob(void *user, int piece);

/* `threads` counts the caller's; 0 is one for each core. They start with the first job. */
KzJobs *kz_jobs_create(int threads);

/* NULL is ignored. */
void kz_jobs_destroy(KzJobs *jobs);

int kz_jobs_threads(const KzJobs *jobs);

/* Calls `job` for each piece from 0 up to `count`, and returns when all are done. Each piece must
 * write only what is its own, so that the result is the same with any number of threads. Waking
 * them costs tens of microseconds: for less work than repays that, pass NULL for `jobs`. */
void kz_jobs_run(KzJobs *jobs, int count, KzJob *job, void *user);

/* One long call, on a thread of its own. */
typedef struct KzTask KzTask;

KzTask *kz_task_start(void (*work)(void *user), void *user);
bool kz_task_is_done(const KzTask *task);

/* Waits for it, and frees it. NULL is ignored. */
void kz_task_finish(KzTask *task);
