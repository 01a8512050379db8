#include "server/descendants.h"

#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "underheel/io/clock.h"
#include "underheel/io/file.h"
#include "underheel/io/folder.h"
#include "underheel/store/store.h"

enum {
    SAVING_TIMEOUT_MS = 10000,
    GOODBYE_TIMEOUT_MS = 1000,
    POLL_MS = 20,
    MOST_STATUS_BYTES = 4096,
};

typedef struct {
    pid_t parent; // 0 if the process has gone.
    bool is_sshd;
} Process;

static Process read_process(pid_t id) {
    const Path path = path_of("/proc/%d/stat", (int)id);
    Process process = {0};
    Buffer status = {0};
    Problem ignored;
    // "ID (NAME) STATE PARENT ..."
    if (file_read(path.text, MOST_STATUS_BYTES, &status, &ignored) &&
        strrchr(status.bytes, ')') != NULL) {
        Text fields = text_of(strrchr(status.bytes, ')') + 1);
        int64_t parent = 0;
        text_take_word(&fields);
        text_to_integer(text_take_word(&fields), &parent);
        process = (Process){(pid_t)parent, strstr(status.bytes, " (sshd") != NULL};
    }
    buffer_free(&status);
    return process;
}

static bool descends_from_us(Process process) {
    while (process.parent != 0 && process.parent != getpid()) {
        process = read_process(process.parent);
    }
    return process.parent != 0;
}

// Returns how many there were. Signal 0 only counts them.
static int signal_descendants(int number, bool spares_sshd) {
    while (waitpid(-1, NULL, WNOHANG) > 0) {
    }
    int count = 0;
    StringList names = folder_list("/proc", "");
    for (int i = 0; i < names.count; i++) {
        int64_t id = 0;
        if (text_to_integer(text_of(names.all[i]), &id)) {
            const Process process = read_process((pid_t)id);
            if (!(spares_sshd && process.is_sshd) && descends_from_us(process)) {
                count += kill((pid_t)id, number) == 0 ? 1 : 0;
            }
        }
    }
    string_list_free(&names);
    return count;
}

static void await_end(int number, bool spares_sshd, int timeout_ms) {
    const int64_t deadline_ms = clock_now_ms() + timeout_ms;
    while (signal_descendants(number, spares_sshd) > 0 && clock_now_ms() < deadline_ms) {
        poll(NULL, 0, POLL_MS);
    }
}

void descendants_adopt(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0);
}

void descendants_end(void) {
    signal_descendants(SIGTERM, true);
    await_end(0, true, SAVING_TIMEOUT_MS);
    await_end(0, false, GOODBYE_TIMEOUT_MS);
    await_end(SIGTERM, false, GOODBYE_TIMEOUT_MS);
    await_end(SIGKILL, false, SAVING_TIMEOUT_MS);
}
