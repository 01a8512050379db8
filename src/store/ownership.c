// The owner holds a record lock on a file, which tells others its process id and dies with it.
#include "underheel/store/ownership.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "underheel/io/file.h"
#include "underheel/io/wake_pipe.h"

enum {
    TAKEOVER_SIGNAL = SIGUSR1,
    RETRY_MS = 5,
    TAKEOVER_TIMEOUT_MS = 1500,
};

// A handler has no other way to reach it. It lasts as long as the process.
static WakePipe requests;

static void on_request(int number) {
    wake_pipe_send(requests.write_fd, (unsigned char)number);
}

int ownership_open_requests(void) {
    static pid_t listener; // A child must not hear its parent's requests.
    if (listener != getpid()) {
        listener = getpid();
        requests = wake_pipe_open();
        const struct sigaction action = {.sa_handler = on_request, .sa_flags = SA_RESTART};
        sigaction(TAKEOVER_SIGNAL, &action, NULL);
        sigset_t signals;
        sigemptyset(&signals);
        sigaddset(&signals, TAKEOVER_SIGNAL);
        pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
    }
    // A late request was for some run that this process has already left.
    ownership_read_request(requests.read_fd);
    return requests.read_fd;
}

void ownership_ignore_requests(void) {
    ownership_open_requests();
}

bool ownership_read_request(int requests_fd) {
    return wake_pipe_drain(requests_fd);
}

// False with errno set. If another process has the lock, `holder` is its id.
static bool try_lock(Ownership *ownership, const Path *path, pid_t *holder) {
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    *holder = 0;
    ownership->lock = open(path->text, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (ownership->lock < 0 || fcntl(ownership->lock, F_SETLK, &lock) == 0) {
        return ownership->lock >= 0;
    }
    if (fcntl(ownership->lock, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK) {
        *holder = lock.l_pid;
    }
    ownership_release(ownership);
    errno = EAGAIN;
    return false;
}

static Path lock_path(const Path *run_folder) {
    return path_of("%s/lock", run_folder->text);
}

bool ownership_take_if_free(Ownership *ownership, const Path *run_folder) {
    const Path path = lock_path(run_folder);
    pid_t holder = 0;
    return try_lock(ownership, &path, &holder);
}

bool ownership_take(Ownership *ownership, const Path *run_folder, Problem *problem) {
    const Path path = lock_path(run_folder);
    pid_t asked = 0;
    pid_t holder = 0;
    for (int waited_ms = 0; !try_lock(ownership, &path, &holder); waited_ms += RETRY_MS) {
        if (errno != EAGAIN || waited_ms > 2 * TAKEOVER_TIMEOUT_MS) {
            return file_problem(problem, run_folder->text, "take the run");
        }
        if (holder > 0 && holder != asked) {
            kill(holder, TAKEOVER_SIGNAL);
            asked = holder;
        }
        if (waited_ms == TAKEOVER_TIMEOUT_MS) {
            unlink(path.text);
        }
        poll(NULL, 0, RETRY_MS);
    }
    return true;
}

bool ownership_is_lost(const Ownership *ownership) {
    struct stat status;
    return ownership->lock >= 0 && fstat(ownership->lock, &status) == 0 && status.st_nlink == 0;
}

void ownership_release(Ownership *ownership) {
    if (ownership->lock >= 0) {
        close(ownership->lock);
    }
    ownership->lock = -1;
}
