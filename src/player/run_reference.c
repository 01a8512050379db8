#include "underheel/player/run_reference.h"

#include <string.h>
#include <unistd.h>

#include "underheel/store/player_names.h"

Phrase run_reference_of(const Store *viewer, const Score *score) {
    const RunRecord *record = &score->record;
    if (strcmp(viewer->player_folder, score->player_folder.path) == 0) {
        return phrase_of("%d", record->id);
    }
    if (score->is_named) {
        return phrase_of("%s/%d", name_skeleton(text_of(record->player)).text, record->id);
    }
    return store_is_guests(viewer)
               ? (Phrase){""}
               : phrase_of("%s/%d", player_fingerprint(&score->player_folder).text, record->id);
}

static const char *number_in(const char *word) {
    const char *slash = strrchr(word, '/');
    return slash != NULL ? slash + 1 : word;
}

bool run_reference_is_well_formed(const char *word) {
    const char *number = number_in(word);
    return number[0] != '\0' && number[strspn(number, "0123456789")] == '\0';
}

static bool refuse(const char *word, Problem *problem) {
    return problem_set(problem, 0, 0,
                       "there is no run '%.*s'; 'underheel runs' lists them, and 'scores' others'",
                       EXCERPT_PRINTF(text_of(word)));
}

bool run_reference_parse(const Store *viewer, const char *word, RunReference *run,
                         Problem *problem) {
    const char *number = number_in(word);
    run->id = 0;
    if (!text_to_int(text_of(number), 1, INT_MAX, &run->id)) {
        return refuse(word, problem);
    }
    if (number == word) {
        run->owner = player_folder_read(viewer->root, viewer->player_folder);
        return true;
    }
    const Text player = {word, (size_t)(number - word) - 1};
    return store_is_guests(viewer)
               ? name_find_player(viewer->root, player, &run->owner, problem)
               : name_or_key_find_player(viewer->root, player, &run->owner, problem);
}

bool run_reference_find(const Store *viewer, const char *word, RunReference *run,
                        Problem *problem) {
    if (!run_reference_parse(viewer, word, run, problem)) {
        return false;
    }
    const Store owner = {.root = viewer->root, .player_folder = run->owner.path};
    return access(store_run_folder(&owner, run->id).text, F_OK) == 0 || refuse(word, problem);
}
