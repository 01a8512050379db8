#include "underheel/server/host_levels.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/finishable.h"
#include "server/published.h"
#include "underheel/base/hash.h"
#include "underheel/game/world.h"
#include "underheel/import/level_folder.h"
#include "underheel/import/pack_source.h"
#include "underheel/io/file.h"
#include "underheel/io/folder.h"

// The owner of a copy that is still being made.
#define NEXT_COPY PUBLISHED_HOST_FOLDER "/next"

enum {
    MOST_ENTRIES = 20000,
    FOLDER_DEPTH = 2, // A folder holds packs, which hold levels.
};

typedef struct {
    const char *root;
    int count;
    Buffer log;
} Installation;

static void add_to_log(Buffer *log, const Problem *problem) {
    char text[PROBLEM_TEXT_SIZE];
    problem_describe(problem, text);
    buffer_format(log, "underheel: %s\n", text);
}

// A pack keeps no solutions, so the file is read again. In a pack, gear from an earlier level may
// open a way that the proof does not see.
static bool check_file(const char *path, bool may_have_gear, Buffer *log, Problem *problem) {
    Level *level = level_create();
    const bool is_loaded = pack_source_load_file(&(LevelSource){0}, path, level, problem);
    const Finishable answer = is_loaded ? finishable_ask(level, problem) : FINISHABLE_MALFORMED;
    free(level);
    if (!is_loaded || answer == FINISHABLE_YES) {
        return is_loaded;
    }
    const Problem cause = *problem;
    const bool is_kept =
        answer == FINISHABLE_UNDECIDED || (answer == FINISHABLE_NO && may_have_gear);
    if (answer != FINISHABLE_MALFORMED) {
        problem_set(problem, 0, 0, "%s: %s", is_kept ? "warning" : "it cannot be finished",
                    cause.message);
    }
    problem_in_file(problem, path);
    if (is_kept) {
        add_to_log(log, problem);
    }
    return is_kept;
}

static bool check_levels(const char *path, const Pack *pack, Buffer *log, Problem *problem) {
    const LevelSource source = {.name = path};
    if (!pack_source_is_folder(&source)) {
        return check_file(path, false, log, problem);
    }
    StringList files;
    bool is_good = pack_source_list(&source, &files, problem);
    bool may_have_gear = false;
    for (int i = 0; i < int_min(files.count, pack_count(pack)) && is_good; i++) {
        is_good = check_file(files.all[i], may_have_gear, log, problem);
        may_have_gear = may_have_gear || level_has_gear(pack_level(pack, i + 1));
    }
    string_list_free(&files);
    return is_good;
}

static bool check_name(const char *root, const Publication *publication, Problem *problem) {
    if (publication->slug.text[0] == '\0') {
        return problem_set(problem, 0, 0, "its name needs a letter or a digit");
    }
    return publication_bytes(root, publication) == 0 ||
           problem_set(problem, 0, 0, "another level or pack is also called '%s'; rename one",
                       publication->slug.text);
}

static bool install(Installation *installation, const char *path, Problem *problem) {
    const char *root = installation->root;
    const Pack *pack = pack_source_load_listed(path, problem);
    if (pack == NULL) {
        return false;
    }
    const Publication publication = publication_of(NEXT_COPY, text_of(pack_name(pack)));
    Buffer contents = {0};
    publication_encode(pack, &contents);
    const bool is_installed =
        (check_name(root, &publication, problem) || problem_in_file(problem, path)) &&
        check_levels(path, pack, &installation->log, problem) &&
        publication_write(root, &publication, buffer_text(&contents), problem);
    buffer_free(&contents);
    pack_release(pack);
    installation->count++;
    return is_installed;
}

static bool has_sub_folder(const LevelFolder *folder) {
    for (int i = 0; i < folder->count; i++) {
        if (folder->entries[i].is_folder) {
            return true;
        }
    }
    return false;
}

static bool install_folder(Installation *installation, const char *typed, Problem *problem) {
    // A bare name would be taken for a bundled level's.
    const Path path = path_of("%s%s", typed[0] == '/' || typed[0] == '.' ? "" : "./", typed);
    const FolderQuery query = {
        .source.name = path.text, .most_entries = MOST_ENTRIES, .takes_folders = true};
    LevelFolder folder;
    if (typed[0] == '\0' || !level_folder_list(&query, &folder, problem)) {
        const Problem cause = *problem;
        problem_set(problem, 0, 0, "%s; --levels takes a folder that the server's account can read",
                    typed[0] != '\0' ? cause.message : "no name");
        return problem_in_file(problem, typed);
    }
    const bool is_one_pack = !has_sub_folder(&folder);
    bool is_good = !is_one_pack || install(installation, path.text, problem);
    for (int i = 0; i < folder.count && is_good && !is_one_pack; i++) {
        const Path each = path_of("%s/%s", path.text, folder.entries[i].name);
        is_good = install(installation, each.text, problem);
    }
    level_folder_free(&folder);
    return is_good;
}

static bool remove_if_there(const Path *folder, Problem *problem) {
    return access(folder->text, F_OK) != 0 || file_remove_folder(folder->text, problem);
}

static bool install_all(Installation *installation, const Arguments *folders, Problem *problem) {
    const Path current = published_folder(installation->root, PUBLISHED_HOST_FOLDER);
    const Path next = published_folder(installation->root, NEXT_COPY);
    bool is_good = remove_if_there(&next, problem);
    for (int i = 0; i < folders->count && is_good; i++) {
        is_good = install_folder(installation, folders->all[i], problem);
    }
    return is_good && remove_if_there(&current, problem) &&
           (installation->count == 0 || file_rename(next.text, current.text, problem));
}

// It holds the hash of the folders that a connection last read, and is locked while one does.
static Path hash_path(const char *root) {
    return path_of("%s/" PUBLISHED_HOST_FOLDER "/levels.hash", root);
}

static Path log_path(const char *root) {
    return path_of("%s/" PUBLISHED_HOST_FOLDER "/levels.log", root);
}

bool host_levels_install(const char *root, const Arguments *folders, int *count, Problem *problem) {
    Installation installation = {.root = root};
    const bool is_installed = install_all(&installation, folders, problem);
    file_write_all(STDERR_FILENO, buffer_text(&installation.log));
    buffer_free(&installation.log);
    unlink(hash_path(root).text);
    unlink(log_path(root).text);
    *count = installation.count;
    return is_installed;
}

// Of names, sizes and times of change. It is a sum, since a folder is read in no set order.
// NOLINTNEXTLINE(misc-no-recursion)
static uint64_t hash_entry(const char *path, int depth) {
    struct stat status = {0};
    stat(path, &status);
    uint64_t hash = hash_text((uint64_t)status.st_size, text_of(path));
    hash =
        hash_add(hash_add(hash, (uint64_t)status.st_ctim.tv_sec), (uint64_t)status.st_ctim.tv_nsec);
    hash = hash_finish(hash);
    StringList names = depth > 0 ? folder_list(path, "") : (StringList){0};
    for (int i = 0; i < names.count; i++) {
        hash += hash_entry(path_of("%s/%s", path, names.all[i]).text, depth - 1);
    }
    string_list_free(&names);
    return hash;
}

// Another release may judge the same levels differently.
static uint64_t hash_folders(const Arguments *folders) {
    uint64_t hash = hash_text(RULES_NUMBER, text_of(UNDERHEEL_VERSION));
    for (int i = 0; i < folders->count; i++) {
        hash += hash_entry(folders->all[i], FOLDER_DEPTH);
    }
    return hash;
}

static void install_and_log(const char *root, const Arguments *folders) {
    Installation installation = {.root = root};
    Problem problem;
    if (!install_all(&installation, folders, &problem)) {
        add_to_log(&installation.log, &problem);
        buffer_add_string(&installation.log, "underheel: players keep the last good --levels\n");
    }
    file_replace(log_path(root).text, buffer_text(&installation.log), &problem);
    buffer_free(&installation.log);
}

void host_levels_refresh(const char *root, const Arguments *folders) {
    const Path path = hash_path(root);
    Problem ignored; // Then the file cannot be opened either.
    if (folders->count > 0) {
        file_make_folders(path_folder(path.text).text, &ignored);
    }
    const int file =
        open(path.text, O_RDWR | O_CLOEXEC | (folders->count > 0 ? O_CREAT : 0), S_IRUSR | S_IWUSR);
    if (file < 0) {
        return;
    }
    flock(file, LOCK_EX);
    const uint64_t hash = hash_folders(folders);
    uint64_t last_hash = 0;
    if (read(file, &last_hash, sizeof last_hash) != sizeof last_hash || last_hash != hash) {
        install_and_log(root, folders);
        lseek(file, 0, SEEK_SET);
        file_write_all(file, (Text){(const char *)&hash, sizeof hash});
    }
    close(file);
}

void host_levels_print_log(const char *root) {
    Buffer log = {0};
    Problem ignored;
    if (file_read(log_path(root).text, INT32_MAX, &log, &ignored)) {
        file_write_all(STDERR_FILENO, buffer_text(&log));
    }
    buffer_free(&log);
}
