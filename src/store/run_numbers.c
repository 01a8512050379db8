#include "store/run_numbers.h"

#include <dirent.h>
#include <string.h>

#include "underheel/base/phrase.h"
#include "underheel/base/text.h"
#include "underheel/store/scores.h"

#define FLAG_PREFIX "run-"

// Processes that start runs at once may leave several flags.
static int highest_flagged(const Store *store) {
    const Path path = store_path(store, "marks");
    DIR *folder = opendir(path.text);
    if (folder == NULL) {
        return 0;
    }
    int highest = 0;
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        int64_t id = 0;
        if (strncmp(entry->d_name, FLAG_PREFIX, strlen(FLAG_PREFIX)) == 0 &&
            text_to_integer(text_of(entry->d_name + strlen(FLAG_PREFIX)), &id) && id > highest &&
            id < INT_MAX / 2) {
            highest = (int)id;
        }
    }
    closedir(folder);
    return highest;
}

int run_numbers_highest(const Store *store) {
    // The first release left no flag.
    const int marked = highest_flagged(store);
    return marked > 0 ? marked : scores_highest_run(store);
}

void run_numbers_note(const Store *store, int run_id) {
    const int marked = highest_flagged(store);
    const Phrase flag = phrase_of(FLAG_PREFIX "%d", run_id);
    const Phrase old_flag = phrase_of(FLAG_PREFIX "%d", marked);
    if (run_id > marked && store_set_flag(store, flag.text)) {
        store_clear_flag(store, old_flag.text);
    }
}
