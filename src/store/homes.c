#include "underheel/store/homes.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#include "underheel/base/memory.h"
#include "underheel/base/phrase.h"
#include "underheel/io/file.h"

static Path id_path(const char *root, const Home *home) {
    return path_of("%s/%s/player-id", root, home->path);
}

static bool is_guests(const Home *home) {
    return strcmp(home->path, ".") != 0;
}

static bool has_id(const Home *home) {
    return strcmp(home->player_id, home->path) != 0;
}

Home home_read(const char *root, const char *path) {
    Home home;
    text_copy_printable(home.path, sizeof home.path, text_of(path));
    const Path file = id_path(root, &home);
    Buffer id = {0};
    Problem ignored;
    const bool was_read =
        is_guests(&home) && file_read(file.text, HOME_SIZE, &id, &ignored) && id.length > 0;
    text_copy_printable(home.player_id, sizeof home.player_id,
                        was_read ? buffer_text(&id) : text_of(path));
    buffer_free(&id);
    return home;
}

bool home_exists(const char *root, const Home *home) {
    const Path folder = path_of("%s/%s", root, home->path);
    return access(folder.text, F_OK) == 0 || errno != ENOENT;
}

bool home_give_id(const char *root, Home *home, Problem *problem) {
    if (!is_guests(home) || has_id(home) || !home_exists(root, home)) {
        return true;
    }
    const Path file = id_path(root, home);
    uint64_t number = 0;
    if (getrandom(&number, sizeof number, 0) != sizeof number) {
        return file_problem(problem, file.text, "choose an id");
    }
    const Phrase id = phrase_of("%016" PRIx64, number);
    text_copy_printable(home->player_id, sizeof home->player_id, text_of(id.text));
    return file_replace(file.text, text_of(id.text), problem);
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

Homes homes_list(const char *root) {
    const Path guests = path_of("%s/%s", root, STORE_GUESTS_FOLDER);
    struct dirent **entries = NULL;
    const int guest_count = scandir(guests.text, &entries, is_visible, alphasort);
    Homes homes = {.count = 1 + (guest_count > 0 ? guest_count : 0)};
    homes.all = memory_zeroed((size_t)homes.count, sizeof *homes.all);
    homes.all[0] = home_read(root, ".");
    for (int i = 0; i < guest_count; i++) {
        const Path path = path_of("%s/%s", STORE_GUESTS_FOLDER, entries[i]->d_name);
        homes.all[i + 1] = home_read(root, path.text);
        free(entries[i]);
    }
    free((void *)entries);
    return homes;
}

const Home *homes_find(const Homes *homes, const Home *home) {
    const Home *at_same_path = NULL;
    for (int i = 0; i < homes->count; i++) {
        if (strcmp(homes->all[i].player_id, home->player_id) == 0) {
            return &homes->all[i];
        }
        at_same_path = strcmp(homes->all[i].path, home->path) == 0 ? &homes->all[i] : at_same_path;
    }
    return at_same_path;
}
