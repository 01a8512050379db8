// The folder is first copied within itself, in an order that no game's writing can spoil, and tar
// then reads a copy that stands still.
#include "server/backup.h"

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/program.h"
#include "server/sshd.h"
#include "underheel/io/file.h"
#include "underheel/saving/recovery.h"
#include "underheel/server/connections.h"
#include "underheel/store/runs.h"
#include "underheel/store/strikes.h"

#define COPY_FOLDER "backup-in-progress"

enum { MOST_BYTES_AT_ONCE = 1 << 30 };

typedef struct {
    Path root;
    Path copy;
    struct stat archive; // The host may have put it in the data folder.
} Backup;

// A run that ends meanwhile leaves its note in unfiled/ before its last save. Closing the database
// lets go of the scores.
static int copy_order(const FTSENT *entry) {
    if (entry->fts_level != 1) {
        return 0;
    }
    return strcmp(entry->fts_name, STORE_SCORE_DATABASE) == 0
               ? 2
               : strcmp(entry->fts_name, STORE_UNFILED_FOLDER) == 0;
}

// Backwards, a save comes before the recording that must reach it, runs/ before the marks/ of their
// tries, and players/ before their parties/ and their seeds in dailies/.
static int compare_copied_first(const FTSENT **a, const FTSENT **b) {
    const int difference = copy_order(*a) - copy_order(*b);
    return difference != 0 ? difference : strcmp((*b)->fts_name, (*a)->fts_name);
}

static bool is_left_out(const Backup *backup, const FTSENT *entry) {
    const char *name = entry->fts_name;
    if (entry->fts_level == 1 &&
        (strcmp(name, SLOTS_FOLDER) == 0 || strcmp(name, COPY_FOLDER) == 0)) {
        return true;
    }
    if (entry->fts_level == 2 && strcmp(entry->fts_parent->fts_name, SSHD_FOLDER) == 0) {
        return strcmp(name, "host_key") != 0;
    }
    return entry->fts_info == FTS_F && entry->fts_statp->st_ino == backup->archive.st_ino &&
           entry->fts_statp->st_dev == backup->archive.st_dev;
}

static bool copy_contents(int from, int to, const struct stat *status) {
    ssize_t sent = 1;
    while (sent > 0) {
        sent = sendfile(to, from, NULL, MOST_BYTES_AT_ONCE);
    }
    return sent == 0 && futimens(to, (struct timespec[]){status->st_atim, status->st_mtim}) == 0;
}

// These make up most of a folder, and no longer change, so they are linked and take no room.
static bool is_finished_runs_film(const FTSENT *entry) {
    const Path summary =
        path_of("%.*s" SUMMARY_NAME, entry->fts_pathlen - entry->fts_namelen, entry->fts_path);
    return strstr(entry->fts_name, FILM_SUFFIX) != NULL && access(summary.text, F_OK) == 0;
}

static bool copy_file(const FTSENT *entry, const char *path) {
    if (is_finished_runs_film(entry) && link(entry->fts_path, path) == 0) {
        return true;
    }
    const int from = open(entry->fts_path, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
    if (from < 0) {
        return false;
    }
    const int to = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                        entry->fts_statp->st_mode & ACCESSPERMS);
    const bool is_copied = to >= 0 && copy_contents(from, to, entry->fts_statp);
    close(from);
    return to >= 0 && close(to) == 0 && is_copied;
}

// False with errno set. Sockets and FIFOs belong to running processes.
static bool copy_entry(const FTSENT *entry, const char *path) {
    Path target = {0};
    switch (entry->fts_info) {
    case FTS_D:
        return mkdir(path, S_IRWXU) == 0;
    case FTS_F:
        return copy_file(entry, path);
    case FTS_SL:
    case FTS_SLNONE:
        return readlink(entry->fts_path, target.text, sizeof target.text - 1) > 0 &&
               symlink(target.text, path) == 0;
    default:
        errno = entry->fts_errno;
        return entry->fts_errno == 0;
    }
}

static bool copy_folder(void *context, Problem *problem) {
    Backup *backup = context;
    FTS *tree = fts_open((char *[]){backup->root.text, NULL},
                         FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, compare_copied_first);
    if (tree == NULL) {
        return file_problem(problem, backup->root.text, "read it");
    }
    bool is_good = true;
    for (FTSENT *entry = fts_read(tree); is_good && entry != NULL; entry = fts_read(tree)) {
        const Path path =
            path_of("%s/%s", backup->copy.text, entry->fts_path + strlen(backup->root.text));
        if (is_left_out(backup, entry)) {
            fts_set(tree, entry, FTS_SKIP);
        } else if (!copy_entry(entry, path.text) && errno != ENOENT) {
            is_good = file_problem(problem, entry->fts_path, "copy it");
        }
    }
    fts_close(tree);
    return is_good;
}

// A run that was damaged already is copied as it is.
static bool check_runs(const Backup *backup, const char *player_folder, int *count,
                       Problem *problem) {
    const Store original = {.root = backup->root.text, .player_folder = player_folder};
    const Store copy = {.root = backup->copy.text, .player_folder = player_folder};
    const RunIds ids = runs_list(&copy);
    bool is_good = true;
    for (int i = 0; i < ids.count && is_good; i++) {
        is_good = runs_peek(&copy, ids.all[i], problem).state != SAVE_DAMAGED ||
                  runs_peek(&original, ids.all[i], problem).state != SAVE_GOOD ||
                  problem_set(problem, 0, 0, "a run changed as it was copied; try again");
    }
    *count += ids.count;
    free(ids.all);
    return is_good;
}

static bool check_copy(const Backup *backup, int *player_count, int *run_count, Problem *problem) {
    const PlayerFolders players = player_folders_list(backup->copy.text);
    bool is_good = true;
    for (int i = 0; i < players.count && is_good; i++) {
        is_good = check_runs(backup, players.all[i].path, run_count, problem);
    }
    *player_count = players.count - 1;
    free(players.all);
    return is_good;
}

static bool pack(const Backup *backup, int archive, bool compresses, Problem *problem) {
    const char *folder = backup->copy.text;
    const Path tar = program_find("tar");
    const char *const create[] = {tar.text, compresses ? "-czf" : "-cf", "-", "-C", folder, ".",
                                  NULL};
    const char *const compare[] = {tar.text, compresses ? "-dzf" : "-df", "-", "-C", folder, NULL};
    return (program_filter(create, STDIN_FILENO, archive) && fsync(archive) == 0 &&
            lseek(archive, 0, SEEK_SET) == 0 && program_filter(compare, archive, STDERR_FILENO)) ||
           problem_set(problem, 0, 0, "the archive could not be written whole");
}

bool backup_write(const Store *store, int archive, bool compresses, Problem *problem) {
    Backup backup = {.root = path_of("%s", store->root),
                     .copy = path_of("%s/" COPY_FOLDER, store->root)};
    fstat(archive, &backup.archive);
    Problem ignored; // There is one only after a backup that was cut short.
    file_remove_folder(backup.copy.text, &ignored);
    recovery_restore_all(store);
    int players = 0;
    int runs = 0;
    const bool is_written = scores_while_locked(store, copy_folder, &backup, problem) &&
                            check_copy(&backup, &players, &runs, problem) &&
                            pack(&backup, archive, compresses, problem);
    file_remove_folder(backup.copy.text, &ignored);
    if (is_written) {
        printf("The backup is written and read back. Players: %d. Runs: %d.\n"
               "To restore it: mkdir DIR && tar -xf FILE -C DIR\n",
               players, runs);
    }
    return is_written;
}
