#include "server/program.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "underheel/io/file.h"

enum { CANNOT_RUN_STATUS = 127, MOST_OUTPUT_BYTES = 64 << 20 };

#define USUAL_FOLDERS "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"

// A relative folder is passed over, since whoever can write to the current one could fill it.
static bool find_in(const char *folders, const char *name, Path *path) {
    for (Text rest = text_of(folders), folder; rest.length > 0;) {
        text_take_part(&rest, ':', &folder);
        *path = path_of("%.*s/%s", TEXT_PRINTF(folder), name);
        struct stat status;
        if (folder.length > 0 && folder.start[0] == '/' && stat(path->text, &status) == 0 &&
            S_ISREG(status.st_mode) && access(path->text, X_OK) == 0) {
            return true;
        }
    }
    return false;
}

Path program_find(const char *name) {
    const char *folders = getenv("PATH");
    Path path;
    if (folders == NULL || !find_in(folders, name, &path)) {
        find_in(USUAL_FOLDERS, name, &path);
    }
    return path;
}

// With an `input` of -1 it reads the invocation's text.
static pid_t spawn(Invocation program, int input, int output, int errors) {
    const pid_t child = fork();
    if (child != 0) {
        return child;
    }
    static const char *const no_environment[] = {NULL};
    const bool has_text = input < 0;
    input = has_text ? memfd_create("input", MFD_CLOEXEC) : input;
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if ((!has_text || (file_write_all(input, program.input) && lseek(input, 0, SEEK_SET) == 0)) &&
        dup2(input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0 &&
        dup2(errors, STDERR_FILENO) >= 0) {
        execve(program.arguments[0], (char *const *)program.arguments,
               (char *const *)(program.environment != NULL ? program.environment : no_environment));
    }
    dprintf(errors, "cannot run %s: %s\n", program.arguments[0], strerror(errno));
    _exit(CANNOT_RUN_STATUS);
}

static bool succeeds(pid_t child) {
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

bool program_filter(const char *const *arguments, int input, int output) {
    return succeeds(spawn((Invocation){.arguments = arguments}, input, output, STDERR_FILENO));
}

bool program_run(Invocation program, Buffer *output) {
    const int printed = memfd_create("output", MFD_CLOEXEC);
    const pid_t child = spawn(program, -1, printed, printed);
    const bool succeeded = succeeds(child);
    lseek(printed, 0, SEEK_SET);
    buffer_clear(output);
    file_read_up_to(printed, MOST_OUTPUT_BYTES, output);
    close(printed);
    return succeeded;
}

pid_t program_start(Invocation program) {
    return program_start_into(program, STDERR_FILENO);
}

pid_t program_start_into(Invocation program, int output) {
    return spawn(program, -1, output, output);
}
