// One line can take any amount of time or memory, so the caps are kept by timers.
#include "underheel/server/remote_script.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#include "underheel/io/file.h"
#include "underheel/script/playtest.h"
#include "underheel/server/admission.h"

enum {
    CHECK_EVERY_US = 10000,
    HINT_AFTER_MS = 1000,
    KIB_PER_MIB = 1024,
    NICENESS = 15,
    COMPLAINT_SIZE = 160,
    OUTPUT_BYTES = 64 * 1024,
};

// A signal handler has no other way to reach these.
static Caps script_caps;
static char complaints[CAP_COUNT][COMPLAINT_SIZE];

static void prepare_complaint(Cap cap, const char *unit) {
    (void)snprintf(complaints[cap], COMPLAINT_SIZE,
                   "underheel: the script passed this server's limit of %d %s; shorten it, or run "
                   "it on your own machine\n",
                   script_caps.of[cap], unit);
}

static void give_up(const char *complaint) {
    fcntl(STDERR_FILENO, F_SETFL, O_NONBLOCK); // The client may have stopped reading.
    file_write_all(STDERR_FILENO, text_of(complaint));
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
    if (used.ru_maxrss / KIB_PER_MIB >= script_caps.of[CAP_SCRIPT_MIB]) {
        give_up(complaints[CAP_SCRIPT_MIB]);
    }
}

static void end_revoked(int signal_number) {
    (void)signal_number;
    give_up("underheel: " ADMISSION_REVOKED_MESSAGE "\n");
}

static void impose_caps(const Caps *caps) {
    script_caps = *caps;
    prepare_complaint(CAP_SCRIPT_SECONDS, "s by the clock");
    prepare_complaint(CAP_SCRIPT_CPU_SECONDS, "s of processor time");
    prepare_complaint(CAP_SCRIPT_MIB, "MiB of memory");
    const struct sigaction action = {.sa_handler = check_caps, .sa_flags = SA_RESTART};
    const struct timeval interval = {.tv_usec = CHECK_EVERY_US};
    sigaction(SIGALRM, &action, NULL);
    sigaction(SIGPROF, &action, NULL);
    alarm((unsigned)caps->of[CAP_SCRIPT_SECONDS]);
    setitimer(ITIMER_PROF, &(struct itimerval){interval, interval}, NULL);
    setpriority(PRIO_PROCESS, 0, NICENESS);
}

static void hint_if_no_script_comes(void) {
    int waiting_bytes = 0;
    poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, HINT_AFTER_MS);
    if (ioctl(STDIN_FILENO, FIONREAD, &waiting_bytes) == 0 && waiting_bytes == 0) {
        (void)fputs("underheel: with no terminal, this reads a playtest script; to play, connect "
                    "with ssh -t\n",
                    stderr);
    }
}

ExitStatus remote_script_run(const RunRequest *request, const Caps *caps) {
    static char output[OUTPUT_BYTES];
    (void)setvbuf(stdout, output, _IOFBF, sizeof output);
    sigaction(ADMISSION_REVOKED_SIGNAL, &(struct sigaction){.sa_handler = end_revoked}, NULL);
    hint_if_no_script_comes();
    impose_caps(caps);
    const ExitStatus status = playtest_run(request, STDIN_FILENO);
    setitimer(ITIMER_PROF, &(struct itimerval){0}, NULL);
    return status;
}
