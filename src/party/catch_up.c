#include "underheel/party/catch_up.h"

#include <stdlib.h>

#include "underheel/store/world_json.h"

static bool is_playable(const PartyState *state, const World *world) {
    return state->phase == PARTY_STARTED && state->rules == RULES_NUMBER &&
           state->size == world->hero_count;
}

bool catch_up_can_follow(const PartyState *state, const World *world) {
    const TickEntry *next = party_state_tick(state, world->run.tick);
    return is_playable(state, world) &&
           (next != NULL ? next->hash == catch_up_hash(world) : state->tick == world->run.tick);
}

static bool take_logged_world(const PartyState *state, World *world) {
    if (state->epoch == 0 || !is_playable(state, world)) {
        return false;
    }
    Problem ignored;
    World *logged = world_create();
    json_t *json =
        json_parse(buffer_text(&state->world_json), fields_most_values(world_fields), &ignored);
    const bool is_taken = json != NULL && world_from_json(logged, json, &ignored) &&
                          catch_up_can_follow(state, logged);
    if (is_taken) {
        world_copy(world, logged);
    }
    json_decref(json);
    free(logged);
    return is_taken;
}

static bool is_in_play_elsewhere(const Party *party) {
    for (int seat = 0; seat < HEROES_MAX; seat++) {
        if (party_seat_is_in_use(party, seat)) {
            return true;
        }
    }
    return false;
}

static bool offer_world(Party *party, const World *world, Problem *problem) {
    Buffer json = {0};
    fields_add_json(&json, world_fields, world);
    // Once a run is over its seed is told, and anyone could have rehearsed it.
    const Entry entry = {.kind = ENTRY_WORLD,
                         .world = {.epoch = party->state.epoch + 1,
                                   .rules = RULES_NUMBER,
                                   .size = world->hero_count,
                                   .tick = world->run.tick,
                                   .is_unranked = party->was_over,
                                   .json = buffer_text(&json)}};
    const bool is_written = party_append(party, &entry, problem);
    buffer_free(&json);
    party_read(party);
    return is_written;
}

static bool find_place(const PartyState *state, World *world) {
    return catch_up_can_follow(state, world) || take_logged_world(state, world);
}

bool catch_up_prepare(Party *party, World *world, Problem *problem) {
    party_read(party);
    if (find_place(&party->state, world)) {
        return true;
    }
    if (!is_in_play_elsewhere(party) && !offer_world(party, world, problem)) {
        return false;
    }
    return find_place(&party->state, world) ||
           problem_set(
               problem, 0, 0,
               "the rest of the party is playing another release; try again when they stop");
}
