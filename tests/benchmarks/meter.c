// Runs any program on a pseudo-terminal, and measures it through a series of steps.
// Each step prints its figures on a line of its own. CPU and wake-ups cover every thread.
#include <glob.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "samples.h"
#include "term/pacer.h"
#include "underheel/base/geometry.h"
#include "underheel/base/random.h"
#include "underheel/io/file.h"
#include "underheel/store/store.h"

static const char USAGE[] =
    "Usage: meter COLUMNSxROWS STEP... -- COMMAND...\n"
    "  type=KEYS   sends them\n"
    "  await=TEXT  prints the ms from the start or the last key until TEXT is sent\n"
    "  skip=MS     lets that long pass\n"
    "  keys=A,B    sets the keys that play sends in turn, ten a second\n"
    "  play=MS     prints bytes a second, CPU percent, the median and the longest ms from a key\n"
    "              to output, and the private KiB at the end\n"
    "  idle=MS     prints the bytes and the wake-ups\n";

enum { KEY_EVERY_MS = 100, KEY_JITTER_MS = 20, PATIENCE_MS = 60000, READ_BYTES = 65536 };

typedef struct {
    pid_t process;
    int terminal;
    double prompted_ms; // When it started, or was last sent a key.
    Buffer unread;      // Output since then.
    double byte_count;
    const char *keys;
} Subject;

static _Noreturn void give_up(const Subject *subject, const char *reason) {
    (void)fprintf(stderr, "meter: %s\n", reason);
    kill(subject->process, SIGKILL);
    exit(EXIT_FAILURE);
}

static Subject launch(struct winsize size, char **command) {
    Subject subject = {.prompted_ms = now_ms(CLOCK_MONOTONIC), .keys = " "};
    subject.process = forkpty(&subject.terminal, NULL, NULL, &size);
    if (subject.process == 0) {
        execvp(command[0], command);
    }
    if (subject.process <= 0) {
        perror(command[0]);
        exit(EXIT_FAILURE);
    }
    buffer_clear(&subject.unread);
    return subject;
}

// Takes one piece of output, and answers its status probes as a terminal does.
static bool receive(Subject *subject, double deadline_ms) {
    struct pollfd output = {.fd = subject->terminal, .events = POLLIN};
    const double left_ms = deadline_ms - now_ms(CLOCK_MONOTONIC);
    if (left_ms <= 0 || poll(&output, 1, (int)left_ms + 1) <= 0) {
        return false;
    }
    char *piece = buffer_reserve(&subject->unread, READ_BYTES);
    const ssize_t got = read(subject->terminal, piece, READ_BYTES);
    if (got <= 0) {
        give_up(subject, "the program ended");
    }
    buffer_commit(&subject->unread, (size_t)got);
    subject->byte_count += (double)got;
    // A probe may have begun in the piece before.
    const char *probe = piece - int_min((int)(piece - subject->unread.bytes), 3);
    while ((probe = strstr(probe, PACER_PROBE)) != NULL) {
        file_write_all(subject->terminal, text_of("\033[0n"));
        probe++;
    }
    return true;
}

static void drain(Subject *subject, double deadline_ms) {
    while (receive(subject, deadline_ms)) {
    }
}

static double ms_since_prompt(const Subject *subject) {
    return now_ms(CLOCK_MONOTONIC) - subject->prompted_ms;
}

static void send_keys(Subject *subject, Text keys) {
    buffer_clear(&subject->unread);
    subject->prompted_ms = now_ms(CLOCK_MONOTONIC);
    file_write_all(subject->terminal, keys);
}

// The sum of the number after `label` in those of the program's files in /proc that match.
static double proc_total(const Subject *subject, const char *pattern, const char *label) {
    const Path paths = path_of("/proc/%d/%s", subject->process, pattern);
    glob_t files = {0};
    Buffer text = {0};
    Problem problem;
    double total = 0;
    if (glob(paths.text, 0, NULL, &files) != 0) {
        give_up(subject, "/proc has no figures for the program");
    }
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const bool was_read = file_read(files.gl_pathv[i], READ_BYTES, &text, &problem);
        const char *found = was_read ? strstr(text.bytes, label) : NULL;
        if (found == NULL) {
            give_up(subject, "a figure is missing from /proc");
        }
        total += strtod(found + strlen(label), NULL);
    }
    buffer_free(&text);
    globfree(&files);
    return total;
}

static double cpu_ms(const Subject *subject) {
    clockid_t clock = 0;
    clock_getcpuclockid(subject->process, &clock);
    return now_ms(clock);
}

static double count_wakes(const Subject *subject) {
    return proc_total(subject, "task/*/status", "\nvoluntary_ctxt_switches:");
}

static void await(Subject *subject, const char *text) {
    const Buffer *unread = &subject->unread;
    while (memmem(unread->bytes, unread->length, text, strlen(text)) == NULL) {
        if (!receive(subject, subject->prompted_ms + (double)PATIENCE_MS)) {
            give_up(subject, "the awaited text never came");
        }
    }
    printf("%f\n", ms_since_prompt(subject));
}

static void play(Subject *subject, int length_ms) {
    const double first_bytes = subject->byte_count;
    const double first_cpu_ms = cpu_ms(subject);
    const double start_ms = now_ms(CLOCK_MONOTONIC);
    Random random = random_stream(1, STREAM_COSMETIC, 0, 0);
    Samples latencies = {0};
    const char *key = subject->keys;
    for (int ms = KEY_EVERY_MS; ms <= length_ms; ms += KEY_EVERY_MS) {
        const size_t length = strcspn(key, ",");
        send_keys(subject, (Text){key, length});
        key = key[length] == ',' ? key + length + 1 : subject->keys;
        // Uneven, so that keys do not lock on to the program's own clock.
        const double next_ms =
            start_ms + ms + random_between(&random, -KEY_JITTER_MS, KEY_JITTER_MS);
        if (receive(subject, next_ms)) {
            samples_add(&latencies, ms_since_prompt(subject));
        }
        drain(subject, next_ms);
    }
    if (latencies.count == 0) {
        give_up(subject, "no key was answered");
    }
    const double passed_ms = now_ms(CLOCK_MONOTONIC) - start_ms;
    printf("%f %f %f %f ", (subject->byte_count - first_bytes) * 1000 / passed_ms,
           (cpu_ms(subject) - first_cpu_ms) * 100 / passed_ms, samples_percentile(&latencies, 50),
           samples_percentile(&latencies, 100));
    printf("%.0f\n", proc_total(subject, "smaps_rollup", "Private_Dirty:"));
    free(latencies.all);
}

static void idle(Subject *subject, int length_ms) {
    const double first_bytes = subject->byte_count;
    const double first_wakes = count_wakes(subject);
    drain(subject, now_ms(CLOCK_MONOTONIC) + length_ms);
    printf("%.0f %.0f\n", subject->byte_count - first_bytes, count_wakes(subject) - first_wakes);
}

static void take_step(Subject *subject, const char *step) {
    const Text name = {step, strcspn(step, "=")};
    const char *value = step[name.length] == '=' ? step + name.length + 1 : "";
    const int ms = (int)strtol(value, NULL, 10);
    if (text_is(name, "type")) {
        send_keys(subject, text_of(value));
    } else if (text_is(name, "await")) {
        await(subject, value);
    } else if (text_is(name, "skip")) {
        drain(subject, now_ms(CLOCK_MONOTONIC) + ms);
    } else if (text_is(name, "keys")) {
        subject->keys = value;
    } else if (text_is(name, "play")) {
        play(subject, ms);
    } else if (text_is(name, "idle")) {
        idle(subject, ms);
    } else {
        give_up(subject, USAGE);
    }
}

int main(int argc, char **argv) {
    int end = 2;
    while (end < argc && strcmp(argv[end], "--") != 0) {
        end++;
    }
    if (end + 1 >= argc || strchr(argv[1], 'x') == NULL) {
        (void)fputs(USAGE, stderr);
        return EXIT_FAILURE;
    }
    const struct winsize size = {
        .ws_col = (unsigned short)strtol(argv[1], NULL, 10),
        .ws_row = (unsigned short)strtol(strchr(argv[1], 'x') + 1, NULL, 10),
    };
    Subject subject = launch(size, argv + end + 1);
    for (int i = 2; i < end; i++) {
        take_step(&subject, argv[i]);
    }
    kill(subject.process, SIGKILL);
    waitpid(subject.process, NULL, 0);
    buffer_free(&subject.unread);
    return EXIT_SUCCESS;
}
