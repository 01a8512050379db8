// A thread that does one job over and over, always on the latest text that it has been given.
// It sleeps while it has none. Only the thread that started it may call these.
#pragma once

#include <stdatomic.h>

#include "underheel/base/text.h"

typedef struct Worker Worker;

// `is_superseded` is set once a later text is waiting, or the worker is stopping.
typedef void WorkerJob(void *context, Text text, const atomic_bool *is_superseded);

// It writes to `wake_fd`, a WakePipe's, each time that it runs out of work.
Worker *worker_start(WorkerJob *job, void *context, int wake_fd);
// It drops any text that is waiting.
void worker_stop(Worker *worker);

// Copies the text, in place of any that is waiting. It does not wait for the job.
void worker_give(Worker *worker, Text text);
// While it is not, the caller may touch whatever the job does.
bool worker_is_busy(Worker *worker);
void worker_wait(Worker *worker);
