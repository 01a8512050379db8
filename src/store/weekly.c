#include "underheel/store/weekly.h"

#include "underheel/io/file.h"

static const char FLAG[] = "weekly";

bool weekly_is_on(const char *root) {
    return store_has_flag(&(Store){.root = root, .player_folder = "."}, FLAG);
}

bool weekly_turn(const char *root, bool is_on, Problem *problem) {
    const Store host = {.root = root, .player_folder = "."};
    if (is_on) {
        store_set_flag(&host, FLAG);
    } else {
        store_clear_flag(&host, FLAG);
    }
    return weekly_is_on(root) == is_on || file_problem(problem, root, "change the weekly");
}
