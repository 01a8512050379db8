#include "server/program.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "underheel/io/file.h"

enum { CANNOT_RUN_STATUS = 127, MOST_OUTPUT_BYTES = 64 << 20 };

static pid_t spawn(Invocation program, int output) {
    const pid_t child = fork();
    if (child != 0) {
        return child;
    }
    static const char *const no_environment[] = {NULL};
    const int input = memfd_create("input", MFD_CLOEXEC);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (file_write_all(input, program.input) && lseek(input, 0, SEEK_SET) == 0 &&
        dup2(input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0 &&
        dup2(output, STDERR_FILENO) >= 0) {
        execve(program.arguments[0], (char *const *)program.arguments,
               (char *const *)(program.environment != NULL ? program.environment : no_environment));
    }
    dprintf(output, "cannot run %s: %s\n", program.arguments[0], strerror(errno));
    _exit(CANNOT_RUN_STATUS);
}

bool program_run(Invocation program, Buffer *output) {
    const int printed = memfd_create("output", MFD_CLOEXEC);
    const pid_t child = spawn(program, printed);
    int status = 0;
    const bool succeeded = child > 0 && waitpid(child, &status, 0) == child && status == 0;
    lseek(printed, 0, SEEK_SET);
    buffer_clear(output);
    file_read_up_to(printed, MOST_OUTPUT_BYTES, output);
    close(printed);
    return succeeded;
}

pid_t program_start(Invocation program) {
    return spawn(program, STDERR_FILENO);
}
