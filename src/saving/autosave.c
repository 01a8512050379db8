#include "underheel/saving/autosave.h"

#include <poll.h>
#include <pthread.h>
#include <unistd.h>

#include "saving/run_writer.h"
#include "underheel/base/array.h"
#include "underheel/base/hash.h"
#include "underheel/base/memory.h"
#include "underheel/io/clock.h"
#include "underheel/io/system.h"
#include "underheel/io/thread.h"
#include "underheel/io/wake_pipe.h"
#include "underheel/store/play_order.h"
#include "underheel/store/scores.h"

enum {
    // With the write itself, a crash loses under two seconds.
    SAVE_INTERVAL_MS = 1700,
    // Enough for the first frame, which on a busy core would otherwise wait for the first save.
    FIRST_FRAME_MS = 10,
};

struct Autosave {
    pthread_t thread;
    RunWriter writer;      // The thread's alone.
    bool is_in_play_order; // Likewise.
    WakePipe thread_wake;
    int takeover_fd;
    int wake_fd;

    pthread_mutex_t mutex; // Guards all below.
    pthread_cond_t written;
    Timeline queue;   // The ticks that the thread has yet to follow.
    WorldImage *live; // Of the world that they led to.
    RunHistory history;
    RunClass run_class;
    int flushes_asked;
    int flushes_done;
    bool gives_up;
    bool is_in_background;
    bool closing;
    bool discards;
    AutosaveStatus status;
};

// What the thread does in one round.
typedef struct {
    Timeline timeline; // Unless it is empty, it ends in a keyframe of the live world.
    int flushes_asked;
    bool gives_up;
    bool closing;
    bool discards;
} Batch;

// Each process keeps to its own moment in the interval. If they counted from their last saves, a
// server's games that once waited for the disk together would go on saving together.
static int64_t next_save_ms(void) {
    const int64_t offset_ms = (int64_t)(hash_finish((uint64_t)getpid()) % SAVE_INTERVAL_MS);
    const int64_t now_ms = clock_now_ms();
    return now_ms + SAVE_INTERVAL_MS - (now_ms + offset_ms) % SAVE_INTERVAL_MS;
}

// Sleeps until there is something to write, then lets more gather. True if the run is asked for.
static bool await_batch(Autosave *autosave, int64_t due_ms) {
    struct pollfd sources[] = {{.fd = autosave->takeover_fd, .events = POLLIN},
                               {.fd = autosave->thread_wake.read_fd, .events = POLLIN}};
    for (;;) {
        pthread_mutex_lock(&autosave->mutex);
        const bool urgent = autosave->closing || autosave->flushes_asked > autosave->flushes_done;
        const bool dirty = autosave->queue.tick_count > 0 || autosave->status.failing;
        sources[0].fd = autosave->is_in_background ? -1 : autosave->takeover_fd;
        pthread_mutex_unlock(&autosave->mutex);

        const int wait_ms = dirty ? clock_ms_until(due_ms) : -1;
        const int ready = poll(sources, COUNT_OF(sources), urgent ? 0 : wait_ms);
        if (ready == 0 || sources[0].revents != 0) {
            return ready != 0 && ownership_read_request(autosave->takeover_fd);
        }
        wake_pipe_drain(autosave->thread_wake.read_fd);
        due_ms = dirty ? due_ms : next_save_ms();
    }
}

static Batch take_batch(Autosave *autosave) {
    pthread_mutex_lock(&autosave->mutex);
    if (autosave->queue.tick_count > 0) {
        timeline_add_image(&autosave->queue, world_image_copy(autosave->live));
    }
    const Batch batch = {.timeline = autosave->queue,
                         .flushes_asked = autosave->flushes_asked,
                         .gives_up = autosave->gives_up,
                         .closing = autosave->closing,
                         .discards = autosave->discards};
    autosave->queue = (Timeline){0};
    autosave->writer.record.run_class = autosave->run_class;
    autosave->writer.history = autosave->history;
    pthread_mutex_unlock(&autosave->mutex);
    return batch;
}

static void publish(Autosave *autosave, const AutosaveStatus *status, int flushes_done) {
    pthread_mutex_lock(&autosave->mutex);
    const bool changed = status->taken_over != autosave->status.taken_over ||
                         status->failing != autosave->status.failing ||
                         status->rank != autosave->status.rank ||
                         status->is_saved != autosave->status.is_saved ||
                         status->has_spare != autosave->status.has_spare ||
                         status->is_unfiled != autosave->status.is_unfiled;
    autosave->status = *status;
    autosave->flushes_done = flushes_done;
    pthread_cond_broadcast(&autosave->written);
    pthread_mutex_unlock(&autosave->mutex);
    if (changed) {
        wake_pipe_send(autosave->wake_fd, 0);
    }
}

static void write_files(Autosave *autosave, const Batch *batch, AutosaveStatus *status) {
    RunWriter *writer = &autosave->writer;
    status->failing = !run_writer_write(writer, &status->problem);
    status->is_saved = writer->is_saved;
    status->has_spare = writer->is_spare_current;
    status->record = writer->record;
    if (run_writer_can_file_score(writer) && status->rank == 0) {
        // Whoever waits for the save need not wait for the database, which can catch up later.
        publish(autosave, status, batch->flushes_asked);
        status->is_unfiled =
            !scores_file(writer->store, &writer->record, &status->rank, &status->filing_problem);
    }
}

static void save_batch(Autosave *autosave, const Batch *batch, AutosaveStatus *status) {
    RunWriter *writer = &autosave->writer;
    const bool has_ticks = batch->timeline.tick_count > 0;
    if (has_ticks) {
        run_writer_follow(writer, &batch->timeline);
    }
    if (batch->gives_up) {
        run_writer_give_up(writer);
    }
    if (!writer->is_saved || status->failing) {
        write_files(autosave, batch, status);
    }
    if (batch->discards) {
        spare_remove(&writer->spare);
        writer->is_spare_current = false;
    }
    if (writer->record.id != 0 && (has_ticks || !autosave->is_in_play_order)) {
        play_order_put_first(writer->store, writer->record.id);
        autosave->is_in_play_order = true;
    }
}

static void *follow_run(void *argument) {
    Autosave *autosave = argument;
    AutosaveStatus status = {.record = autosave->writer.record,
                             .is_saved = autosave->writer.is_saved};
    poll(&(struct pollfd){.fd = autosave->thread_wake.read_fd, .events = POLLIN}, 1,
         FIRST_FRAME_MS);
    int64_t due_ms = next_save_ms();
    for (bool closing = false; !closing && !status.taken_over;) {
        const bool is_asked_for = await_batch(autosave, due_ms);
        due_ms = next_save_ms(); // Before the write, so that a slow one does not put off the next.
        Batch batch = take_batch(autosave);
        run_writer_wake(&autosave->writer);
        const bool is_displaced = run_writer_is_displaced(&autosave->writer);
        if (!is_displaced) {
            save_batch(autosave, &batch, &status);
        }
        timeline_clear(&batch.timeline);
        closing = batch.closing;
        status.taken_over = is_asked_for || is_displaced;
        publish(autosave, &status, batch.flushes_asked);
        run_writer_rest(&autosave->writer);
        system_trim_memory(); // A save takes far more memory than waiting does.
    }
    run_writer_wake(&autosave->writer);
    run_writer_close(&autosave->writer);
    return NULL;
}

static Autosave *create(int wake_fd) {
    Autosave *autosave = memory_reserve(sizeof *autosave);
    *autosave = (Autosave){.takeover_fd = ownership_open_requests(),
                           .thread_wake = wake_pipe_open(),
                           .wake_fd = wake_fd,
                           .mutex = PTHREAD_MUTEX_INITIALIZER,
                           .written = PTHREAD_COND_INITIALIZER};
    return autosave;
}

static void destroy(Autosave *autosave) {
    wake_pipe_close(autosave->thread_wake);
    timeline_clear(&autosave->queue);
    free(autosave->live);
    free(autosave);
}

static Autosave *launch(Autosave *autosave) {
    autosave->live = world_keep(autosave->writer.world);
    autosave->history = autosave->writer.history;
    autosave->run_class = autosave->writer.record.run_class;
    autosave->status.record = autosave->writer.record;
    autosave->flushes_asked = 1; // The first round does not wait for a command.
    autosave->thread = thread_start(follow_run, autosave);
    return autosave;
}

Autosave *autosave_start(const Store *store, const RunRecord *record, const World *world,
                         const Pack *pack, int wake_fd) {
    Autosave *autosave = create(wake_fd);
    run_writer_start(&autosave->writer, store, record, world, pack);
    return launch(autosave);
}

Autosave *autosave_resume(const Store *store, int id, World *world, RunRecord *record, int wake_fd,
                          Problem *problem) {
    Autosave *autosave = create(wake_fd);
    if (!run_writer_resume(&autosave->writer, store, id, problem)) {
        destroy(autosave);
        return NULL;
    }
    world_copy(world, autosave->writer.world);
    *record = autosave->writer.record;
    return launch(autosave);
}

void autosave_add(Autosave *autosave, Commands commands, const World *world,
                  const RunHistory *history, RunClass run_class) {
    pthread_mutex_lock(&autosave->mutex);
    const bool is_first = autosave->queue.tick_count == 0;
    if (world->floor.tick == 0) {
        // Or the new floor's keyframe would hide that the thread was out of step on the old one.
        timeline_add_image(&autosave->queue, world_image_copy(autosave->live));
    }
    timeline_add_tick(&autosave->queue, commands, world);
    autosave->live = world_keep_again(autosave->live, world);
    autosave->history = *history;
    autosave->run_class = run_class_after(autosave->run_class, run_class);
    pthread_mutex_unlock(&autosave->mutex);
    if (is_first) {
        wake_pipe_send(autosave->thread_wake.write_fd, 0);
    }
}

void autosave_flush(Autosave *autosave) {
    pthread_mutex_lock(&autosave->mutex);
    const int ticket = ++autosave->flushes_asked;
    wake_pipe_send(autosave->thread_wake.write_fd, 0);
    while (autosave->flushes_done < ticket && !autosave->status.taken_over) {
        pthread_cond_wait(&autosave->written, &autosave->mutex);
    }
    pthread_mutex_unlock(&autosave->mutex);
}

void autosave_give_up(Autosave *autosave) {
    pthread_mutex_lock(&autosave->mutex);
    autosave->gives_up = true;
    pthread_mutex_unlock(&autosave->mutex);
    autosave_flush(autosave);
}

static void set_in_background(Autosave *autosave, bool is_in_background) {
    pthread_mutex_lock(&autosave->mutex);
    autosave->is_in_background = is_in_background;
    pthread_mutex_unlock(&autosave->mutex);
    autosave_flush(autosave);
}

void autosave_to_background(Autosave *autosave) {
    set_in_background(autosave, true);
}

void autosave_to_foreground(Autosave *autosave) {
    set_in_background(autosave, false);
}

void autosave_copy_world(const Autosave *autosave, World *world) {
    world_restore(world, autosave->live); // The thread only reads it.
}

const Pack *autosave_pack(const Autosave *autosave) {
    return autosave->writer.pack;
}

const RunHistory *autosave_history(const Autosave *autosave) {
    return &autosave->history;
}

AutosaveStatus autosave_status(Autosave *autosave) {
    pthread_mutex_lock(&autosave->mutex);
    const AutosaveStatus status = autosave->status;
    pthread_mutex_unlock(&autosave->mutex);
    return status;
}

static AutosaveStatus finish(Autosave *autosave, bool discards) {
    pthread_mutex_lock(&autosave->mutex);
    autosave->discards = discards;
    autosave->closing = true;
    pthread_mutex_unlock(&autosave->mutex);
    wake_pipe_send(autosave->thread_wake.write_fd, 0);
    pthread_join(autosave->thread, NULL);
    const AutosaveStatus status = autosave->status;
    destroy(autosave);
    return status;
}

AutosaveStatus autosave_close(Autosave *autosave) {
    return finish(autosave, false);
}

AutosaveStatus autosave_discard(Autosave *autosave) {
    return finish(autosave, true);
}
