#include "underheel/party/state.h"

#include <stdlib.h>
#include <string.h>

#include "underheel/base/array.h"

void party_state_free(PartyState *state) {
    buffer_free(&state->world_json);
    party_state_forget_ticks(state);
}

static void apply_while_gathering(PartyState *state, const Entry *entry) {
    if (entry->kind == ENTRY_SEAT && entry->seat < state->size) {
        state->members[entry->seat] = entry->member;
        state->seatings++;
    } else if (entry->kind == ENTRY_START && entry->seatings == state->seatings) {
        state->phase = PARTY_STARTED;
    } else if (entry->kind == ENTRY_DISBAND && entry->seatings == state->seatings) {
        state->phase = PARTY_DISBANDED;
    }
}

static void apply_world(PartyState *state, const WorldEntry *world) {
    state->phase = PARTY_STARTED;
    state->size = world->size;
    state->epoch = world->epoch;
    state->rules = world->rules;
    state->is_unranked |= world->is_unranked;
    state->tick = world->tick;
    party_state_forget_ticks(state);
    buffer_clear(&state->world_json);
    buffer_add(&state->world_json, world->json);
}

static void apply_once_started(PartyState *state, const Entry *entry) {
    if (entry->kind == ENTRY_TICK && entry->tick.tick == state->tick) {
        ARRAY_APPEND(state->ticks, state->tick_count, entry->tick);
        state->tick++;
        state->due_ms = entry->tick.next_ms;
    } else if (entry->kind == ENTRY_LEAVE) {
        state->has_left[entry->seat] = true;
    } else if (entry->kind == ENTRY_MOVE) {
        state->members[entry->seat] = entry->member;
    }
}

static void apply(PartyState *state, const Entry *entry) {
    if (entry->kind == ENTRY_WORLD && entry->world.epoch == state->epoch + 1) {
        apply_world(state, &entry->world);
    } else if (state->phase == PARTY_UNKNOWN && entry->kind == ENTRY_TERMS) {
        state->phase = PARTY_GATHERING;
        state->terms = entry->terms;
        state->size = party_terms_size(&entry->terms);
        state->rules = entry->terms.rules;
    } else if (state->phase == PARTY_GATHERING) {
        apply_while_gathering(state, entry);
    } else if (state->phase == PARTY_STARTED) {
        apply_once_started(state, entry);
    }
}

Text party_state_read(PartyState *state, Text text) {
    while (text.length > 0) {
        const char *end = memchr(text.start, '\n', text.length);
        if (end == NULL) {
            break;
        }
        const Text line = {text.start, (size_t)(end - text.start)};
        Entry entry;
        if (entry_decode(line, &entry)) {
            apply(state, &entry);
        }
        text = text_skip(text, line.length + 1);
    }
    return text;
}

const TickEntry *party_state_tick(const PartyState *state, int64_t tick) {
    const int64_t index = tick - (state->tick - state->tick_count);
    return index >= 0 && index < state->tick_count ? &state->ticks[index] : NULL;
}

void party_state_forget_ticks(PartyState *state) {
    free(state->ticks);
    state->ticks = NULL;
    state->tick_count = 0;
}

RunOptions party_state_options(const PartyState *state) {
    RunOptions options = state->terms.options;
    options.hero = state->members[0].hero;
    for (int seat = 1; seat < HEROES_MAX; seat++) {
        options.companion_kinds[seat - 1] = state->members[seat].hero;
    }
    return options;
}

Phrase party_state_names(const PartyState *state) {
    Phrase names = {""};
    for (int seat = 0; seat < state->size; seat++) {
        Member member = state->members[seat];
        for (char *comma = strchr(member.name, ','); comma != NULL; comma = strchr(comma, ',')) {
            *comma = ' ';
        }
        phrase_add(&names, ", ", member.name);
    }
    return names;
}
