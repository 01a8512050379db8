#include "underheel/server/connections.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/bans.h"
#include "underheel/base/array.h"
#include "underheel/io/clock.h"
#include "underheel/io/file.h"
#include "underheel/server/server_log.h"

enum { EVICTION_TIMEOUT_MS = 1500, POLL_MS = 2 };

// Slots are numbered from 0, with no gaps. A lock belongs to its descriptor, not to the process.
static int open_slot(const char *root, int number, int flags) {
    const Path path = path_of("%s/" SLOTS_FOLDER "/%d", root, number);
    return open(path.text, flags | O_CLOEXEC, S_IRUSR | S_IWUSR);
}

static bool is_taken(int descriptor) {
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

static bool read_connection(int descriptor, Connection *connection) {
    // Another release may lay its runs out otherwise, which then shows in the size.
    char bytes[sizeof *connection + 1] = {0};
    if (!is_taken(descriptor)) {
        return false;
    }
    const ssize_t size = pread(descriptor, bytes, sizeof bytes, 0);
    memcpy(connection, bytes, sizeof *connection);
    connection->is_playing = connection->is_playing && size == sizeof *connection;
    return size > 0;
}

Connections connections_list(const char *root) {
    Connections list = {0};
    for (int number = 0, slot = 0; (slot = open_slot(root, number, O_RDONLY)) >= 0; number++) {
        Connection connection;
        if (read_connection(slot, &connection)) {
            ARRAY_APPEND(list.all, list.count, connection);
        }
        close(slot);
    }
    return list;
}

// A descriptor of the slot that the newcomer is to replace, or -1.
static int find_previous(const char *root, const Connection *newcomer, Connection *previous) {
    int slot = -1;
    for (int number = 0; newcomer->has_terminal && (slot = open_slot(root, number, O_RDONLY)) >= 0;
         number++) {
        if (read_connection(slot, previous) && previous->has_terminal &&
            key_equals(&previous->key, &newcomer->key)) {
            break;
        }
        close(slot);
    }
    return slot;
}

// One that cannot answer is killed, which costs no more than a crash does.
static bool evict(int slot, pid_t process, int first_signal, int value) {
    const int signals[] = {first_signal, SIGKILL};
    Connection holder = {0};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        sigqueue(process, signals[i], (union sigval){.sival_int = value});
        for (const int64_t end_ms = clock_now_ms() + EVICTION_TIMEOUT_MS;
             clock_now_ms() < end_ms;) {
            if (!read_connection(slot, &holder) || holder.process != process) {
                return true;
            }
            poll(NULL, 0, POLL_MS);
        }
    }
    return false;
}

static bool check_caps(const char *root, const Connection *newcomer, const Caps *caps,
                       Problem *problem) {
    const Connections list = connections_list(root);
    int own_count = 0;
    for (int i = 0; i < list.count; i++) {
        own_count += key_equals(&list.all[i].key, &newcomer->key) ? 1 : 0;
    }
    free(list.all);
    if (own_count >= caps->of[CAP_KEY_CONNECTIONS]) {
        return problem_set(problem, 0, 0,
                           "your key already has as many connections as this server allows (%d); "
                           "close one",
                           caps->of[CAP_KEY_CONNECTIONS]);
    }
    return list.count < caps->of[CAP_CONNECTIONS] ||
           problem_set(problem, 0, 0, "the server is full; try again in a few minutes");
}

static bool write_connection(const Slot *slot) {
    const Connection connection = slot->connection;
    return pwrite(slot->descriptor, &connection, sizeof connection, 0) == sizeof connection;
}

static bool lock_free_slot(Slot *slot, const char *root, Problem *problem) {
    for (int number = 0; (slot->descriptor = open_slot(root, number, O_RDWR | O_CREAT)) >= 0;
         number++) {
        struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
        if (!is_taken(slot->descriptor)) {
            if (write_connection(slot) &&
                ftruncate(slot->descriptor, sizeof slot->connection) == 0 &&
                fcntl(slot->descriptor, F_OFD_SETLK, &lock) == 0) {
                return true;
            }
            break;
        }
        slot_release(slot);
    }
    file_problem(problem, "", "record your connection");
    slot_release(slot);
    return false;
}

Slot slot_for(const Login *login, bool has_terminal) {
    return (Slot){.descriptor = -1,
                  .connection = {.key = login->key,
                                 .has_terminal = has_terminal,
                                 .admission = login->admission}};
}

static bool check_admitted(const Connection *connection, const char *root, Problem *problem) {
    if (ban_holds(root, &connection->key)) {
        const Path folder = key_folder(&connection->key);
        server_log_player(&(Store){.root = root, .player_folder = folder.text},
                          "is refused, as banned");
        return problem_set(problem, 0, 0, "%s", dismissal_message(DISMISSAL_BANNED));
    }
    return admission_check(&connection->admission, root, problem);
}

bool slot_acquire(Slot *slot, const char *root, const Caps *caps, Problem *problem) {
    const Path folder = path_of("%s/" SLOTS_FOLDER, root);
    slot->descriptor = -1;
    slot->connection.process = getpid();
    if (!file_make_folders(folder.text, problem)) {
        return false;
    }
    // One process at a time looks for a slot, and none holds this lock while waiting.
    const int folder_lock = open(folder.text, O_RDONLY | O_CLOEXEC);
    bool is_clear = true;
    bool replaces = false;
    Connection previous;
    flock(folder_lock, LOCK_EX);
    for (int taken = 0;
         is_clear && (taken = find_previous(root, &slot->connection, &previous)) >= 0;) {
        flock(folder_lock, LOCK_UN);
        is_clear = evict(taken, previous.process, CONNECTION_REPLACED_SIGNAL, 0) ||
                   problem_set(problem, 0, 0, "your last connection will not end; try again");
        replaces = true;
        close(taken);
        flock(folder_lock, LOCK_EX);
    }
    const bool has_slot = is_clear &&
                          (replaces || check_caps(root, &slot->connection, caps, problem)) &&
                          lock_free_slot(slot, root, problem);
    close(folder_lock);
    if (has_slot && !check_admitted(&slot->connection, root, problem)) {
        slot_release(slot);
    }
    return slot->descriptor >= 0;
}

void slot_show_run(Slot *slot, const RunRecord *run) {
    slot->connection.is_playing = run != NULL;
    slot->connection.run = run != NULL ? *run : (RunRecord){0};
    write_connection(slot);
}

void slot_release(Slot *slot) {
    if (slot->descriptor >= 0) {
        close(slot->descriptor);
    }
    slot->descriptor = -1;
}

void connections_revoke_unlisted(const char *root, Text authorized_keys) {
    const Connections connections = connections_list(root);
    for (int i = 0; i < connections.count; i++) {
        const Connection *connection = &connections.all[i];
        if (connection->admission.id[0] != '\0' &&
            !admission_is_listed(&connection->admission, authorized_keys)) {
            kill(connection->process, DISMISSAL_SIGNAL);
        }
    }
    free(connections.all);
}

bool connections_dismiss(const char *root, const KeyId *key, Dismissal why, int *count) {
    bool have_ended = true;
    *count = 0;
    for (int number = 0, slot = 0; (slot = open_slot(root, number, O_RDONLY)) >= 0; number++) {
        Connection connection;
        if (read_connection(slot, &connection) && key_equals(&connection.key, key)) {
            have_ended = evict(slot, connection.process, DISMISSAL_SIGNAL, (int)why) && have_ended;
            ++*count;
        }
        close(slot);
    }
    return have_ended;
}

bool connections_hold(const char *root, Problem *problem) {
    const Path folder = path_of("%s/" SLOTS_FOLDER, root);
    if (!file_make_folders(folder.text, problem)) {
        return false;
    }
    const int lock = open(folder.text, O_RDONLY | O_CLOEXEC);
    return (lock >= 0 && flock(lock, LOCK_EX) == 0) ||
           file_problem(problem, folder.text, "lock it");
}
