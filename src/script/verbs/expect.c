// `expect FIELD OP VALUE`.
#include <inttypes.h>
#include <jansson.h>
#include <string.h>

#include "script/state.h"
#include "script/verbs.h"
#include "underheel/game/state/vocabularies.h"

enum { LONGEST_SHOWN_BYTES = 80 };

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

typedef struct {
    StatePlace place;
    bool is_absent;
    const Operator *comparison;
    Text wanted;
    Buffer *found; // The field as `print` gives it.
    Problem *problem;
} Expectation;

static bool searches(const Operator *comparison) {
    return (comparison->accepts & (RELATION_CONTAINS | RELATION_LACKS)) != 0;
}

static bool orders(const Operator *comparison) {
    return (comparison->accepts & RELATION_UNLIKE) == 0 &&
           (comparison->accepts & (RELATION_BELOW | RELATION_ABOVE)) != 0;
}

static Relation search_text(Text text, Text wanted) {
    return memmem(text.start, text.length, wanted.start, wanted.length) != NULL ? RELATION_CONTAINS
                                                                                : RELATION_LACKS;
}

// Each relate_ function returns 0, with the problem set, for a value that makes no sense there.
static Relation relate_number(const Expectation *expectation) {
    int64_t wanted = 0;
    int64_t found = 0;
    if (!text_to_integer(expectation->wanted, &wanted)) {
        return problem_set(expectation->problem, 0, 0, "'%s' is a whole number, and '%.*s' is not",
                           expectation->place.field->name.start,
                           EXCERPT_PRINTF(expectation->wanted));
    }
    text_to_integer(buffer_text(expectation->found), &found);
    if (found == wanted) {
        return RELATION_EQUAL;
    }
    return found < wanted ? RELATION_BELOW : RELATION_ABOVE;
}

static Relation relate_words(const Expectation *expectation) {
    const StateField *field = expectation->place.field;
    if (text_is_name(expectation->wanted, buffer_text(expectation->found).start)) {
        return RELATION_EQUAL;
    }
    // With a misspelt name, `!=` could never fail.
    const bool must_be_known =
        field->type == STATE_FLAG || (expectation->comparison->accepts & RELATION_UNLIKE) != 0;
    const Vocabulary *names = field->type == STATE_FLAG ? &flag_names : field->names;
    int value = 0;
    return names == NULL || !must_be_known ||
                   vocabulary_find(names, expectation->wanted, &value, expectation->problem)
               ? RELATION_UNLIKE
               : 0;
}

static Relation search_names(const Expectation *expectation) {
    StatePlace element = {.field = expectation->place.field->members,
                          .world = expectation->place.world};
    int wanted = 0;
    if (!vocabulary_find(element.field->names, expectation->wanted, &wanted,
                         expectation->problem)) {
        return 0;
    }
    for (; element.index < state_number(expectation->place); element.index++) {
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

static Relation search_records(const Expectation *expectation, const json_t *found,
                               json_t *wanted) {
    const StateField *field = expectation->place.field;
    const StateField *record = field->type == STATE_LIST ? field->members : field;
    if (!json_is_object(wanted)) {
        return problem_set(expectation->problem, 0, 0,
                           "give the fields to look for, as in {\"x\": 3}");
    }
    const char *name = NULL;
    const json_t *value = NULL;
    json_object_foreach(wanted, name, value) {
        if (state_member(record, text_of(name), expectation->problem) == NULL) {
            return 0;
        }
    }
    bool is_there = json_is_object(found) && has_members(found, wanted);
    for (size_t i = 0; i < json_array_size(found) && !is_there; i++) {
        is_there = has_members(json_array_get(found, i), wanted);
    }
    return is_there ? RELATION_CONTAINS : RELATION_LACKS;
}

static Relation relate_json(const Expectation *expectation) {
    json_error_t error;
    json_t *wanted =
        json_loadb(expectation->wanted.start, expectation->wanted.length, JSON_DECODE_ANY, &error);
    if (wanted == NULL) {
        const char *name = expectation->place.field->name.start;
        return problem_set(expectation->problem, 0, 0,
                           "compare '%s' with JSON, as 'print' gives it: %s", name, error.text);
    }
    json_t *found = json_loads(buffer_text(expectation->found).start, JSON_DECODE_ANY, NULL);
    Relation relation = json_equal(found, wanted) ? RELATION_EQUAL : RELATION_UNLIKE;
    if (searches(expectation->comparison)) {
        relation = search_records(expectation, found, wanted);
    }
    json_decref(found);
    json_decref(wanted);
    return relation;
}

static Relation relate(const Expectation *expectation) {
    const StateField *field = expectation->place.field;
    const bool is_search = searches(expectation->comparison);
    switch (field->type) {
    case STATE_NUMBER:
        return relate_number(expectation);
    case STATE_LIST:
    case STATE_RECORD:
        return is_search && field->type == STATE_LIST && field->members->type == STATE_NAME
                   ? search_names(expectation)
                   : relate_json(expectation);
    default:
        return is_search ? search_text(buffer_text(expectation->found), expectation->wanted)
                         : relate_words(expectation);
    }
}

// `field` is NULL for the screen.
static bool take_comparison(Cursor *cursor, const StateField *field, Expectation *expectation) {
    int index = 0;
    if (!vocabulary_find(&operator_names, cursor_word(cursor), &index, cursor->problem)) {
        return false;
    }
    const Operator *comparison = &operators[index];
    if (field == NULL && !searches(comparison)) {
        return problem_set(cursor->problem, 0, 0, "for the screen, use 'contains' or 'lacks'");
    }
    if (field != NULL &&
        (field->type == STATE_NUMBER ? searches(comparison) : orders(comparison))) {
        return problem_set(cursor->problem, 0, 0,
                           "'%s' does not apply to '%s'; use == or !=", comparison->name,
                           field->name.start);
    }
    const bool has_value = cursor_has_more(cursor);
    expectation->comparison = comparison;
    expectation->wanted = cursor_rest(cursor);
    return (has_value && (expectation->wanted.length > 0 || !searches(comparison))) ||
           problem_set(cursor->problem, 0, 0, "a value is missing after '%s'", comparison->name);
}

// What is long stays in the output, for the caller to show beneath the problem.
static void conclude(Interpreter *interpreter, Text path, const Expectation *expectation,
                     bool holds) {
    const Text found = buffer_text(expectation->found);
    const bool is_long = !expectation->is_absent &&
                         (expectation->place.field == NULL || found.length > LONGEST_SHOWN_BYTES);
    interpreter->summary.expectations++;
    if (!holds) {
        interpreter->summary.failures++;
        problem_set(expectation->problem, 0, 0, "expected %.*s %s %.*s at tick %" PRId64 ", %s%.*s",
                    EXCERPT_PRINTF(path), expectation->comparison->name,
                    EXCERPT_PRINTF(expectation->wanted), interpreter_world(interpreter)->run.tick,
                    expectation->is_absent ? "but " : "found ",
                    TEXT_PRINTF(is_long ? text_of("this:") : found));
    }
    if (holds || !is_long) {
        buffer_clear(expectation->found);
    } else if (found.start[found.length - 1] != '\n') {
        buffer_add_string(expectation->found, "\n");
    }
}

bool verb_expect(Interpreter *interpreter, Cursor *cursor) {
    Expectation expectation = {.comparison = operators,
                               .wanted = text_of(""),
                               .found = &interpreter->output,
                               .problem = cursor->problem};
    const Text path = cursor_word(cursor);
    if (text_has_any(path, "=<>")) {
        return problem_set(cursor->problem, 0, 0,
                           "put blanks around the comparison, as in 'expect tick == 5'");
    }
    const bool is_screen = text_is(path, "screen");
    const StateLookup lookup = is_screen ? STATE_FOUND
                                         : state_find(interpreter_world(interpreter), path,
                                                      &expectation.place, cursor->problem);
    if (lookup == STATE_BAD_PATH ||
        !take_comparison(cursor, expectation.place.field, &expectation)) {
        return false;
    }
    Relation relation = 0;
    if (is_screen) {
        interpreter_write_screen(interpreter, SCRIPT_CAPABILITIES);
        relation = search_text(buffer_text(expectation.found), expectation.wanted);
    } else if (lookup == STATE_ABSENT) {
        expectation.is_absent = true;
        buffer_add_string(expectation.found, cursor->problem->message);
        relation = text_is(expectation.wanted, "null") ? RELATION_EQUAL : 0;
    } else {
        state_write_plain(expectation.place, expectation.found);
        relation = relate(&expectation);
    }
    if (relation == 0 && !expectation.is_absent) {
        return false;
    }
    conclude(interpreter, path, &expectation, (relation & expectation.comparison->accepts) != 0);
    return true;
}
