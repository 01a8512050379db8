// Shorthand for the rows of a table of fields. Only for the files that hold such a table.
#pragma once

#include <limits.h>

#include "underheel/game/state/fields.h"

enum {
    MOST_TICKS = 2 * LEVEL_MAX_TORCH_SECONDS * TICKS_PER_SECOND,
    MOST_COUNT = INT_MAX / 2,
};

#define MEMBER(record, member)                                                                     \
    .name = #member, .offset = offsetof(record, member), .size = sizeof(((record *)0)->member)
#define BOOL(record, member)                                                                       \
    { MEMBER(record, member), .type = FIELD_BOOL, .highest = 1 }
#define INT(record, member, from, to)                                                              \
    { MEMBER(record, member), .type = FIELD_INT, .lowest = (from), .highest = (to) }
#define TICKS(record, member) INT(record, member, 0, MOST_TICKS)
#define LONG(record, member)                                                                       \
    { MEMBER(record, member), .type = FIELD_LONG, .highest = INT64_MAX / 2 }
#define BITS(record, member)                                                                       \
    { MEMBER(record, member), .type = FIELD_BITS }
#define PARTY_INT(record, member, to)                                                              \
    { MEMBER(record, member), .type = FIELD_INT, .highest = (to), .is_optional = true }
#define PARTY_BOOL(record, member)                                                                 \
    { MEMBER(record, member), .type = FIELD_BOOL, .highest = 1, .is_optional = true }
#define KIND(record, member, vocabulary)                                                           \
    { MEMBER(record, member), .type = FIELD_KIND, .names = &(vocabulary) }
#define SET(record, member, vocabulary)                                                            \
    { MEMBER(record, member), .type = FIELD_SET, .names = &(vocabulary) }
#define DERIVED(record, member)                                                                    \
    { MEMBER(record, member), .type = FIELD_DERIVED }
#define TEXT(record, member)                                                                       \
    { MEMBER(record, member), .type = FIELD_TEXT }
#define RECORD(record, member, table)                                                              \
    { MEMBER(record, member), .type = FIELD_RECORD, .members = (table) }
#define LIST_IN(record, label, array, count, element, most, table)                                 \
    .name = (label), .type = FIELD_LIST, .offset = offsetof(record, array),                        \
    .size = sizeof(element), .count_offset = offsetof(record, count), .highest = (most),           \
    .members = (table)
#define LIST_OF(...) LIST_IN(World, __VA_ARGS__)
