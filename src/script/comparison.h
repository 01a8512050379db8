// How a field of the world stands to a value that a script gives.
#pragma once

#include "script/state.h"

// How what was found stands to what was wanted.
typedef enum {
    RELATION_BELOW = 1 << 0,
    RELATION_EQUAL = 1 << 1,
    RELATION_ABOVE = 1 << 2,
    RELATION_UNLIKE = 1 << 3,
    RELATION_CONTAINS = 1 << 4,
    RELATION_LACKS = 1 << 5,
} Relation;

typedef struct {
    const char *name;
    uint32_t accepts; // A set of Relation.
} Operator;

// NULL if there is none.
const Operator *operator_find(Text word, Problem *problem);
bool operator_searches(const Operator *sign);
bool operator_orders(const Operator *sign);

typedef struct {
    StatePlace place;
    const Operator *sign;
    Text wanted;
    bool wanted_is_field; // It is another field's value, and so cannot be misspelt.
    Buffer *found;        // The field as `print` gives it.
    Problem *problem;
} ValueComparison;

// 0, with the problem set, for a value that makes no sense there.
Relation comparison_relate(const ValueComparison *comparison);
Relation search_text(Text text, Text wanted);
