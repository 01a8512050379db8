#include "underheel/store/scribe.h"

#include <malloc.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "underheel/base/array.h"
#include "underheel/base/hash.h"
#include "underheel/base/memory.h"
#include "underheel/store/play_order.h"
#include "underheel/store/run_writer.h"
#include "underheel/store/scores.h"

enum {
    // With the write itself, a crash loses under two seconds.
    SAVE_INTERVAL_MS = 1400,
    // Players who start together, as after a server's restart, must not all save together.
    SAVE_SPREAD_MS = 600,
};

struct Scribe {
    pthread_t thread;
    RunWriter writer;      // The thread's alone.
    bool is_in_play_order; // Likewise.
    int alarm;             // Wakes the thread.
    int doorbell;
    int bell;

    pthread_mutex_t mutex; // Guards all below.
    pthread_cond_t written;
    Buffer commands; // A byte each.
    RunClass run_class;
    int flushes_asked;
    int flushes_done;
    bool gives_up;
    bool is_aside;
    bool closing;
    ScribeNews news;
};

// What the thread does in one round.
typedef struct {
    Buffer commands;
    int flushes_asked;
    bool gives_up;
    bool closing;
} Orders;

// Sleeps until there is something to write, then lets more gather. True if the run is asked for.
static bool await_orders(Scribe *scribe) {
    struct pollfd sources[] = {{.fd = scribe->doorbell, .events = POLLIN},
                               {.fd = scribe->alarm, .events = POLLIN}};
    for (;;) {
        pthread_mutex_lock(&scribe->mutex);
        const bool urgent = scribe->closing || scribe->flushes_asked > scribe->flushes_done;
        const bool dirty = scribe->commands.length > 0 || scribe->news.failing;
        sources[0].fd = scribe->is_aside ? -1 : scribe->doorbell;
        pthread_mutex_unlock(&scribe->mutex);

        const int wait_ms =
            dirty ? SAVE_INTERVAL_MS - (int)(hash_finish((uint64_t)getpid()) % SAVE_SPREAD_MS) : -1;
        const int ready = poll(sources, COUNT_OF(sources), urgent ? 0 : wait_ms);
        if (ready == 0 || sources[0].revents != 0) {
            return ready != 0 && ownership_answer_doorbell(scribe->doorbell);
        }
        eventfd_t rings = 0;
        eventfd_read(scribe->alarm, &rings);
    }
}

static Orders take_orders(Scribe *scribe) {
    pthread_mutex_lock(&scribe->mutex);
    const Orders orders = {.commands = scribe->commands,
                           .flushes_asked = scribe->flushes_asked,
                           .gives_up = scribe->gives_up,
                           .closing = scribe->closing};
    scribe->commands = (Buffer){0};
    scribe->writer.record.run_class = scribe->run_class;
    pthread_mutex_unlock(&scribe->mutex);
    return orders;
}

static void publish(Scribe *scribe, const ScribeNews *news, int flushes_done) {
    pthread_mutex_lock(&scribe->mutex);
    const bool changed = news->taken_over != scribe->news.taken_over ||
                         news->failing != scribe->news.failing || news->rank != scribe->news.rank ||
                         news->is_saved != scribe->news.is_saved ||
                         news->is_unfiled != scribe->news.is_unfiled;
    scribe->news = *news;
    scribe->flushes_done = flushes_done;
    pthread_cond_broadcast(&scribe->written);
    pthread_mutex_unlock(&scribe->mutex);
    if (changed) {
        eventfd_write(scribe->bell, 1);
    }
}

static void write_files(Scribe *scribe, const Orders *orders, ScribeNews *news) {
    RunWriter *writer = &scribe->writer;
    news->failing = !run_writer_write(writer, &news->problem);
    news->is_saved = writer->is_saved;
    news->record = writer->record;
    if (run_writer_can_file_score(writer) && news->rank == 0) {
        // Whoever waits for the save need not wait for the database, which can catch up later.
        publish(scribe, news, orders->flushes_asked);
        news->is_unfiled =
            !scores_file(writer->store, &writer->record, &news->rank, &news->filing_problem);
    }
}

static void carry_out(Scribe *scribe, const Orders *orders, ScribeNews *news) {
    RunWriter *writer = &scribe->writer;
    for (size_t i = 0; i < orders->commands.length; i++) {
        run_writer_step(writer, (unsigned char)orders->commands.bytes[i]);
    }
    if (orders->gives_up) {
        run_writer_give_up(writer);
    }
    if (!writer->is_saved || news->failing) {
        write_files(scribe, orders, news);
    }
    if (writer->record.id != 0 && (orders->commands.length > 0 || !scribe->is_in_play_order)) {
        play_order_put_first(writer->store, writer->record.id);
        scribe->is_in_play_order = true;
    }
}

static void *follow_run(void *argument) {
    Scribe *scribe = argument;
    ScribeNews news = {.record = scribe->writer.record, .is_saved = scribe->writer.is_saved};
    for (bool closing = false; !closing && !news.taken_over;) {
        const bool is_asked_for = await_orders(scribe);
        Orders orders = take_orders(scribe);
        const bool is_displaced = ownership_is_lost(&scribe->writer.ownership);
        if (!is_displaced) {
            carry_out(scribe, &orders, &news);
        }
        buffer_free(&orders.commands);
        closing = orders.closing;
        news.taken_over = is_asked_for || is_displaced;
        publish(scribe, &news, orders.flushes_asked);
        malloc_trim(0); // A save or a new floor takes far more memory than waiting does.
    }
    run_writer_close(&scribe->writer);
    return NULL;
}

static Scribe *create(int bell) {
    Scribe *scribe = memory_reserve(sizeof *scribe);
    *scribe = (Scribe){.doorbell = ownership_open_doorbell(),
                       .alarm = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
                       .bell = bell,
                       .mutex = PTHREAD_MUTEX_INITIALIZER,
                       .written = PTHREAD_COND_INITIALIZER};
    return scribe;
}

static void destroy(Scribe *scribe) {
    close(scribe->doorbell);
    close(scribe->alarm);
    buffer_free(&scribe->commands);
    free(scribe);
}

// The thread starts with signals blocked, so that they all reach the terminal's loop.
static Scribe *launch(Scribe *scribe) {
    sigset_t all;
    sigset_t before;
    scribe->run_class = scribe->writer.record.run_class;
    scribe->news.record = scribe->writer.record;
    scribe->flushes_asked = 1; // The first round does not wait for a command.
    mallopt(M_ARENA_MAX, 1);   // An arena of the thread's own could not be trimmed.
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
    if (pthread_create(&scribe->thread, NULL, follow_run, scribe) != 0) {
        abort();
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return scribe;
}

Scribe *scribe_start(const Store *store, const RunRecord *record, const World *world,
                     const Level *level, int bell) {
    Scribe *scribe = create(bell);
    run_writer_start(&scribe->writer, store, record, world, level);
    return launch(scribe);
}

Scribe *scribe_resume(const Store *store, int id, World *world, RunRecord *record, int bell,
                      Problem *problem) {
    Scribe *scribe = create(bell);
    if (!run_writer_resume(&scribe->writer, store, id, problem)) {
        destroy(scribe);
        return NULL;
    }
    world_copy(world, scribe->writer.world);
    *record = scribe->writer.record;
    return launch(scribe);
}

void scribe_add(Scribe *scribe, Command command, RunClass run_class) {
    const char byte = (char)command;
    pthread_mutex_lock(&scribe->mutex);
    const bool is_first = scribe->commands.length == 0;
    buffer_add(&scribe->commands, (Text){&byte, 1});
    scribe->run_class = run_class > scribe->run_class ? run_class : scribe->run_class;
    pthread_mutex_unlock(&scribe->mutex);
    if (is_first) {
        eventfd_write(scribe->alarm, 1);
    }
}

void scribe_flush(Scribe *scribe) {
    pthread_mutex_lock(&scribe->mutex);
    const int ticket = ++scribe->flushes_asked;
    eventfd_write(scribe->alarm, 1);
    while (scribe->flushes_done < ticket && !scribe->news.taken_over) {
        pthread_cond_wait(&scribe->written, &scribe->mutex);
    }
    pthread_mutex_unlock(&scribe->mutex);
}

void scribe_give_up(Scribe *scribe) {
    pthread_mutex_lock(&scribe->mutex);
    scribe->gives_up = true;
    pthread_mutex_unlock(&scribe->mutex);
    scribe_flush(scribe);
}

static void set_aside(Scribe *scribe, bool is_aside) {
    pthread_mutex_lock(&scribe->mutex);
    scribe->is_aside = is_aside;
    pthread_mutex_unlock(&scribe->mutex);
    scribe_flush(scribe);
}

void scribe_set_aside(Scribe *scribe) {
    set_aside(scribe, true);
}

void scribe_take_up(Scribe *scribe, World *world) {
    set_aside(scribe, false);
    // With no command waiting, the thread only reads its world.
    world_copy(world, scribe->writer.world);
}

ScribeNews scribe_news(Scribe *scribe) {
    pthread_mutex_lock(&scribe->mutex);
    const ScribeNews news = scribe->news;
    pthread_mutex_unlock(&scribe->mutex);
    return news;
}

ScribeNews scribe_close(Scribe *scribe) {
    pthread_mutex_lock(&scribe->mutex);
    scribe->closing = true;
    pthread_mutex_unlock(&scribe->mutex);
    eventfd_write(scribe->alarm, 1);
    pthread_join(scribe->thread, NULL);
    const ScribeNews news = scribe->news;
    destroy(scribe);
    return news;
}
