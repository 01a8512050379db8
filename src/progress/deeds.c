#include "underheel/progress/deeds.h"

#include "underheel/base/array.h"
#include "underheel/game/state/field_macros.h"
#include "underheel/game/state/vocabularies.h"

const Field deeds_fields[] = {
    SET(Deeds, feats, feat_names),
    SET(Deeds, monsters, monster_names),
    SET(Deeds, gear, gear_names),
    SET(Deeds, zones, zone_names),
    SET(Deeds, events, floor_event_names),
    INT(Deeds, best_chain, 0, MAX_CHAIN),
    {0},
};

static void add_words(BitWord set[], const BitWord more[], int words) {
    for (int i = 0; i < words; i++) {
        set[i] |= more[i];
    }
}

void deeds_add(Deeds *deeds, const Deeds *more) {
    add_words(deeds->feats, more->feats, COUNT_OF(deeds->feats));
    add_words(deeds->monsters, more->monsters, COUNT_OF(deeds->monsters));
    add_words(deeds->gear, more->gear, COUNT_OF(deeds->gear));
    add_words(deeds->zones, more->zones, COUNT_OF(deeds->zones));
    add_words(deeds->events, more->events, COUNT_OF(deeds->events));
    deeds->best_chain = int_max(deeds->best_chain, more->best_chain);
}
