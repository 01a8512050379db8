// A name that is not synced can be lost in a power cut. This program's own calls keep the account.
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "../support/runs.h"
#include "../support/scratch.h"
#include "underheel/base/array.h"
#include "underheel/player/config.h"

// Folders, by inode, with a rename since their last sync. 0 is a free place.
static ino_t unsynced[16];
static int rename_count;

static void replace_inode(ino_t old, ino_t new) {
    for (int i = 0; i < COUNT_OF(unsynced); i++) {
        if (unsynced[i] == old) {
            unsynced[i] = new;
            return;
        }
    }
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int rename(const char *from, const char *to) {
    Path copy = path_of("%s", to);
    struct stat folder;
    const int result = renameat(AT_FDCWD, from, AT_FDCWD, to);
    if (result == 0 && stat(dirname(copy.text), &folder) == 0) {
        replace_inode(folder.st_ino, 0);
        replace_inode(0, folder.st_ino);
        rename_count++;
    }
    return result;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int fsync(int descriptor) {
    struct stat status;
    if (fstat(descriptor, &status) == 0) {
        replace_inode(status.st_ino, 0);
    }
    return (int)syscall(SYS_fsync, descriptor);
}

static void assert_renamed_and_synced(void) {
    assert_true(rename_count > 0);
    rename_count = 0;
    for (int i = 0; i < COUNT_OF(unsynced); i++) {
        assert_int_equal(unsynced[i], 0);
    }
}

static void every_rename_of_a_run_and_of_the_settings_is_synced(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    autosave_close(autosave_on_level(&store, short_level, (RunRecord){0}));
    assert_renamed_and_synced();

    Autosave *autosave = autosave_on_level(&store, short_level, (RunRecord){0});
    autosave_flush(autosave);
    autosave_hold(autosave, BUTTON_RIGHT, TICKS_PER_SECOND);
    assert_int_equal(autosave_close(autosave).rank, 1);
    assert_renamed_and_synced();

    const Settings before = settings_default();
    Settings after = before;
    Problem problem;
    after.appearance.ascii = true;
    assert_true(config_update(store_path(&store, "config.ini").text, &before, &after, &problem));
    assert_renamed_and_synced();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_rename_of_a_run_and_of_the_settings_is_synced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
