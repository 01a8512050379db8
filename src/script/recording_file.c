#include "script/recording_file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "underheel/base/memory.h"
#include "underheel/game/run.h"
#include "underheel/io/file.h"
#include "underheel/store/recording.h"

enum { FLUSH_AT_BYTES = 64 * 1024, FILE_MODE = 0666 };

struct RecordingFile {
    const char *path;
    int descriptor;
    int write_errno; // Of the first write that failed, or 0.
    Buffer unwritten;
    Recorder recorder;
    // What a replay of the recording so far leads to. Comparing with it finds every change from
    // outside the rules, whichever line or key made it. NULL until the first tick.
    World *replayed;
    const Pack *pack; // That this world is in, whose levels are written already. Or NULL.
};

static bool is_same_file(const char *path, int descriptor) {
    struct stat named;
    struct stat opened;
    return stat(path, &named) == 0 && fstat(descriptor, &opened) == 0 && S_ISREG(named.st_mode) &&
           named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}

RecordingFile *recording_file_open(const char *path, int script_descriptor, Problem *problem) {
    if (is_same_file(path, script_descriptor)) {
        problem_set(problem, 0, 0, "--record would overwrite the script itself; name another file");
        problem_in_file(problem, path);
        return NULL;
    }
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, FILE_MODE);
    if (descriptor < 0) {
        file_problem(problem, path, "write it");
        return NULL;
    }
    RecordingFile *file = memory_zeroed(1, sizeof *file);
    *file = (RecordingFile){.path = path, .descriptor = descriptor};
    return file;
}

static void write_out(RecordingFile *file) {
    if (file->write_errno == 0 &&
        !file_write_all(file->descriptor, buffer_text(&file->unwritten))) {
        file->write_errno = errno;
    }
    buffer_clear(&file->unwritten);
}

// With `new` where that gives this world, since a snapshot takes hundreds of lines.
static void start_from(RecordingFile *file, const World *world, const Pack *pack) {
    const bool is_new_pack = pack != file->pack;
    pack_release(file->pack);
    file->pack = world_is_in_pack(world) ? pack_share(pack) : NULL;
    Problem ignored;
    if (world->run.tick == 0 && world_is_in_pack(world) == (pack != NULL && pack_count(pack) > 1) &&
        run_check_pack(&world->run.options, pack, &ignored)) {
        run_start_pack(file->replayed, &world->run.options, pack);
        if (world_hash(file->replayed) == world_hash(world)) {
            recording_open(&file->unwritten, world, pack);
            return;
        }
    }
    world_copy(file->replayed, world);
    recording_open_at(&file->unwritten, world, is_new_pack ? pack : NULL);
}

static void catch_up(RecordingFile *file, const World *world, const Pack *pack) {
    if (file->replayed == NULL) {
        file->replayed = world_create();
        start_from(file, world, pack);
    } else if (world_hash(file->replayed) != world_hash(world) ||
               (world_is_in_pack(world) && pack != file->pack)) {
        recording_close_line(&file->recorder, &file->unwritten, file->replayed);
        start_from(file, world, pack);
    }
}

void recording_file_add(RecordingFile *file, const World *world, const Pack *pack,
                        Commands commands) {
    Events ignored;
    catch_up(file, world, pack);
    recording_add(&file->recorder, &file->unwritten, world, commands);
    run_step_pack(file->replayed, pack, commands, &ignored);
    if (file->unwritten.length >= FLUSH_AT_BYTES) {
        write_out(file);
    }
}

bool recording_file_flush(RecordingFile *file, Problem *problem) {
    write_out(file);
    errno = file->write_errno;
    return file->write_errno == 0 || file_problem(problem, file->path, "write it");
}

bool recording_file_close(RecordingFile *file, const World *world, const Pack *pack,
                          Problem *problem) {
    catch_up(file, world, pack);
    recording_close_line(&file->recorder, &file->unwritten, world);
    bool is_whole = recording_file_flush(file, problem);
    if (close(file->descriptor) != 0 && is_whole) {
        is_whole = file_problem(problem, file->path, "write it");
    }
    buffer_free(&file->unwritten);
    pack_release(file->pack);
    free(file->replayed);
    free(file);
    return is_whole;
}
