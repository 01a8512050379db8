// One table of the world's fields. It drives hashing, saving, range-checked loading, and the types
// and ranges of what scripts read and set.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/base/vocabulary.h"
#include "underheel/game/world.h"

typedef enum {
    FIELD_BOOL,
    FIELD_INT,    // An int from `lowest` to `highest`.
    FIELD_LONG,   // An int64_t from `lowest` to `highest`.
    FIELD_BITS,   // Any uint64_t.
    FIELD_KIND,   // An enum, stored by its `names`.
    FIELD_SET,    // A bit set of an enum, stored by its `names`.
    FIELD_TEXT,   // Printable text in `size` bytes.
    FIELD_RECORD, // A struct of `members`.
    FIELD_LIST,   // Up to `highest` records of `size` bytes, counted by the int at `count_offset`.
    FIELD_GRID,
    FIELD_DERIVED, // Neither hashed nor stored: world_finish_loading works it out.
} FieldType;

typedef struct Field {
    const char *name; // NULL ends a table.
    FieldType type;
    // Hashed only above `lowest`, or if it is not empty, so that what only parties or some levels
    // need changes no hash of any other run.
    bool is_optional;
    size_t offset;
    size_t size;
    size_t count_offset;
    int64_t lowest;
    int64_t highest;
    const Vocabulary *names;
    const struct Field *members;
} Field;

extern const Field world_fields[];
extern const Field run_options_fields[];

// The row that holds one value at this offset in a World, or NULL. Of a list, ask for the first.
const Field *world_field_at(size_t offset);

// For a flag, a number or a kind. `record` is the struct that holds the field.
int64_t field_get(const Field *field, const void *record);
void field_put(const Field *field, void *record, int64_t value);
// For FIELD_LIST.
int field_count(const Field *field, const void *record);
void field_put_count(const Field *field, void *record, int count);

// Checks what no single field's range can: that everything is on the grid and outside the walls,
// and that the key exists. It holds after every tick, and a world that passes is safe to step.
bool world_is_sound(const World *world, Problem *problem);
// Call it once the stored fields are read. False if the world is not sound.
bool world_finish_loading(World *world, Problem *problem);
