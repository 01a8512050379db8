// One line can take any amount of time or memory, so the caps are kept by timers.
#include "server/remote_caps.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#include "underheel/io/file.h"
#include "underheel/io/report.h"
#include "underheel/server/dismissal.h"

enum {
    CHECK_EVERY_US = 10000,
    KIB_PER_MIB = 1024,
    NICENESS = 15,
    COMPLAINT_SIZE = 160,
};

// A signal handler has no other way to reach these.
static Caps script_caps;
static long first_peak_kib; // A program inherits the peak of the process that started it.
static char complaints[CAP_COUNT][COMPLAINT_SIZE];

static void prepare_complaint(Cap cap, const char *unit, const char *noun, const char *advice) {
    (void)snprintf(complaints[cap], COMPLAINT_SIZE,
                   "the %s passed this server's limit of %d %s; %s", noun, script_caps.of[cap],
                   unit, advice);
}

static void give_up(const char *complaint) {
    fcntl(STDERR_FILENO, F_SETFL, O_NONBLOCK); // The client may have stopped reading.
    char line[sizeof "underheel: \n" + COMPLAINT_SIZE];
    stpcpy(stpcpy(stpcpy(line, "underheel: "), complaint), "\n");
    file_write_all(STDERR_FILENO, text_of(line));
    _exit(EXIT_STATUS_BAD_INPUT);
}

static void check_caps(int signal_number) {
    struct rusage used;
    getrusage(RUSAGE_SELF, &used);
    if (signal_number == SIGALRM) {
        give_up(complaints[CAP_SCRIPT_SECONDS]);
    }
    if (used.ru_utime.tv_sec + used.ru_stime.tv_sec >= script_caps.of[CAP_SCRIPT_CPU_SECONDS]) {
        give_up(complaints[CAP_SCRIPT_CPU_SECONDS]);
    }
    if (used.ru_maxrss > first_peak_kib &&
        used.ru_maxrss / KIB_PER_MIB >= script_caps.of[CAP_SCRIPT_MIB]) {
        give_up(complaints[CAP_SCRIPT_MIB]);
    }
}

static void end_dismissed(int signal_number, siginfo_t *signal, void *context) {
    (void)signal_number;
    (void)context;
    give_up(dismissal_message(signal->si_value.sival_int));
}

void remote_caps_impose(const Caps *caps, const char *noun, const char *advice) {
    struct rusage used;
    getrusage(RUSAGE_SELF, &used);
    first_peak_kib = used.ru_maxrss;
    script_caps = *caps;
    prepare_complaint(CAP_SCRIPT_SECONDS, "s by the clock", noun, advice);
    prepare_complaint(CAP_SCRIPT_CPU_SECONDS, "s of processor time", noun, advice);
    prepare_complaint(CAP_SCRIPT_MIB, "MiB of memory", noun, advice);
    sigaction(DISMISSAL_SIGNAL,
              &(struct sigaction){.sa_sigaction = end_dismissed, .sa_flags = SA_SIGINFO}, NULL);
    const struct sigaction action = {.sa_handler = check_caps, .sa_flags = SA_RESTART};
    const struct timeval interval = {.tv_usec = CHECK_EVERY_US};
    sigaction(SIGALRM, &action, NULL);
    sigaction(SIGPROF, &action, NULL);
    alarm((unsigned)caps->of[CAP_SCRIPT_SECONDS]);
    setitimer(ITIMER_PROF, &(struct itimerval){interval, interval}, NULL);
    setpriority(PRIO_PROCESS, 0, NICENESS);
}

void remote_caps_finish(void) {
    setitimer(ITIMER_PROF, &(struct itimerval){0}, NULL);
}
