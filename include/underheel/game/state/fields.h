// One table of the world's fields, which drives hashing, saving and range-checked loading.
#pragma once

#include <stddef.h>

#include "underheel/base/problem.h"
#include "underheel/game/world.h"

typedef enum {
    FIELD_BOOL,
    FIELD_INT,    // An int from `lowest` to `highest`.
    FIELD_LONG,   // An int64_t from `lowest` to `highest`.
    FIELD_BITS,   // Any uint64_t.
    FIELD_KIND,   // An enum from 0 to `highest`, stored by its name.
    FIELD_SET,    // A uint32_t of bits 0 to `highest`, stored by their names.
    FIELD_TEXT,   // Printable text in `size` bytes.
    FIELD_RECORD, // A struct of `members`.
    FIELD_LIST,   // Up to `highest` records of `size` bytes, counted by the int at `count_offset`.
    FIELD_GRID,
} FieldType;

typedef struct Field {
    const char *name; // NULL ends a table.
    FieldType type;
    size_t offset;
    size_t size;
    size_t count_offset;
    int64_t lowest;
    int64_t highest;
    const char *(*name_of)(int value);
    const struct Field *members;
} Field;

extern const Field world_fields[];

// For the types from FIELD_BOOL to FIELD_SET. `record` is the struct that holds the field.
int64_t field_get(const Field *field, const void *record);
void field_put(const Field *field, void *record, int64_t value);

// For FIELD_LIST.
int field_count(const Field *field, const void *record);
void field_put_count(const Field *field, void *record, int count);

// Checks what no single field's range can: that everything is on the grid and outside the walls,
// and that the key exists. It holds after every tick, and a world that passes is safe to step.
bool world_is_sound(const World *world, Problem *problem);
