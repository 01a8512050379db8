#include "ui/lobby_words.h"

#include <inttypes.h>

Phrase lobby_words_names(const Lobby *lobby) {
    Phrase names = {""};
    for (int seat = 0; seat < HEROES_MAX; seat++) {
        if (lobby->is_taken[seat]) {
            phrase_add(&names, ", ", lobby->members[seat].name);
        }
    }
    return names;
}

static bool is_ranked(const Lobby *lobby) {
    bool may_rank = true;
    for (int seat = 0; seat < HEROES_MAX; seat++) {
        may_rank &= !lobby->is_taken[seat] || lobby->members[seat].may_rank;
    }
    return may_rank;
}

Phrase lobby_words_run(const Lobby *lobby) {
    const PartyTerms *terms = &lobby->terms;
    const RunOptions *options = &terms->options;
    if (terms->level[0] != '\0') {
        return phrase_copy(terms->level);
    }
    Phrase words = phrase_of("The %s", mode_types[options->mode].name);
    if (options->difficulty > 0) {
        words = phrase_of("%s at rank %d", words.text, options->difficulty);
    }
    if (options->depth > 1) {
        words = phrase_of("%s from floor %d", words.text, options->depth);
    }
    if (terms->seed_chosen) {
        words = phrase_of("%s, seed %" PRIu64, words.text, options->seed);
    }
    return phrase_of("%s%s", words.text, is_ranked(lobby) ? "" : ", unranked");
}
