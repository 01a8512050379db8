#include "underheel/server/seats.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "underheel/base/array.h"
#include "underheel/io/file.h"
#include "underheel/term/clock.h"

enum { PATIENCE_MS = 1500, GLANCE_MS = 2 };

// Seats are numbered from 0, with no gaps. A lock belongs to its descriptor, not to the process.
static int open_seat(const char *root, int number, int flags) {
    const Path path = path_of("%s/" SEATS_FOLDER "/%d", root, number);
    return open(path.text, flags | O_CLOEXEC, S_IRUSR | S_IWUSR);
}

static bool is_taken(int descriptor) {
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

static bool read_occupant(int descriptor, Occupant *occupant) {
    // Another release may lay its runs out otherwise, which then shows in the size.
    char bytes[sizeof *occupant + 1] = {0};
    if (!is_taken(descriptor)) {
        return false;
    }
    const ssize_t size = pread(descriptor, bytes, sizeof bytes, 0);
    memcpy(occupant, bytes, sizeof *occupant);
    occupant->is_playing = occupant->is_playing && size == sizeof *occupant;
    return size > 0;
}

Occupants seats_list(const char *root) {
    Occupants list = {0};
    for (int number = 0, seat = 0; (seat = open_seat(root, number, O_RDONLY)) >= 0; number++) {
        Occupant occupant;
        if (read_occupant(seat, &occupant)) {
            ARRAY_APPEND(list.all, list.count, occupant);
        }
        close(seat);
    }
    return list;
}

static bool has_same_key(const Occupant *a, const Occupant *b) {
    return strncmp(a->key.text, b->key.text, KEY_ID_SIZE) == 0;
}

// A descriptor of the seat that the newcomer is to replace, or -1.
static int find_rival(const char *root, const Occupant *newcomer, Occupant *rival) {
    int seat = -1;
    for (int number = 0; newcomer->has_terminal && (seat = open_seat(root, number, O_RDONLY)) >= 0;
         number++) {
        if (read_occupant(seat, rival) && rival->has_terminal && has_same_key(rival, newcomer)) {
            break;
        }
        close(seat);
    }
    return seat;
}

// One that cannot answer is killed, which costs no more than a crash does.
static bool unseat(int seat, pid_t process) {
    const int signals[] = {SEAT_WANTED_SIGNAL, SIGKILL};
    Occupant holder = {0};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        kill(process, signals[i]);
        for (const int64_t end_ms = clock_now_ms() + PATIENCE_MS; clock_now_ms() < end_ms;) {
            if (!read_occupant(seat, &holder) || holder.process != process) {
                return true;
            }
            poll(NULL, 0, GLANCE_MS);
        }
    }
    return false;
}

static bool check_caps(const char *root, const Occupant *newcomer, const Caps *caps,
                       Problem *problem) {
    const Occupants list = seats_list(root);
    int own_count = 0;
    for (int i = 0; i < list.count; i++) {
        own_count += has_same_key(&list.all[i], newcomer) ? 1 : 0;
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

static bool write_occupant(const Seat *seat) {
    const Occupant occupant = seat->occupant;
    return pwrite(seat->descriptor, &occupant, sizeof occupant, 0) == sizeof occupant;
}

static bool sit_down(Seat *seat, const char *root, Problem *problem) {
    for (int number = 0; (seat->descriptor = open_seat(root, number, O_RDWR | O_CREAT)) >= 0;
         number++) {
        struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
        if (!is_taken(seat->descriptor)) {
            if (write_occupant(seat) && ftruncate(seat->descriptor, sizeof seat->occupant) == 0 &&
                fcntl(seat->descriptor, F_OFD_SETLK, &lock) == 0) {
                return true;
            }
            break;
        }
        seat_leave(seat);
    }
    file_problem(problem, "", "find you a seat");
    seat_leave(seat);
    return false;
}

Seat seat_for(const Visit *visit, bool has_terminal) {
    return (Seat){.descriptor = -1,
                  .occupant = {.key = visit->key,
                               .has_terminal = has_terminal,
                               .admission = visit->admission}};
}

bool seat_take(Seat *seat, const char *root, const Caps *caps, Problem *problem) {
    const Path folder = path_of("%s/" SEATS_FOLDER, root);
    seat->descriptor = -1;
    seat->occupant.process = getpid();
    if (!file_make_folders(folder.text, problem)) {
        return false;
    }
    // Guests come through the door one at a time, and none holds it while waiting.
    const int door = open(folder.text, O_RDONLY | O_CLOEXEC);
    bool is_clear = true;
    bool replaces = false;
    Occupant rival;
    flock(door, LOCK_EX);
    for (int taken = 0; is_clear && (taken = find_rival(root, &seat->occupant, &rival)) >= 0;) {
        flock(door, LOCK_UN);
        is_clear = unseat(taken, rival.process) ||
                   problem_set(problem, 0, 0, "your last connection will not end; try again");
        replaces = true;
        close(taken);
        flock(door, LOCK_EX);
    }
    const bool is_seated = is_clear &&
                           (replaces || check_caps(root, &seat->occupant, caps, problem)) &&
                           sit_down(seat, root, problem);
    close(door);
    if (is_seated && !admission_check(&seat->occupant.admission, root, problem)) {
        seat_leave(seat);
    }
    return seat->descriptor >= 0;
}

void seat_show_run(Seat *seat, const RunRecord *run) {
    seat->occupant.is_playing = run != NULL;
    seat->occupant.run = run != NULL ? *run : (RunRecord){0};
    write_occupant(seat);
}

void seat_leave(Seat *seat) {
    if (seat->descriptor >= 0) {
        close(seat->descriptor);
    }
    seat->descriptor = -1;
}
