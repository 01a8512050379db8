#include "underheel/store/store.h"

#include <fcntl.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "underheel/base/phrase.h"
#include "underheel/io/file.h"

// As at login, an account with no home has the root folder.
const char *store_home_folder(void) {
    const char *home = getenv("HOME");
    if (home != NULL && home[0] != '\0') {
        return home;
    }
    const struct passwd *account = getpwuid(geteuid());
    return account != NULL && account->pw_dir[0] == '/' ? account->pw_dir : "";
}

static Path xdg_folder(const char *variable, const char *under_home) {
    const char *chosen = getenv(variable);
    if (chosen != NULL && chosen[0] == '/') {
        return path_of("%s/underheel", chosen);
    }
    return path_of("%s/%s/underheel", store_home_folder(), under_home);
}

Path store_default_root(void) {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

Path store_default_config(void) {
    const Path folder = xdg_folder("XDG_CONFIG_HOME", ".config");
    return path_of("%s/config.ini", folder.text);
}

bool store_is_guests(const Store *store) {
    return strcmp(store->player_folder, ".") != 0;
}

bool store_has_guests(const Store *store) {
    return access(path_of("%s/" STORE_GUESTS_FOLDER, store->root).text, F_OK) == 0;
}

Path store_path(const Store *store, const char *name) {
    return store_is_guests(store) ? path_of("%s/%s/%s", store->root, store->player_folder, name)
                                  : path_of("%s/%s", store->root, name);
}

Path store_run_folder(const Store *store, int run_id) {
    return store_path(store, phrase_of("runs/%d", run_id).text);
}

Path store_levels_folder(const Store *store) {
    return store_path(store, "levels");
}

static Path flag_path(const Store *store, const char *name) {
    const Path folder = store_path(store, "marks");
    return path_of("%s/%s", folder.text, name);
}

bool store_set_flag(const Store *store, const char *name) {
    const Path folder = store_path(store, "marks");
    const Path flag = flag_path(store, name);
    Problem ignored;
    const int descriptor = file_make_folders(folder.text, &ignored)
                               ? open(flag.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR)
                               : -1;
    if (descriptor < 0) {
        return false;
    }
    close(descriptor);
    file_sync_name(flag.text);
    return true;
}

bool store_has_flag(const Store *store, const char *name) {
    const Path flag = flag_path(store, name);
    return access(flag.text, F_OK) == 0;
}

void store_clear_flag(const Store *store, const char *name) {
    const Path flag = flag_path(store, name);
    unlink(flag.text);
}
