#include "underheel/saving/autosave.h"

#include <malloc.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "saving/run_writer.h"
#include "underheel/base/array.h"
#include "underheel/base/hash.h"
#include "underheel/base/memory.h"
#include "underheel/store/play_order.h"
#include "underheel/store/scores.h"

enum {
    // With the write itself, a crash loses under two seconds.
    SAVE_INTERVAL_MS = 1400,
    // Players who start together, as after a server's restart, must not all save together.
    SAVE_SPREAD_MS = 600,
};

struct Autosave {
    pthread_t thread;
    RunWriter writer;      // The thread's alone.
    bool is_in_play_order; // Likewise.
    int alarm;             // Wakes the thread.
    int doorbell;
    int wake_fd;

    pthread_mutex_t mutex; // Guards all below.
    pthread_cond_t written;
    Timeline queue; // The ticks that the thread has yet to follow.
    World *live;    // A copy of the world that they led to.
    RunClass run_class;
    int flushes_asked;
    int flushes_done;
    bool gives_up;
    bool is_aside;
    bool closing;
    AutosaveNews news;
};

// What the thread does in one round.
typedef struct {
    Timeline timeline; // Unless it is empty, it ends in a keyframe of the live world.
    int flushes_asked;
    bool gives_up;
    bool closing;
} Orders;

// Sleeps until there is something to write, then lets more gather. True if the run is asked for.
static bool await_orders(Autosave *autosave) {
    struct pollfd sources[] = {{.fd = autosave->doorbell, .events = POLLIN},
                               {.fd = autosave->alarm, .events = POLLIN}};
    for (;;) {
        pthread_mutex_lock(&autosave->mutex);
        const bool urgent = autosave->closing || autosave->flushes_asked > autosave->flushes_done;
        const bool dirty = autosave->queue.tick_count > 0 || autosave->news.failing;
        sources[0].fd = autosave->is_aside ? -1 : autosave->doorbell;
        pthread_mutex_unlock(&autosave->mutex);

        const int wait_ms =
            dirty ? SAVE_INTERVAL_MS - (int)(hash_finish((uint64_t)getpid()) % SAVE_SPREAD_MS) : -1;
        const int ready = poll(sources, COUNT_OF(sources), urgent ? 0 : wait_ms);
        if (ready == 0 || sources[0].revents != 0) {
            return ready != 0 && ownership_answer_doorbell(autosave->doorbell);
        }
        eventfd_t rings = 0;
        eventfd_read(autosave->alarm, &rings);
    }
}

static Orders take_orders(Autosave *autosave) {
    pthread_mutex_lock(&autosave->mutex);
    if (autosave->queue.tick_count > 0) {
        timeline_add_keyframe(&autosave->queue, autosave->live);
    }
    const Orders orders = {.timeline = autosave->queue,
                           .flushes_asked = autosave->flushes_asked,
                           .gives_up = autosave->gives_up,
                           .closing = autosave->closing};
    autosave->queue = (Timeline){0};
    autosave->writer.record.run_class = autosave->run_class;
    pthread_mutex_unlock(&autosave->mutex);
    return orders;
}

static void publish(Autosave *autosave, const AutosaveNews *news, int flushes_done) {
    pthread_mutex_lock(&autosave->mutex);
    const bool changed =
        news->taken_over != autosave->news.taken_over || news->failing != autosave->news.failing ||
        news->rank != autosave->news.rank || news->is_saved != autosave->news.is_saved ||
        news->is_unfiled != autosave->news.is_unfiled;
    autosave->news = *news;
    autosave->flushes_done = flushes_done;
    pthread_cond_broadcast(&autosave->written);
    pthread_mutex_unlock(&autosave->mutex);
    if (changed) {
        eventfd_write(autosave->wake_fd, 1);
    }
}

static void write_files(Autosave *autosave, const Orders *orders, AutosaveNews *news) {
    RunWriter *writer = &autosave->writer;
    news->failing = !run_writer_write(writer, &news->problem);
    news->is_saved = writer->is_saved;
    news->record = writer->record;
    if (run_writer_can_file_score(writer) && news->rank == 0) {
        // Whoever waits for the save need not wait for the database, which can catch up later.
        publish(autosave, news, orders->flushes_asked);
        news->is_unfiled =
            !scores_file(writer->store, &writer->record, &news->rank, &news->filing_problem);
    }
}

static void carry_out(Autosave *autosave, const Orders *orders, AutosaveNews *news) {
    RunWriter *writer = &autosave->writer;
    const bool has_ticks = orders->timeline.tick_count > 0;
    if (has_ticks) {
        run_writer_follow(writer, &orders->timeline);
    }
    if (orders->gives_up) {
        run_writer_give_up(writer);
    }
    if (!writer->is_saved || news->failing) {
        write_files(autosave, orders, news);
    }
    if (writer->record.id != 0 && (has_ticks || !autosave->is_in_play_order)) {
        play_order_put_first(writer->store, writer->record.id);
        autosave->is_in_play_order = true;
    }
}

static void *follow_run(void *argument) {
    Autosave *autosave = argument;
    AutosaveNews news = {.record = autosave->writer.record, .is_saved = autosave->writer.is_saved};
    for (bool closing = false; !closing && !news.taken_over;) {
        const bool is_asked_for = await_orders(autosave);
        Orders orders = take_orders(autosave);
        const bool is_displaced = ownership_is_lost(&autosave->writer.ownership);
        if (!is_displaced) {
            carry_out(autosave, &orders, &news);
        }
        timeline_clear(&orders.timeline);
        closing = orders.closing;
        news.taken_over = is_asked_for || is_displaced;
        publish(autosave, &news, orders.flushes_asked);
        malloc_trim(0); // A save takes far more memory than waiting does.
    }
    run_writer_close(&autosave->writer);
    return NULL;
}

static Autosave *create(int wake_fd) {
    Autosave *autosave = memory_reserve(sizeof *autosave);
    *autosave = (Autosave){.doorbell = ownership_open_doorbell(),
                           .alarm = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
                           .wake_fd = wake_fd,
                           .live = world_create(),
                           .mutex = PTHREAD_MUTEX_INITIALIZER,
                           .written = PTHREAD_COND_INITIALIZER};
    return autosave;
}

static void destroy(Autosave *autosave) {
    close(autosave->doorbell);
    close(autosave->alarm);
    timeline_clear(&autosave->queue);
    free(autosave->live);
    free(autosave);
}

// The thread starts with signals blocked, so that they all reach the terminal's loop.
static Autosave *launch(Autosave *autosave) {
    sigset_t all;
    sigset_t before;
    world_copy(autosave->live, autosave->writer.world);
    autosave->run_class = autosave->writer.record.run_class;
    autosave->news.record = autosave->writer.record;
    autosave->flushes_asked = 1; // The first round does not wait for a command.
    mallopt(M_ARENA_MAX, 1);     // An arena of the thread's own could not be trimmed.
    // Where another allocator stands in, as under a sanitizer, the first trim sets up glibc's heap.
    // Two threads must not do that at once.
    malloc_trim(0);
    sigfillset(&all);
    // A blocked fault would end the process with no handler to restore the terminal.
    const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        sigdelset(&all, faults[i]);
    }
    pthread_sigmask(SIG_SETMASK, &all, &before);
    if (pthread_create(&autosave->thread, NULL, follow_run, autosave) != 0) {
        abort();
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return autosave;
}

Autosave *autosave_start(const Store *store, const RunRecord *record, const World *world,
                         const Level *level, int wake_fd) {
    Autosave *autosave = create(wake_fd);
    run_writer_start(&autosave->writer, store, record, world, level);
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

void autosave_add(Autosave *autosave, Commands commands, const World *world, RunClass run_class) {
    pthread_mutex_lock(&autosave->mutex);
    const bool is_first = autosave->queue.tick_count == 0;
    if (world->floor.tick == 0) {
        // Or the new floor's keyframe would hide that the thread was out of step on the old one.
        timeline_add_keyframe(&autosave->queue, autosave->live);
    }
    timeline_add_tick(&autosave->queue, commands, world);
    world_copy(autosave->live, world);
    autosave->run_class = run_class > autosave->run_class ? run_class : autosave->run_class;
    pthread_mutex_unlock(&autosave->mutex);
    if (is_first) {
        eventfd_write(autosave->alarm, 1);
    }
}

void autosave_flush(Autosave *autosave) {
    pthread_mutex_lock(&autosave->mutex);
    const int ticket = ++autosave->flushes_asked;
    eventfd_write(autosave->alarm, 1);
    while (autosave->flushes_done < ticket && !autosave->news.taken_over) {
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

static void set_aside(Autosave *autosave, bool is_aside) {
    pthread_mutex_lock(&autosave->mutex);
    autosave->is_aside = is_aside;
    pthread_mutex_unlock(&autosave->mutex);
    autosave_flush(autosave);
}

void autosave_set_aside(Autosave *autosave) {
    set_aside(autosave, true);
}

void autosave_take_up(Autosave *autosave) {
    set_aside(autosave, false);
}

const World *autosave_world(const Autosave *autosave) {
    return autosave->live; // The thread only reads it.
}

AutosaveNews autosave_news(Autosave *autosave) {
    pthread_mutex_lock(&autosave->mutex);
    const AutosaveNews news = autosave->news;
    pthread_mutex_unlock(&autosave->mutex);
    return news;
}

AutosaveNews autosave_close(Autosave *autosave) {
    pthread_mutex_lock(&autosave->mutex);
    autosave->closing = true;
    pthread_mutex_unlock(&autosave->mutex);
    eventfd_write(autosave->alarm, 1);
    pthread_join(autosave->thread, NULL);
    const AutosaveNews news = autosave->news;
    destroy(autosave);
    return news;
}
