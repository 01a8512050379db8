#include "player/level_filing.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "player/level_files.h"
#include "underheel/document/header.h"
#include "underheel/io/file.h"
#include "underheel/store/drafts.h"

static bool is_folder(const Path *path) {
    struct stat status;
    return stat(path->text, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool check_level_is_saved(const Store *store, const Path *path, Problem *problem) {
    const DraftKey key = draft_key(store, path->text);
    return !draft_exists(store, &key) ||
           problem_set(problem, 0, 0, "%s has unsaved work; edit it, and save or discard that",
                       path_name(path->text));
}

static bool check_is_saved(const Store *store, const Path *path, Problem *problem) {
    if (!is_folder(path)) {
        return check_level_is_saved(store, path, problem);
    }
    LevelFolder listed;
    const FolderQuery query = {.source.name = path->text, .most_entries = INT32_MAX};
    bool is_saved = level_folder_list(&query, &listed, problem);
    for (int i = 0; i < listed.count && is_saved; i++) {
        const Path level = path_of("%s/%s", path->text, listed.entries[i].name);
        is_saved = check_level_is_saved(store, &level, problem);
    }
    level_folder_free(&listed);
    return is_saved;
}

static bool move_file(Player *player, const Path *from, const Path *to, Problem *problem) {
    const bool is_moved =
        strcmp(from->text, to->text) == 0 ||
        (level_files_check_free(to, problem) && check_is_saved(&player->store, from, problem) &&
         file_make_folders(path_folder(to->text).text, problem) &&
         file_rename(from->text, to->text, problem));
    player->own_levels.path_to_select = is_moved ? *to : *from;
    return is_moved;
}

// A file in another format, or with a fault, is left as it is.
static bool set_header_name(const Player *player, const Path *path, Text name, Problem *problem) {
    Buffer text = {0};
    Level *level = level_create();
    bool is_set = true;
    if (file_read(path->text, LEVEL_MAX_FILE_BYTES, &text, problem) &&
        level_parse(level, buffer_text(&text), problem)) {
        header_set(&text, HEADER_KEY_NAME, name);
        is_set = level_files_write(player, path->text, buffer_text(&text), problem);
    }
    free(level);
    buffer_free(&text);
    return is_set;
}

bool level_filing_rename(Player *player, const Path *path, Text name, Problem *problem) {
    if (!level_files_check_name(name, problem)) {
        return false;
    }
    const Path folder = path_folder(path->text);
    if (is_folder(path)) {
        const Path pack = path_of("%s/%.*s", folder.text, TEXT_PRINTF(name));
        return move_file(player, path, &pack, problem);
    }
    const char *old_name = path_name(path->text);
    const Path renamed = level_file_is_foreign(old_name)
                             ? path_of("%s/%.*s%s", folder.text, TEXT_PRINTF(name),
                                       old_name + level_file_stem(old_name).length)
                             : level_files_path(folder.text, name);
    return move_file(player, path, &renamed, problem) &&
           (level_file_is_foreign(old_name) ||
            set_header_name(player, &renamed, level_file_stem(path_name(renamed.text)), problem));
}

bool level_filing_move(Player *player, const Path *path, Text pack_name, Problem *problem) {
    const Path top = store_levels_folder(&player->store);
    const Path pack =
        pack_name.length > 0 ? path_of("%s/%.*s", top.text, TEXT_PRINTF(pack_name)) : top;
    const Path moved = path_of("%s/%s", pack.text, path_name(path->text));
    const Path old_pack = path_folder(path->text);
    const bool is_moved =
        (pack_name.length == 0 || level_files_check_name(pack_name, problem)) &&
        (is_folder(&pack) || (level_files_check_free(&pack, problem) &&
                              level_files_check_room(player, FILE_OVERHEAD_BYTES, problem))) &&
        move_file(player, path, &moved, problem);
    if (is_moved && strcmp(old_pack.text, top.text) != 0) {
        rmdir(old_pack.text);
    }
    return is_moved;
}

bool level_filing_delete(Player *player, const Path *path, Problem *problem) {
    return check_is_saved(&player->store, path, problem) && file_remove_folder(path->text, problem);
}
