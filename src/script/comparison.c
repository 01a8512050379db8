#include "script/comparison.h"

#include <jansson.h>
#include <string.h>

#include "underheel/base/suggestion.h"
#include "underheel/game/state/vocabularies.h"

static const Operator operators[] = {
    {"==", RELATION_EQUAL},          {"!=", RELATION_BELOW | RELATION_ABOVE | RELATION_UNLIKE},
    {"<", RELATION_BELOW},           {"<=", RELATION_BELOW | RELATION_EQUAL},
    {">", RELATION_ABOVE},           {">=", RELATION_ABOVE | RELATION_EQUAL},
    {"contains", RELATION_CONTAINS}, {"lacks", RELATION_LACKS},
};

static const char *operator_name(int index) {
    return operators[index].name;
}

static const Vocabulary operator_names = {
    .noun = "comparison", .name_of = operator_name, .count = COUNT_OF(operators)};

const Operator *operator_find(Text word, Problem *problem) {
    int index = 0;
    return vocabulary_find(&operator_names, word, &index, problem) ? &operators[index] : NULL;
}

bool operator_searches(const Operator *sign) {
    return (sign->accepts & (RELATION_CONTAINS | RELATION_LACKS)) != 0;
}

bool operator_orders(const Operator *sign) {
    return (sign->accepts & RELATION_UNLIKE) == 0 &&
           (sign->accepts & (RELATION_BELOW | RELATION_ABOVE)) != 0;
}

Relation search_text(Text text, Text wanted) {
    return text_find(text, wanted) != NULL ? RELATION_CONTAINS : RELATION_LACKS;
}

// Each relate_ function returns 0, with the problem set, for a value that makes no sense there.
static Relation relate_number(const ValueComparison *comparison) {
    int64_t wanted = 0;
    int64_t found = 0;
    if (!text_to_integer(comparison->wanted, &wanted)) {
        return problem_set(comparison->problem, 0, 0,
                           "'%s' is a whole number, and '%.*s' is neither that nor a field",
                           comparison->place.field->name.start, EXCERPT_PRINTF(comparison->wanted));
    }
    text_to_integer(buffer_text(comparison->found), &found);
    if (found == wanted) {
        return RELATION_EQUAL;
    }
    return found < wanted ? RELATION_BELOW : RELATION_ABOVE;
}

static Relation relate_words(const ValueComparison *comparison) {
    const StateField *field = comparison->place.field;
    if (text_is_name(comparison->wanted, buffer_text(comparison->found).start)) {
        return RELATION_EQUAL;
    }
    // With a misspelt name, `!=` could never fail.
    const bool must_be_known =
        field->type == STATE_FLAG || (comparison->sign->accepts & RELATION_UNLIKE) != 0;
    const Vocabulary *names = field->type == STATE_FLAG ? &flag_names : field->names;
    int value = 0;
    return names == NULL || !must_be_known || comparison->wanted_is_field ||
                   vocabulary_find(names, comparison->wanted, &value, comparison->problem)
               ? RELATION_UNLIKE
               : 0;
}

static Relation search_names(const ValueComparison *comparison) {
    StatePlace element = state_element(comparison->place, 0);
    int wanted = 0;
    if (!vocabulary_find(element.field->names, comparison->wanted, &wanted, comparison->problem)) {
        return comparison->wanted_is_field ? RELATION_LACKS : 0;
    }
    for (int i = 0; i < state_number(comparison->place); i++, element.index++) {
        if (state_number(element) == wanted) {
            return RELATION_CONTAINS;
        }
    }
    return RELATION_LACKS;
}

static bool has_members(const json_t *record, json_t *wanted) {
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(wanted, name, value) {
        if (!json_equal(json_object_get(record, name), value)) {
            return false;
        }
    }
    return true;
}

static Relation search_records(const ValueComparison *comparison, const json_t *found,
                               json_t *wanted) {
    const StateField *field = comparison->place.field;
    const StateField *record = field->type == STATE_LIST ? field->members : field;
    if (!json_is_object(wanted)) {
        return problem_set(comparison->problem, 0, 0,
                           "give the fields to look for, as in {\"x\": 3}");
    }
    const char *name = NULL;
    const json_t *value = NULL;
    json_object_foreach(wanted, name, value) {
        if (state_member(record, text_of(name), comparison->problem) == NULL) {
            return 0;
        }
    }
    bool is_there = json_is_object(found) && has_members(found, wanted);
    for (size_t i = 0; i < json_array_size(found) && !is_there; i++) {
        is_there = has_members(json_array_get(found, i), wanted);
    }
    return is_there ? RELATION_CONTAINS : RELATION_LACKS;
}

static Relation relate_json(const ValueComparison *comparison) {
    json_error_t error;
    json_t *wanted =
        json_loadb(comparison->wanted.start, comparison->wanted.length, JSON_DECODE_ANY, &error);
    if (wanted == NULL) {
        const char *name = comparison->place.field->name.start;
        return problem_set(comparison->problem, 0, 0,
                           "compare '%s' with JSON, as 'print' gives it: %s", name, error.text);
    }
    json_t *found = json_loads(buffer_text(comparison->found).start, JSON_DECODE_ANY, NULL);
    Relation relation = json_equal(found, wanted) ? RELATION_EQUAL : RELATION_UNLIKE;
    if (operator_searches(comparison->sign)) {
        relation = search_records(comparison, found, wanted);
    }
    json_decref(found);
    json_decref(wanted);
    return relation;
}

Relation comparison_relate(const ValueComparison *comparison) {
    const StateField *field = comparison->place.field;
    const bool is_search = operator_searches(comparison->sign);
    switch (field->type) {
    case STATE_NUMBER:
        return relate_number(comparison);
    case STATE_LIST:
    case STATE_RECORD:
        return is_search && field->type == STATE_LIST && field->members->type == STATE_NAME
                   ? search_names(comparison)
                   : relate_json(comparison);
    default:
        return is_search ? search_text(buffer_text(comparison->found), comparison->wanted)
                         : relate_words(comparison);
    }
}
