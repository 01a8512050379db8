// Many players at once on one server, each pressing 10 keys a second on a generated floor.
// Those not over SSH run the same forced command on a terminal of their own.
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "../support/hall.h"
#include "../support/runs.h"
#include "term/pacer.h"
#include "underheel/base/memory.h"
#include "underheel/game/run.h"
#include "underheel/io/file.h"
#include "underheel/server/connections.h"

enum {
    KEY_EVERY_US = 100000,
    US_PER_SECOND = 1000000,
    MOST_SECONDS = 60,
    JOINING_ROUNDS = 10,
    MOST_KEYS = JOINING_ROUNDS + 1 + MOST_SECONDS * US_PER_SECOND / KEY_EVERY_US,
    READ_BYTES = 16384,
};

typedef struct {
    Visitor visitor;
    Pty *pty;
    Random random;
    int64_t first_move_us;
    int64_t last_key_us;
    int64_t unanswered_key_us; // Or 0.
    int latencies_us[MOST_KEYS];
    int latency_count;
    int64_t bytes;
    int frames; // Reads that held more than a probe.
    long private_kib;
    long sshd_kib;
} CrowdPlayer;

static int64_t now_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * US_PER_SECOND + now.tv_nsec / 1000;
}

// The hero cannot be hurt, so that every second is one of play.
static void enrol(CrowdPlayer *member, const Hall *hall, int number) {
    const Path name = path_of("p%d", number);
    World *world = world_create();
    run_start(world, &(RunOptions){.seed = (uint64_t)number, .depth = 1 + number % 3}, NULL);
    world->heroes[0].invulnerable_ticks = (MOST_SECONDS + 1) * TICKS_PER_SECOND;
    world->heroes[0].hearts = world->heroes[0].max_hearts = MAX_HEARTS;
    member->visitor = visitor_named(hall, name.text);
    member->random = random_stream((uint64_t)number, STREAM_BOT, 0, 0);
    visitor_give_run(&member->visitor, world);
    free(world);
}

static void slot(CrowdPlayer *member, bool is_over_ssh) {
    const Hall *hall = member->visitor.hall;
    const Path command =
        is_over_ssh
            ? visitor_command(&member->visitor, hall->port, "")
            : path_of("cd '%s' && sed 's/^/publickey /' ../%s.pub >proof && chmod a+r proof && "
                      "SSH_USER_AUTH=proof exec %s server/underheel guest --data-dir . "
                      "--max-connections %d",
                      hall->root.text, member->visitor.name,
                      geteuid() == 0 ? "setpriv --reuid nobody --regid nogroup --clear-groups" : "",
                      MOST_CONNECTIONS);
    member->pty = pty_start(command.text);
    pty_await_text(member->pty, "Paused");
}

// With no emulator, which would cost more than the games do.
static void hear(CrowdPlayer *member) {
    char bytes[READ_BYTES + 1];
    const ssize_t size = read(member->pty->master, bytes, READ_BYTES);
    assert_true(size > 0);
    bytes[size] = '\0';
    member->bytes += size;
    member->frames += strcmp(bytes, PACER_PROBE) != 0 ? 1 : 0;
    if (member->unanswered_key_us != 0) {
        member->latencies_us[member->latency_count++] = (int)(now_us() - member->unanswered_key_us);
        member->unanswered_key_us = 0;
    }
    for (const char *probe = bytes; (probe = strstr(probe, PACER_PROBE)) != NULL; probe++) {
        pty_type(member->pty, "\033[0n");
    }
}

// Round 0 leaves the pause menu, though play waits for the first move. The last round pauses again.
static void press_key(CrowdPlayer *member, int round, bool is_last) {
    static const char *const moves[] = {"h", "l", "h", "l", "j", "k", " "};
    const char *move = moves[random_below(&member->random, COUNT_OF(moves))];
    member->last_key_us = member->unanswered_key_us = now_us();
    member->first_move_us = round == 1 ? member->last_key_us : member->first_move_us;
    pty_type(member->pty, round == 0 ? " " : is_last ? "p" : move);
}

// Each round is a key from every player in turn. They join over the first few rounds.
static void take_turn(CrowdPlayer *crowd, int count, int turn, int round_count) {
    const int index = turn % count;
    const int own_round = turn / count - index % JOINING_ROUNDS;
    if (own_round >= 0) {
        press_key(&crowd[index], own_round, turn / count == round_count - 1);
    }
}

// It stands for the players' own machines. So it takes little from the server's cores, and where it
// is allowed to, it does not queue for them behind the games.
static void play(CrowdPlayer *crowd, int count, int seconds) {
    setpriority(PRIO_PROCESS, 0, PRIO_MIN);
    const int terminals = epoll_create1(EPOLL_CLOEXEC);
    struct epoll_event *ready = memory_zeroed((size_t)count, sizeof *ready);
    for (int i = 0; i < count; i++) {
        struct epoll_event event = {.events = EPOLLIN, .data.ptr = &crowd[i]};
        assert_int_equal(epoll_ctl(terminals, EPOLL_CTL_ADD, crowd[i].pty->master, &event), 0);
    }
    const int round_count = JOINING_ROUNDS + 1 + seconds * (US_PER_SECOND / KEY_EVERY_US);
    const int64_t start_us = now_us();
    for (int turn = 0; turn < round_count * count; poll(NULL, 0, 1)) {
        const int ready_count = epoll_wait(terminals, ready, count, 0);
        for (int i = 0; i < ready_count; i++) {
            hear(ready[i].data.ptr);
        }
        const int due_turns = (int)((now_us() - start_us) * count / KEY_EVERY_US);
        for (; turn < int_min(due_turns, round_count * count); turn++) {
            take_turn(crowd, count, turn, round_count);
        }
    }
    free(ready);
    close(terminals);
}

static long read_figure(long process, const char *file, const char *label) {
    const Path path = path_of("/proc/%ld/%s", process, file);
    Buffer text = {0};
    Problem ignored;
    const char *found =
        file_read(path.text, READ_BYTES, &text, &ignored) ? strstr(text.bytes, label) : NULL;
    const long figure = found != NULL ? strtol(found + strlen(label), NULL, 10) : 0;
    buffer_free(&text);
    return figure;
}

// A connection has two sshd processes, above its game.
static void weigh(CrowdPlayer *member, const Connections *seated, bool is_over_ssh) {
    for (int i = 0; i < seated->count; i++) {
        if (strcmp(seated->all[i].key.text, member->visitor.key.text) == 0) {
            long process = seated->all[i].process;
            member->private_kib = read_figure(process, "smaps_rollup", "Private_Dirty:");
            for (int above = 0; above < 2 && is_over_ssh; above++) {
                process = read_figure(process, "status", "PPid:");
                member->sshd_kib += read_figure(process, "smaps_rollup", "\nPss:");
            }
        }
    }
}

static int compare_ints(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static void report(CrowdPlayer *member, bool is_over_ssh) {
    const double seconds = (double)(member->last_key_us - member->first_move_us) / US_PER_SECOND;
    const Store store = visitor_store(&member->visitor);
    const RunRecord run = stored_record(&store, 1);
    const int *latencies_us = member->latencies_us;
    qsort(member->latencies_us, (size_t)member->latency_count, sizeof(int), compare_ints);
    const int median_us = latencies_us[member->latency_count / 2];
    const int slow_us = latencies_us[member->latency_count * 99 / 100];
    printf("%-6s %-4s %-8s %7.1f %9.2f %7.2f %8.0f %8ld %8ld %8.1f\n", member->visitor.name,
           is_over_ssh ? "ssh" : "pty", status_name(run.status), (double)run.tick / seconds,
           median_us / 1000.0, slow_us / 1000.0, (double)member->bytes / seconds,
           member->private_kib, member->sshd_kib, member->frames / seconds);
}

static int argument(int argc, char **argv, int index, int usual) {
    return argc > index ? (int)strtol(argv[index], NULL, 10) : usual;
}

int main(int argc, char **argv) {
    const int count = int_clamp(argument(argc, argv, 1, 400), 1, MOST_CONNECTIONS);
    const int ssh_count = argument(argc, argv, 2, 20);
    const int seconds = int_clamp(argument(argc, argv, 3, 10), 1, MOST_SECONDS);
    Hall *hall = hall_open("--max-connections 10000");
    CrowdPlayer *crowd = memory_zeroed((size_t)count, sizeof *crowd);
    for (int i = 0; i < count; i++) {
        enrol(&crowd[i], hall, i);
    }
    hall_hand_over(hall);
    for (int i = 0; i < count; i++) {
        slot(&crowd[i], i < ssh_count);
    }
    play(crowd, count, seconds);
    const Connections seated = connections_list(hall->root.text);
    for (int i = 0; i < count; i++) {
        weigh(&crowd[i], &seated, i < ssh_count);
        pty_type(crowd[i].pty, "\003");
    }
    puts("Latency is from a key to the next output. Memory is the game's own, and sshd's share.\n"
         "Player Link Run      Ticks/s Median ms  99% ms  Bytes/s Game KiB sshd KiB Frames/s");
    for (int i = 0; i < count; i++) {
        pty_await_exit(crowd[i].pty);
        report(&crowd[i], i < ssh_count);
        pty_free(crowd[i].pty);
    }
    free(seated.all);
    free(crowd);
    hall_free(hall);
    return 0;
}
