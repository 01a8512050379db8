#include "underheel/player/local_store.h"

#include <unistd.h>

Store local_store(const char *data_dir, Path *room) {
    *room =
        data_dir != NULL && data_dir[0] != '\0' ? path_of("%s", data_dir) : store_default_root();
    return (Store){.root = room->text, .player_folder = "."};
}

bool local_store_run_id(const Store *store, const char *text, int *id, Problem *problem) {
    return (text_to_int(text_of(text), 1, INT_MAX, id) &&
            access(store_run_folder(store, *id).text, F_OK) == 0) ||
           problem_set(problem, 0, 0, "there is no run '%.*s'; 'underheel runs' lists them",
                       EXCERPT_PRINTF(text_of(text)));
}
