// The world as a script sees it. One table of fields drives `state`, `print`, `expect` and `set`.
#pragma once

#include "underheel/base/json_writer.h"
#include "underheel/base/phrase.h"
#include "underheel/base/problem.h"
#include "underheel/base/vocabulary.h"
#include "underheel/game/viewpoint.h"
#include "underheel/level/pack.h"

// Every field but a text has a number, which means:
typedef enum {
    STATE_NUMBER,
    STATE_FLAG,   // 0 or 1.
    STATE_NAME,   // A value of `names`.
    STATE_RECORD, // Whether it is there. Otherwise it is null.
    STATE_LIST,   // How many there are of `members[0]`.
    STATE_MAP,    // A value of `names` for each tile. `state` leaves it out.
    STATE_TEXT,
    STATE_UNRESOLVED, // Only in the table, before state_root has filled it in.
} StateType;

typedef struct StateField StateField;

// A field of one world. In a list or a map, `index` says whose.
typedef struct {
    const StateField *field;
    const World *world;
    int index;
} StatePlace;

// What `set` asks of a field.
typedef struct {
    const StateField *field;
    World *world;
    const Pack *pack; // The run's, or NULL.
    int index;
    int64_t value;
    Point tile; // Where a record is to move, or which tile of a map is to change.
    Problem *problem;
} StateChange;

struct StateField {
    Text name; // An empty one ends a table.
    JsonKey key;
    StateType type;
    bool is_observable; // Of the root's fields: the player knows all of it, so `observe` has it.
    const Vocabulary *names;
    StateField *members;
    // For a list in each element of another: its own are numbered from `outer index * this`.
    int most_elements;

    // It is stored in `size` bytes of the world, at `offset + index * stride`, or else derived.
    size_t offset;
    size_t stride;
    size_t size;
    int64_t (*derive)(const World *world, int index);
    const char *(*describe)(const World *world, int index, Phrase *room);

    bool (*set)(const StateChange *change); // NULL if it can only be read.
    int64_t lowest;                         // What `set` accepts for a number.
    int64_t highest;
};

const StateField *state_root(void);

typedef enum {
    STATE_FOUND,
    STATE_ABSENT,   // A sound path to what is not there, such as a monster past the last.
    STATE_BAD_PATH, // No world has it.
} StateLookup;

// Follows a path such as "monsters.0.x". Unless it is found, the problem says why.
StateLookup state_find(const World *world, Text path, StatePlace *place, Problem *problem);
// NULL if the record has no such field.
const StateField *state_member(const StateField *record, Text name, Problem *problem);

static inline size_t state_offset(const StateField *field, int index) {
    return field->offset + (size_t)index * field->stride;
}

static inline StatePlace state_element(StatePlace list, int index) {
    return (StatePlace){.field = list.field->members,
                        .world = list.world,
                        .index = list.index * list.field->most_elements + index};
}

int64_t state_number(StatePlace place);
// Writes the observable fields into an open object. `hero` is the viewpoint's.
void state_write_observable(Viewpoint viewpoint, JsonWriter *json);
// Adds it as JSON on one line, or if it is only words, without their quotes.
void state_write_plain(StatePlace place, Buffer *output);
