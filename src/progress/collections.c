#include "underheel/progress/collections.h"

#include "underheel/game/state/vocabularies.h"

_Static_assert((int)MONSTER_KIND_COUNT <= (int)COLLECTION_MAX_SIZE, "gear is the largest kind");

static bool is_boss(int kind) {
    return (monster_types[kind].traits & TRAIT_BOSS) != 0;
}

static bool is_ordinary_monster(int kind) {
    return !is_boss(kind);
}

static bool is_item(int kind) {
    return gear_types[kind].slot == SLOT_ITEM;
}

static bool is_relic(int kind) {
    return gear_types[kind].slot == SLOT_RELIC;
}

static bool is_open_event(int kind) {
    return kind != FLOOR_EVENT_NONE && !floor_event_types[kind].is_secret;
}

#define FOUND_IN(member, vocabulary) .offset = offsetof(Deeds, member), .names = &(vocabulary)

static const struct {
    const char *name;
    const char *title;
    size_t offset;
    const Vocabulary *names;
    bool (*includes)(int kind); // NULL for all.
} collections[COLLECTION_COUNT] = {
    [COLLECTION_MONSTERS] = {"monsters", "Monsters", FOUND_IN(monsters, monster_names),
                             .includes = is_ordinary_monster},
    [COLLECTION_BOSSES] = {"bosses", "Bosses", FOUND_IN(monsters, monster_names),
                           .includes = is_boss},
    [COLLECTION_ITEMS] = {"items", "Items", FOUND_IN(gear, gear_names), .includes = is_item},
    [COLLECTION_RELICS] = {"relics", "Relics", FOUND_IN(gear, gear_names), .includes = is_relic},
    [COLLECTION_ZONES] = {"zones", "Zones", FOUND_IN(zones, zone_names)},
    [COLLECTION_EVENTS] = {"events", "Events", FOUND_IN(events, floor_event_names),
                           .includes = is_open_event},
};

CollectionState collection_state(Collection collection, const Deeds *deeds) {
    CollectionState state = {.name = collections[collection].name,
                             .title = collections[collection].title};
    const void *found = (const char *)deeds + collections[collection].offset;
    const Vocabulary *names = collections[collection].names;
    for (int kind = 0; kind < names->count; kind++) {
        if (collections[collection].includes != NULL && !collections[collection].includes(kind)) {
            continue;
        }
        state.size++;
        if (!bit_set_has(found, (unsigned)kind)) {
            state.missing[state.missing_count++] = names->name_of(kind);
        }
    }
    return state;
}

const char *collections_secret_hint(const Deeds *deeds) {
    if (bit_set_has(deeds->feats, FEAT_LOOKING_BACK)) {
        return "You looked back, and found the other ending.";
    }
    if (bit_set_has(deeds->feats, FEAT_SECOND_THOUGHTS)) {
        return "There is an echo in every zone. What if one run met them all?";
    }
    return bit_set_has(deeds->feats, FEAT_OUT_OF_THE_CELLARS)
               ? "Monsters never look back. When a boss falls, you might."
               : "Monsters never look back. Nothing says that you cannot.";
}
