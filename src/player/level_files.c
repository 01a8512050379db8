#include "player/level_files.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "underheel/io/file.h"

enum { MOST_NAME_BYTES = 80 };

bool level_files_check_name(Text name, Problem *problem) {
    if (name.length == 0) {
        return problem_set(problem, 0, 0, "Type a name, or press Escape.");
    }
    if (name.length > MOST_NAME_BYTES) {
        return problem_set(problem, 0, 0, "A name has at most %d bytes.", MOST_NAME_BYTES);
    }
    bool is_printable = true;
    for (Text rest = name; rest.length > 0;) {
        is_printable &= text_is_printable(text_take_character(&rest));
    }
    // Lists of levels pass over a name that is marked as hidden or as a backup.
    return (is_printable && !text_has_any(name, "/\\") &&
            !text_has_any((Text){name.start, 1}, ".~#") && name.start[name.length - 1] != '~') ||
           problem_set(
               problem, 0, 0,
               "A name has no slash, does not start with . ~ or #, and does not end with ~.");
}

Path level_files_path(const char *folder, Text name) {
    const Path path = path_of("%s/%.*s", folder, TEXT_PRINTF(name));
    return path_has_suffix(path.text, LEVEL_SUFFIX) ? path : path_of("%s" LEVEL_SUFFIX, path.text);
}

bool level_files_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

bool level_files_check_link(const char *path, Problem *problem) {
    if (!level_files_exists(path) || access(path, F_OK) == 0) {
        return true;
    }
    problem_set(problem, 0, 0, "it is a link to a file that is missing");
    return problem_in_file(problem, path);
}

bool level_files_check_free(const Path *path, Problem *problem) {
    return !level_files_exists(path->text) ||
           problem_set(problem, 0, 0, "%s is there already. Choose another name.",
                       path_name(path->text));
}

Path level_files_free_path(const char *folder, Text name) {
    Path path = level_files_path(folder, name);
    for (int number = 2; level_files_exists(path.text); number++) {
        path = path_of("%s/%.*s-%d" LEVEL_SUFFIX, folder, TEXT_PRINTF(name), number);
    }
    return path;
}

int64_t level_files_room(Player *player, int64_t bytes) {
    return player_is_hosted(player) ? player->hosting.make_room(player, bytes) : INT32_MAX;
}

bool level_files_check_room(Player *player, int64_t bytes, Problem *problem) {
    return bytes <= 0 || level_files_room(player, bytes) >= bytes ||
           problem_set(problem, 0, 0, "your space on this server is full; delete a level or a run");
}

// As any program would make it. No other thread makes a file that others may read.
static mode_t usual_mode(const Player *player) {
    const mode_t mask = umask(S_IRWXG | S_IRWXO);
    umask(mask);
    const mode_t own = S_IRUSR | S_IWUSR;
    return player_is_hosted(player) ? own : (own | S_IRGRP | S_IWGRP | S_IROTH | S_IWOTH) & ~mask;
}

bool level_files_write(const Player *player, const char *path, Text text, Problem *problem) {
    Path real;
    struct stat status;
    if (!level_files_check_link(path, problem)) {
        return false;
    }
    if (realpath(path, real.text) == NULL || stat(real.text, &status) != 0) {
        real = path_of("%s", path);
        status.st_mode = usual_mode(player);
    } else if (access(real.text, W_OK) != 0) {
        return file_problem(problem, path, "write it");
    }
    const bool is_written = file_make_folders(path_folder(real.text).text, problem) &&
                            file_replace(real.text, text, problem);
    if (is_written) {
        chmod(real.text, status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
    return is_written;
}
