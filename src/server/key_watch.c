#include "underheel/server/key_watch.h"

#include <poll.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "server/file_watch.h"
#include "server/key_list.h"
#include "underheel/base/array.h"
#include "underheel/base/memory.h"
#include "underheel/io/thread.h"

// sshd's default AuthorizedKeysFile.
#define KEYS_FOLDER ".ssh"
static const char *const usual_files[] = {"authorized_keys", "authorized_keys2"};

struct KeyWatch {
    const Login *login;
    Path paths[COUNT_OF(usual_files)];
    FileWatch files[COUNT_OF(usual_files)];
    int file_count;
    KeyMatches at_start;
    pthread_t thread;
    int stop_fd; // -1 with no thread.
};

static KeyMatches read_matches(const KeyWatch *watch) {
    KeyMatches matches = {0};
    for (int i = 0; i < watch->file_count; i++) {
        key_list_match(&matches, watch->paths[i].text, buffer_text(&watch->login->public_key));
    }
    return matches;
}

// sshd does not tell which of a key's lines it went by, so all must stay.
static bool is_still_admitted(const KeyWatch *watch) {
    KeyMatches now = read_matches(watch);
    const Text lines = buffer_text(&now.keys.admitted);
    Text rest = buffer_text(&watch->at_start.keys.admitted);
    bool has_all = lines.length > 0;
    for (Text line; has_all && text_take_line(&rest, &line);) {
        has_all = memmem(lines.start, lines.length, line.start, line.length) != NULL;
    }
    buffer_free(&now.keys.admitted);
    return has_all;
}

static void *follow(void *argument) {
    KeyWatch *watch = argument;
    struct pollfd stop = {.fd = watch->stop_fd, .events = POLLIN};
    while (poll(&stop, 1, FILE_WATCH_POLL_MS) <= 0) {
        bool is_due = false;
        for (int i = 0; i < watch->file_count; i++) {
            is_due |=
                file_watch_is_due(&watch->files[i], key_list_has_lapsed(&watch->at_start.keys));
        }
        if (is_due && !is_still_admitted(watch)) {
            kill(getpid(), DISMISSAL_SIGNAL);
            break;
        }
    }
    return NULL;
}

static bool has_changed_since(const char *path, struct timespec then) {
    struct stat status;
    return stat(path, &status) == 0 &&
           (status.st_ctim.tv_sec != then.tv_sec ? status.st_ctim.tv_sec > then.tv_sec
                                                 : status.st_ctim.tv_nsec >= then.tv_nsec);
}

// Removing a file changes only its folder.
static bool is_edited_since_login(const KeyWatch *watch, bool has_own_file) {
    const Login *login = watch->login;
    const Path folder = path_of("%s/" KEYS_FOLDER, login->home.text);
    bool is_edited = !has_own_file && has_changed_since(folder.text, login->authenticated_at);
    for (int i = 0; i < watch->file_count; i++) {
        is_edited |= has_changed_since(watch->paths[i].text, login->authenticated_at);
    }
    return is_edited;
}

// After an edit, only a plain line shows that sshd would admit the key again.
static bool may_start(const KeyWatch *watch, bool has_own_file) {
    const KeyMatches *matches = &watch->at_start;
    const bool has_line = matches->keys.admitted.length > 0;
    if (is_edited_since_login(watch, has_own_file)) {
        return has_line && !matches->has_conditions;
    }
    return has_line || (!has_own_file && !matches->is_listed);
}

KeyWatch *key_watch_start(const Login *login, const char *path, Problem *problem) {
    KeyWatch *watch = memory_zeroed(1, sizeof *watch);
    watch->login = login;
    watch->stop_fd = -1;
    watch->file_count = path != NULL ? 1 : COUNT_OF(usual_files);
    for (int i = 0; i < watch->file_count; i++) {
        watch->paths[i] = path != NULL
                              ? path_of("%s", path)
                              : path_of("%s/" KEYS_FOLDER "/%s", login->home.text, usual_files[i]);
        watch->files[i] = file_watch_start(watch->paths[i].text);
    }
    watch->at_start = read_matches(watch);
    if (!may_start(watch, path != NULL)) {
        key_watch_stop(watch);
        problem_set(problem, 0, 0, "%s", dismissal_message(DISMISSAL_REVOKED));
        return NULL;
    }
    if (watch->at_start.is_listed) {
        watch->stop_fd = eventfd(0, EFD_CLOEXEC);
        watch->thread = thread_start(follow, watch);
    }
    return watch;
}

void key_watch_stop(KeyWatch *watch) {
    if (watch->stop_fd >= 0) {
        eventfd_write(watch->stop_fd, 1);
        pthread_join(watch->thread, NULL);
        close(watch->stop_fd);
    }
    buffer_free(&watch->at_start.keys.admitted);
    free(watch);
}
