#include "underheel/cli/jobs.h"

#include <pthread.h>
#include <string.h>

#include "underheel/base/geometry.h"
#include "underheel/base/memory.h"
#include "underheel/cli/options.h"
#include "underheel/io/system.h"
#include "underheel/io/thread.h"

// How far the other threads may run ahead of one slow piece of work.
enum { SLOTS_PER_THREAD = 32 };

typedef struct {
    const Jobs *jobs;
    pthread_mutex_t lock;
    pthread_cond_t slot_freed;
    uint64_t started;
    uint64_t delivered;
    size_t slot_count;
    bool *ready;
    char *results;
} Queue;

bool jobs_parse_threads(const char *text, int *threads, Problem *problem) {
    *threads = int_clamp(system_processor_count(), 1, JOBS_MAX_THREADS);
    return option_integer("jobs", text, 1, JOBS_MAX_THREADS, threads, problem);
}

static void *result_of(const Queue *queue, uint64_t index) {
    return queue->results + index % queue->slot_count * queue->jobs->result_bytes;
}

static void deliver_ready(Queue *queue) {
    while (queue->ready[queue->delivered % queue->slot_count]) {
        const uint64_t index = queue->delivered++;
        queue->ready[index % queue->slot_count] = false;
        queue->jobs->deliver(queue->jobs->context, index, result_of(queue, index));
    }
    pthread_cond_broadcast(&queue->slot_freed);
}

static void *work_through(void *shared) {
    Queue *queue = shared;
    const Jobs *jobs = queue->jobs;
    pthread_mutex_lock(&queue->lock);
    while (queue->started < jobs->count && (jobs->cancelled == NULL || !*jobs->cancelled)) {
        if (queue->started - queue->delivered == queue->slot_count) {
            pthread_cond_wait(&queue->slot_freed, &queue->lock);
            continue;
        }
        const uint64_t index = queue->started++;
        pthread_mutex_unlock(&queue->lock);
        jobs->work(jobs->context, index, memset(result_of(queue, index), 0, jobs->result_bytes));
        pthread_mutex_lock(&queue->lock);
        queue->ready[index % queue->slot_count] = true;
        deliver_ready(queue);
    }
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

void jobs_run(const Jobs *jobs) {
    const size_t slot_count = (size_t)jobs->threads * SLOTS_PER_THREAD;
    Queue queue = {.jobs = jobs,
                   .lock = PTHREAD_MUTEX_INITIALIZER,
                   .slot_freed = PTHREAD_COND_INITIALIZER,
                   .slot_count = slot_count,
                   .ready = memory_zeroed(slot_count, sizeof(bool)),
                   .results = memory_zeroed(slot_count, jobs->result_bytes)};
    // This thread works too, so the work gets done even if the system refuses any more.
    pthread_t others[JOBS_MAX_THREADS];
    int count = 0;
    while (count < jobs->threads - 1 && thread_create(&others[count], work_through, &queue)) {
        count++;
    }
    work_through(&queue);
    for (int i = 0; i < count; i++) {
        pthread_join(others[i], NULL);
    }
    free(queue.ready);
    free(queue.results);
}
