#include "underheel/io/worker.h"

#include <stdlib.h>

#include "underheel/base/buffer.h"
#include "underheel/base/memory.h"
#include "underheel/io/thread.h"
#include "underheel/io/wake_pipe.h"

struct Worker {
    WorkerJob *job;
    void *context;
    int wake_fd;
    pthread_t thread;
    atomic_bool is_superseded;

    pthread_mutex_t lock; // Guards the rest.
    pthread_cond_t changed;
    Buffer waiting_text;
    bool has_waiting_text;
    bool is_busy;
    bool is_stopping;
};

// The lock is held, but for the job itself.
static void do_job(Worker *worker) {
    Buffer text = worker->waiting_text;
    worker->waiting_text = (Buffer){0};
    worker->has_waiting_text = false;
    atomic_store(&worker->is_superseded, false);
    pthread_mutex_unlock(&worker->lock);
    worker->job(worker->context, buffer_text(&text), &worker->is_superseded);
    buffer_free(&text);
    pthread_mutex_lock(&worker->lock);
    worker->is_busy = worker->has_waiting_text;
    if (!worker->is_busy) {
        wake_pipe_send(worker->wake_fd, 0);
        pthread_cond_broadcast(&worker->changed);
    }
}

static void *work(void *argument) {
    Worker *worker = argument;
    pthread_mutex_lock(&worker->lock);
    while (!worker->is_stopping) {
        if (worker->has_waiting_text) {
            do_job(worker);
        } else {
            pthread_cond_wait(&worker->changed, &worker->lock);
        }
    }
    pthread_mutex_unlock(&worker->lock);
    return NULL;
}

Worker *worker_start(WorkerJob *job, void *context, int wake_fd) {
    Worker *worker = memory_zeroed(1, sizeof *worker);
    worker->job = job;
    worker->context = context;
    worker->wake_fd = wake_fd;
    atomic_init(&worker->is_superseded, false);
    pthread_mutex_init(&worker->lock, NULL);
    pthread_cond_init(&worker->changed, NULL);
    worker->thread = thread_start(work, worker);
    return worker;
}

void worker_stop(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    worker->is_stopping = true;
    atomic_store(&worker->is_superseded, true);
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
    pthread_join(worker->thread, NULL);
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->lock);
    buffer_free(&worker->waiting_text);
    free(worker);
}

void worker_give(Worker *worker, Text text) {
    pthread_mutex_lock(&worker->lock);
    buffer_clear(&worker->waiting_text);
    buffer_add(&worker->waiting_text, text);
    worker->has_waiting_text = true;
    worker->is_busy = true;
    atomic_store(&worker->is_superseded, true);
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
}

bool worker_is_busy(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    const bool is_busy = worker->is_busy;
    pthread_mutex_unlock(&worker->lock);
    return is_busy;
}

void worker_wait(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    while (worker->is_busy) {
        pthread_cond_wait(&worker->changed, &worker->lock);
    }
    pthread_mutex_unlock(&worker->lock);
}
