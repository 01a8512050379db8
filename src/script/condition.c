#include "script/condition.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "script/comparison.h"
#include "script/feat_list.h"
#include "script/screen_file.h"
#include "underheel/io/path.h"

enum { LONGEST_SHOWN_BYTES = 80 };

// `field` is NULL for the screen.
static bool take_comparison(Cursor *cursor, const StateField *field, ValueComparison *comparison,
                            Condition *condition) {
    const Operator *sign = operator_find(cursor_word(cursor), cursor->problem);
    if (sign == NULL) {
        return false;
    }
    comparison->sign = sign;
    if (field == NULL && !operator_searches(sign)) {
        return problem_set(cursor->problem, 0, 0,
                           "for the screen, use 'contains', 'lacks' or 'matches FILE'");
    }
    if (field != NULL &&
        (field->type == STATE_NUMBER ? operator_searches(sign) : operator_orders(sign))) {
        return problem_set(cursor->problem, 0, 0,
                           "'%s' does not apply to '%s'; use == or !=", sign->name,
                           field->name.start);
    }
    const bool has_value = cursor_has_more(cursor);
    condition->comparison = sign->name;
    comparison->wanted = condition->wanted = cursor_rest(cursor);
    return (has_value && (comparison->wanted.length > 0 || !operator_searches(sign))) ||
           problem_set(cursor->problem, 0, 0, "a value is missing after '%s'", sign->name);
}

static bool check_screen_file(Interpreter *interpreter, Cursor *cursor, Condition *condition) {
    condition->comparison = "matches";
    condition->is_screen_file = true;
    if (!cursor_file_name(cursor, !interpreter->first_request.source.bundled_only,
                          &condition->wanted)) {
        return false;
    }
    char *path = path_beside(interpreter->file, condition->wanted);
    Buffer screen = interpreter->output;
    interpreter->output = (Buffer){0};
    const ScreenMatch match =
        screen_file_compare(path, buffer_text(&screen), &interpreter->output, cursor->problem);
    condition->holds = match == SCREEN_SAME;
    condition->is_absent = match == SCREEN_NO_FILE;
    buffer_free(&screen);
    free(path);
    return match != SCREEN_BAD_FILE;
}

static bool check_screen(Interpreter *interpreter, Cursor *cursor, Condition *condition) {
    condition->is_screen = true;
    if (!screen_format_take(cursor, interpreter_world(interpreter)->hero_count,
                            &condition->screen_format)) {
        return false;
    }
    interpreter_write_screen(interpreter, condition->screen_format);
    if (cursor_skip(cursor, "matches")) {
        return check_screen_file(interpreter, cursor, condition);
    }
    ValueComparison comparison = {0};
    if (!take_comparison(cursor, NULL, &comparison, condition)) {
        return false;
    }
    const Relation relation = search_text(buffer_text(&interpreter->output), comparison.wanted);
    condition->holds = (relation & comparison.sign->accepts) != 0;
    return true;
}

static bool check_feats(Interpreter *interpreter, Cursor *cursor, Condition *condition) {
    const bool wants_done = cursor_skip(cursor, "contains");
    if (!wants_done && !cursor_skip(cursor, "lacks")) {
        return problem_set(cursor->problem, 0, 0, "for feats, use 'contains' or 'lacks'");
    }
    bool is_done = false;
    condition->comparison = wants_done ? "contains" : "lacks";
    condition->wanted = cursor_rest(cursor);
    if (!feat_list_search(interpreter, condition->wanted, &is_done, cursor->problem)) {
        return false;
    }
    condition->holds = is_done == wants_done;
    feat_list_write(interpreter, &interpreter->output);
    return true;
}

static bool holds_words(const StateField *field) {
    return field->type == STATE_NAME || field->type == STATE_MAP || field->type == STATE_TEXT;
}

// What a value is compared with: the field itself, or for a search each of its elements.
static const StateField *compared_field(const ValueComparison *comparison) {
    const StateField *field = comparison->place.field;
    return field->type == STATE_LIST && operator_searches(comparison->sign) ? field->members
                                                                            : field;
}

// Words such as `floor` and `key` are both values and fields, so beside words a field needs a dot.
static bool may_name_field(const ValueComparison *comparison, const Cursor *cursor) {
    Text rest = comparison->wanted;
    const bool is_quoted = rest.start != cursor->error_at;
    Text word = text_take_word(&rest);
    Text first;
    const bool has_dot = text_take_part(&word, '.', &first);
    const bool is_constant =
        text_is(first, "true") || text_is(first, "false") || text_is(first, "null");
    Problem unused;
    return !is_quoted && !is_constant && first.length > 0 &&
           isalpha((unsigned char)first.start[0]) &&
           (!holds_words(compared_field(comparison)) || (has_dot && rest.length == 0)) &&
           state_member(state_root(), first, &unused) != NULL;
}

// An optional `+ N` or `- N`.
static bool take_offset(Cursor *cursor, int64_t *offset) {
    const bool subtracts = cursor_skip(cursor, "-");
    Text rest = cursor->rest;
    const Text next = text_take_word(&rest);
    const bool has_sign = next.length > 1 && (next.start[0] == '+' || next.start[0] == '-');
    if ((subtracts || has_sign || cursor_skip(cursor, "+")) &&
        !cursor_number(cursor, "the offset", -INT32_MAX, INT32_MAX, offset)) {
        return false;
    }
    *offset = subtracts ? -*offset : *offset;
    return true;
}

// Writes the value of the field that stands on the right.
static StateLookup read_other_field(const ValueComparison *comparison, Cursor *cursor,
                                    Buffer *value) {
    cursor->rest = comparison->wanted;
    const Text path = cursor_word(cursor);
    const StateField *field = compared_field(comparison);
    StatePlace other;
    const StateLookup lookup = state_find(comparison->place.world, path, &other, cursor->problem);
    if (lookup == STATE_BAD_PATH) {
        return lookup;
    }
    if (holds_words(field) ? !holds_words(other.field) : field->type != other.field->type) {
        problem_set(cursor->problem, 0, 0, "'%s' and '%.*s' hold different kinds of value",
                    comparison->place.field->name.start, EXCERPT_PRINTF(path));
        return STATE_BAD_PATH;
    }
    int64_t offset = 0;
    if ((field->type == STATE_NUMBER && !take_offset(cursor, &offset)) || !cursor_end(cursor)) {
        return STATE_BAD_PATH;
    }
    if (lookup == STATE_FOUND && field->type == STATE_NUMBER) {
        buffer_format(value, "%" PRId64, state_number(other) + offset);
    } else if (lookup == STATE_FOUND) {
        state_write_plain(other, value);
    }
    return lookup;
}

// The problem says what is absent, if anything is.
static bool compare(ValueComparison *comparison, StateLookup lookup, Condition *condition) {
    Relation relation = 0;
    condition->is_absent = lookup == STATE_ABSENT;
    if (condition->is_absent) {
        buffer_add_string(comparison->found, comparison->problem->message);
        relation = text_is(comparison->wanted, "null") ? RELATION_EQUAL : 0;
    } else {
        state_write_plain(comparison->place, comparison->found);
        relation = comparison_relate(comparison);
    }
    condition->holds = (relation & comparison->sign->accepts) != 0;
    return relation != 0 || condition->is_absent;
}

static bool compare_fields(ValueComparison *comparison, StateLookup lookup, Cursor *cursor,
                           Condition *condition) {
    Buffer value = {0};
    const StateLookup other = read_other_field(comparison, cursor, &value);
    comparison->wanted = buffer_text(&value);
    comparison->wanted_is_field = true;
    const bool is_sound = other != STATE_BAD_PATH &&
                          compare(comparison, other == STATE_ABSENT ? other : lookup, condition);
    if (is_sound && !condition->is_absent) {
        buffer_format(comparison->found, " against %.*s", TEXT_PRINTF(comparison->wanted));
    }
    buffer_free(&value);
    return is_sound;
}

bool condition_check(Interpreter *interpreter, Cursor *cursor, Condition *condition) {
    *condition = (Condition){.path = cursor_word(cursor)};
    buffer_clear(&interpreter->output);
    if (text_has_any(condition->path, "=<>")) {
        return problem_set(cursor->problem, 0, 0,
                           "put blanks around the comparison, as in 'tick == 5'");
    }
    if (text_is(condition->path, "screen")) {
        return interpreter_allows(interpreter, "screen", cursor->problem) &&
               check_screen(interpreter, cursor, condition);
    }
    if (feat_list_is_named(condition->path)) {
        return check_feats(interpreter, cursor, condition);
    }
    ValueComparison comparison = {.found = &interpreter->output, .problem = cursor->problem};
    const StateLookup lookup = state_find(interpreter_world(interpreter), condition->path,
                                          &comparison.place, cursor->problem);
    if (lookup == STATE_BAD_PATH ||
        !take_comparison(cursor, comparison.place.field, &comparison, condition)) {
        return false;
    }
    return may_name_field(&comparison, cursor)
               ? compare_fields(&comparison, lookup, cursor, condition)
               : compare(&comparison, lookup, condition);
}

// What is long stays in the output, for the caller to show beneath the problem.
static void describe_failure(Interpreter *interpreter, const Condition *condition, const char *when,
                             Problem *problem) {
    const Text found = buffer_text(&interpreter->output);
    const bool is_long =
        !condition->is_absent && (condition->is_screen || found.length > LONGEST_SHOWN_BYTES);
    const char *heading = condition->is_screen_file ? "these differences:" : "this:";
    problem_set(problem, 0, 0, "expected %.*s %s %.*s %s %" PRId64 ", %s%.*s",
                EXCERPT_PRINTF(condition->path), condition->comparison,
                EXCERPT_PRINTF(condition->wanted), when, interpreter_world(interpreter)->run.tick,
                condition->is_absent ? "but " : "found ",
                TEXT_PRINTF(is_long ? text_of(heading) : found));
    buffer_clear(&interpreter->actual_value);
    if (strcmp(condition->comparison, "lacks") != 0) {
        buffer_add(&interpreter->actual_value, found);
    }
    if (!is_long) {
        buffer_clear(&interpreter->output);
    } else if (found.start[found.length - 1] != '\n') {
        buffer_add_string(&interpreter->output, "\n");
    }
}

void condition_conclude(Interpreter *interpreter, const Condition *condition, const char *when,
                        Problem *problem) {
    interpreter->summary.expectations++;
    if (condition->holds) {
        buffer_clear(&interpreter->output);
    } else {
        interpreter->summary.failures++;
        describe_failure(interpreter, condition, when, problem);
    }
}
