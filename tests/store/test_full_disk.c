// On a full disk the save and the ending come first. This program's own write() plays the disk.
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "../support/runs.h"
#include "../support/scratch.h"
#include "../support/worlds.h"
#include "saving/run_writer.h"
#include "underheel/replay/verify.h"
#include "underheel/saving/discard.h"
#include "underheel/saving/recovery.h"
#include "underheel/store/scores.h"

enum { BLOCK_BYTES = 4096 };

// The hero paces about on the left, and the pit on the right is death.
static const char level_text[] = "#@......._.#\n";

static const char *disk_folder; // NULL while there is no limit.
static bool has_other_disk;
static int64_t disk_blocks;
static int64_t counted_blocks;

static int64_t blocks_of(int64_t bytes) {
    return (bytes + BLOCK_BYTES - 1) / BLOCK_BYTES;
}

static int count_file(const char *path, const struct stat *status, int type) {
    (void)path;
    counted_blocks += type == FTW_F ? blocks_of(status->st_size) : 0;
    return 0;
}

static int64_t used_blocks(const char *folder) {
    counted_blocks = 0;
    ftw(folder, count_file, 8);
    return counted_blocks;
}

static bool is_elsewhere(int descriptor) {
    Path path = {0};
    return readlink(path_of("/proc/self/fd/%d", descriptor).text, path.text, PATH_MAX - 1) > 0 &&
           strstr(path.text, strrchr(disk_folder, '/')) == NULL;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
ssize_t write(int descriptor, const void *bytes, size_t length) {
    struct stat file;
    if (disk_folder != NULL && descriptor > STDERR_FILENO &&
        !(has_other_disk && is_elsewhere(descriptor)) && fstat(descriptor, &file) == 0) {
        const int64_t free_blocks = disk_blocks - used_blocks(disk_folder);
        const bool appends = (fcntl(descriptor, F_GETFL) & O_APPEND) != 0;
        const int64_t blocks = blocks_of(file.st_size) + (free_blocks > 0 ? free_blocks : 0);
        const int64_t room =
            is_elsewhere(descriptor)
                ? 0
                : blocks * BLOCK_BYTES - (appends ? file.st_size : lseek(descriptor, 0, SEEK_CUR));
        if (room <= 0) {
            errno = ENOSPC;
            return -1;
        }
        length = length < (size_t)room ? length : (size_t)room;
    }
    return syscall(SYS_write, descriptor, bytes, length);
}

static void leave_free(const Store *store, int blocks) {
    disk_blocks = used_blocks(store->root) + blocks;
    disk_folder = store->root;
}

static void start(RunWriter *writer, const Store *store) {
    const Pack *pack = pack_from_text(level_text);
    World *world = world_on_level(level_text, 1);
    Problem problem;
    disk_folder = NULL;
    run_writer_start(writer, store, &(RunRecord){0}, world, pack);
    assert_true(run_writer_write(writer, &problem));
    free(world);
    pack_release(pack);
}

static void step(RunWriter *writer, Command command) {
    Commands commands = commands_for(0, command);
    run_writer_follow(writer, &(Timeline){.commands = &commands, .tick_count = 1});
}

// Each tick takes two lines of the recording.
static bool pace_and_save(RunWriter *writer) {
    Problem problem;
    for (int tick = 0; tick < 100; tick++) {
        step(writer, tick % 2 == 0 ? BUTTON_RIGHT : BUTTON_LEFT);
    }
    const bool is_whole = run_writer_write(writer, &problem);
    assert_int_equal(stored_record(writer->store, writer->record.id).tick, writer->world->run.tick);
    return is_whole;
}

static void die(RunWriter *writer) {
    Problem problem;
    while (writer->world->run.status == STATUS_PLAYING) {
        step(writer, BUTTON_RIGHT);
    }
    run_writer_write(writer, &problem);
}

static void the_save_keeps_up_and_the_rest_catches_up(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    for (int free_blocks = 0; free_blocks <= 4; free_blocks++) {
        RunWriter writer;
        start(&writer, &store);
        leave_free(&store, free_blocks);
        for (int round = 0; round < 8; round++) {
            pace_and_save(&writer);
        }
        assert_false(pace_and_save(&writer));
        disk_folder = NULL;
        assert_true(pace_and_save(&writer));
        Verification verification;
        Problem problem;
        const Path recording = runs_recording_path(&store, writer.record.id, 1);
        assert_int_equal(verify_recording(recording.text, &verification, &problem), 0);
        assert_int_equal(verification.ticks, 1000);
        run_writer_close(&writer);
    }
}

static void a_death_is_kept_and_filed_though_the_disk_never_has_room(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    for (int free_blocks = 0; free_blocks <= 3; free_blocks++) {
        RunWriter writer;
        start(&writer, &store);
        leave_free(&store, free_blocks);
        die(&writer);
        const int id = writer.record.id;
        run_writer_close(&writer);
        disk_folder = NULL;
        assert_int_equal(stored_record(&store, id).status, STATUS_DEAD);
        assert_int_equal(stored_score_count(&store), free_blocks + 1);
        // From here on only a promise gets a score into the tables.
        int rank = 0;
        Problem problem;
        assert_true(scores_file(&store, &writer.record, &rank, &problem));
    }
}

static void a_ranked_run_is_deleted_only_once_its_score_is_filed(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    RunWriter writer;
    Problem problem;
    start(&writer, &store);
    run_writer_close(&writer);
    leave_free(&store, -100);
    const bool is_deleted = discard_delete(&store, 1, &problem);
    disk_folder = NULL;
    assert_false(is_deleted);
    assert_true(discard_delete(&store, 1, &problem));
    assert_int_equal(stored_score_count(&store), 1);
}

static void assert_verifies_to_the_end(const Store *store, int id) {
    Verification verification;
    Problem problem;
    assert_int_equal(
        verify_recording(runs_recording_path(store, id, 1).text, &verification, &problem), 0);
    assert_int_equal(verification.ticks, stored_record(store, id).tick);
}

// As on a server, where a score that is filed without its recording loses its rank.
static void with_another_disk_the_whole_run_outlasts_the_process(void **state) {
    const Store store = {.root = *state, .player_folder = ".", .verifies = recording_verifies};
    const int free_blocks[] = {-100, -1, 0, 2};
    has_other_disk = true;
    for (int i = 0; i < COUNT_OF(free_blocks); i++) {
        RunWriter writer;
        Problem problem;
        start(&writer, &store);
        leave_free(&store, free_blocks[i]);
        for (int round = 0; round < 8; round++) {
            pace_and_save(&writer);
        }
        die(&writer);
        const int id = writer.record.id;
        run_writer_close(&writer);
        assert_false(run_writer_resume(&writer, &store, id, &problem));
        assert_false(recovery_restore_run(&store, id));
        disk_folder = NULL;
        assert_true(scores_file_pending(&store, &problem));
        recovery_restore_all(&store);
        assert_false(runs_has_spare(&store, id));
        assert_verifies_to_the_end(&store, id);
        assert_int_equal(stored_score_count(&store), i + 1);
    }
}

static void a_spare_counts_only_in_a_private_folder_and_for_its_own_run(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    RunWriter writer;
    has_other_disk = true;
    start(&writer, &store);
    leave_free(&store, -100);
    die(&writer);
    RunRecord other = writer.record;
    run_writer_close(&writer);
    disk_folder = NULL;
    assert_true(runs_spare_is_current(&store, &other));
    other.seed++;
    assert_false(runs_spare_is_current(&store, &other));

    const Spare spare = spare_find(&store, 1);
    const Path parent = path_folder(spare.folder.text);
    const char *const folders[] = {spare.folder.text, parent.text};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        assert_int_equal(chmod(folders[i], S_IRWXU | S_IRWXO), 0);
        recovery_restore_all(&store);
        assert_false(runs_has_spare(&store, 1));
        assert_int_equal(chmod(folders[i], S_IRWXU), 0);
        assert_true(runs_has_spare(&store, 1));
    }
    assert_true(recovery_restore_run(&store, 1));
    assert_int_equal(stored_score_count(&store), 1);
    assert_int_not_equal(access(parent.text, F_OK), 0);
}

static void spares_have_a_limit_in_all(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    Spare first = SPARE_NONE;
    Spare second = SPARE_NONE;
    assert_true(spare_write(&first, &store, 1, text_of("1 .\n")));
    assert_int_equal(truncate(path_of("%s/spare", first.folder.text).text, 256 << 20), 0);
    assert_false(spare_write(&second, &store, 2, text_of("2 .\n")));
    spare_remove(&first);
    assert_true(spare_write(&second, &store, 2, text_of("2 .\n")));
    spare_remove(&second);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_save_keeps_up_and_the_rest_catches_up),
        scratch_test(a_death_is_kept_and_filed_though_the_disk_never_has_room),
        scratch_test(a_ranked_run_is_deleted_only_once_its_score_is_filed),
        scratch_test(with_another_disk_the_whole_run_outlasts_the_process),
        scratch_test(a_spare_counts_only_in_a_private_folder_and_for_its_own_run),
        scratch_test(spares_have_a_limit_in_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
