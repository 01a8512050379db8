#include "underheel/store/player_folders.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "underheel/base/memory.h"
#include "underheel/base/phrase.h"
#include "underheel/io/file.h"
#include "underheel/io/system.h"

static Path id_path(const char *root, const PlayerFolder *player_folder) {
    return path_of("%s/%s/player-id", root, player_folder->path);
}

static bool is_guests(const PlayerFolder *player_folder) {
    return strcmp(player_folder->path, ".") != 0;
}

static bool has_id(const PlayerFolder *player_folder) {
    return strcmp(player_folder->player_id, player_folder->path) != 0;
}

PlayerFolder player_folder_read(const char *root, const char *path) {
    PlayerFolder player_folder;
    text_copy_printable(player_folder.path, sizeof player_folder.path, text_of(path));
    const Path file = id_path(root, &player_folder);
    Buffer id = {0};
    Problem ignored;
    const bool was_read = is_guests(&player_folder) &&
                          file_read(file.text, PLAYER_FOLDER_SIZE, &id, &ignored) && id.length > 0;
    text_copy_printable(player_folder.player_id, sizeof player_folder.player_id,
                        was_read ? buffer_text(&id) : text_of(path));
    buffer_free(&id);
    return player_folder;
}

bool player_folder_exists(const char *root, const PlayerFolder *player_folder) {
    const Path folder = path_of("%s/%s", root, player_folder->path);
    return access(folder.text, F_OK) == 0 || errno != ENOENT;
}

bool player_folder_give_id(const char *root, PlayerFolder *player_folder, Problem *problem) {
    if (!is_guests(player_folder) || has_id(player_folder) ||
        !player_folder_exists(root, player_folder)) {
        return true;
    }
    const Path file = id_path(root, player_folder);
    const Phrase id = phrase_of("%016" PRIx64, system_random());
    text_copy_printable(player_folder->player_id, sizeof player_folder->player_id,
                        text_of(id.text));
    return file_replace(file.text, text_of(id.text), problem);
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

PlayerFolders player_folders_list(const char *root) {
    const Path guests = path_of("%s/%s", root, STORE_GUESTS_FOLDER);
    struct dirent **entries = NULL;
    const int guest_count = scandir(guests.text, &entries, is_visible, alphasort);
    PlayerFolders player_folders = {.count = 1 + (guest_count > 0 ? guest_count : 0)};
    player_folders.all = memory_zeroed((size_t)player_folders.count, sizeof *player_folders.all);
    player_folders.all[0] = player_folder_read(root, ".");
    for (int i = 0; i < guest_count; i++) {
        const Path path = path_of("%s/%s", STORE_GUESTS_FOLDER, entries[i]->d_name);
        player_folders.all[i + 1] = player_folder_read(root, path.text);
        free(entries[i]);
    }
    free((void *)entries);
    return player_folders;
}

const PlayerFolder *player_folders_find(const PlayerFolders *player_folders,
                                        const PlayerFolder *player_folder) {
    const PlayerFolder *at_same_path = NULL;
    for (int i = 0; i < player_folders->count; i++) {
        if (strcmp(player_folders->all[i].player_id, player_folder->player_id) == 0) {
            return &player_folders->all[i];
        }
        at_same_path = strcmp(player_folders->all[i].path, player_folder->path) == 0
                           ? &player_folders->all[i]
                           : at_same_path;
    }
    return at_same_path;
}
