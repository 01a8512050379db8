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
    RunWriter writer; // The thread's alone.
    int alarm;        // Wakes the thread.
    int doorbell;
    int bell;

    pthread_mutex_t mutex; // Guards all below.
    pthread_cond_t written;
    Buffer commands; // A byte each.
    RunClass run_class;
    int flushes_asked;
    int flushes_done;
    bool closing;
    ScribeNews news;
};

// What the thread does in one round.
typedef struct {
    Buffer commands;
    int flushes_asked;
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
    const Orders orders = {scribe->commands, scribe->flushes_asked, scribe->closing};
    scribe->commands = (Buffer){0};
    scribe->writer.record.run_class = scribe->run_class;
    pthread_mutex_unlock(&scribe->mutex);
    return orders;
}

static void publish(Scribe *scribe, const ScribeNews *news, int flushes_done) {
    pthread_mutex_lock(&scribe->mutex);
    const bool changed = news->taken_over != scribe->news.taken_over ||
                         news->failing != scribe->news.failing || news->rank != scribe->news.rank;
    scribe->news = *news;
    scribe->flushes_done = flushes_done;
    pthread_cond_broadcast(&scribe->written);
    pthread_mutex_unlock(&scribe->mutex);
    if (changed) {
        eventfd_write(scribe->bell, 1);
    }
}

static void carry_out(Scribe *scribe, const Orders *orders, ScribeNews *news) {
    RunWriter *writer = &scribe->writer;
    for (size_t i = 0; i < orders->commands.length; i++) {
        run_writer_step(writer, (unsigned char)orders->commands.bytes[i]);
    }
    if (orders->commands.length == 0 && !news->failing && writer->record.id != 0) {
        return;
    }
    news->failing = !run_writer_write(writer, &news->problem);
    news->id = writer->record.id;
    if (!news->failing && writer->record.status != STATUS_PLAYING) {
        // Whoever waits for the save need not wait for the database, which can catch up later.
        publish(scribe, news, orders->flushes_asked);
        Problem ignored;
        scores_file(writer->store, &writer->record, &news->rank, &ignored);
    }
}

static void *follow_run(void *argument) {
    Scribe *scribe = argument;
    ScribeNews news = {.id = scribe->writer.record.id};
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
    scribe->news.id = scribe->writer.record.id;
    mallopt(M_ARENA_MAX, 1); // An arena of the thread's own could not be trimmed.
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
    scribe->flushes_asked = 1;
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
