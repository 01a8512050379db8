// Finding a field by its path.
#include "script/state.h"
#include "underheel/base/suggestion.h"

typedef struct {
    StatePlace place;
    Text rest;
    bool has_more;
    bool is_absent; // The walk goes on without the world, so that a misspelling still shows.
    Problem *problem;
} Walk;

static int64_t own_index(const World *world, int index) {
    (void)world;
    return index;
}

// A list's count travels in its place's index.
static const StateField count_field = {
    .name = {"count", sizeof "count" - 1}, .type = STATE_NUMBER, .derive = own_index};

static Text take_step(Walk *walk) {
    Text step;
    walk->has_more = text_take_part(&walk->rest, '.', &step);
    return step;
}

const StateField *state_member(const StateField *record, Text name, Problem *problem) {
    for (const StateField *member = record->members; member->name.length > 0; member++) {
        if (name.length == member->name.length && text_is_name(name, member->name.start)) {
            return member;
        }
    }
    Suggestion suggestion = {.typed = name};
    for (const StateField *member = record->members; member->name.length > 0; member++) {
        suggestion_offer(&suggestion, member->name.start);
    }
    suggestion_refuse(&suggestion, "field", problem);
    return NULL;
}

static bool enter_record(Walk *walk) {
    const StateField *record = walk->place.field;
    if (!walk->is_absent && state_number(walk->place) == 0) {
        walk->is_absent = true;
        problem_set(walk->problem, 0, 0, "there is no %s", record->name.start);
    }
    walk->place.field = state_member(record, take_step(walk), walk->problem);
    return walk->place.field != NULL;
}

static bool enter_list(Walk *walk) {
    const StateField *list = walk->place.field;
    const int count = (int)state_number(walk->place);
    const Text step = take_step(walk);
    int64_t index = 0;
    if (text_is(step, count_field.name.start)) {
        walk->place.field = &count_field;
        walk->place.index = count;
        return true;
    }
    if (!text_to_integer(step, &index) || index < 0) {
        return problem_set(walk->problem, 0, 0,
                           "'%s' is a list; follow it with .count, or an index such as .0",
                           list->name.start);
    }
    walk->place.field = list->members;
    if (index < count) {
        walk->place.index = walk->place.index * list->most_elements + (int)index;
    } else {
        walk->is_absent = true;
        problem_set(walk->problem, 0, 0, "there is no %s.%.*s; the list holds %d, counted from 0",
                    list->name.start, EXCERPT_PRINTF(step), count);
    }
    return true;
}

static bool enter_map(Walk *walk) {
    const Grid *grid = &walk->place.world->grid;
    int64_t x = 0;
    int64_t y = 0;
    if (!text_to_integer(take_step(walk), &x) || !text_to_integer(take_step(walk), &y) ||
        walk->has_more) {
        return problem_set(walk->problem, 0, 0, "name a tile by its X and Y, as in %s.3.4",
                           walk->place.field->name.start);
    }
    if (x >= 0 && x < grid->width && y >= 0 && y < grid->height) {
        walk->place.index = grid_index(grid, (Point){(int)x, (int)y});
    } else {
        walk->is_absent = true;
        problem_set(walk->problem, 0, 0, "that tile is outside the level, which ends at %d,%d",
                    grid->width - 1, grid->height - 1);
    }
    return true;
}

static bool enter(Walk *walk) {
    switch (walk->place.field->type) {
    case STATE_RECORD:
        return enter_record(walk);
    case STATE_LIST:
        return enter_list(walk);
    default:
        return problem_set(walk->problem, 0, 0, "'%s' has no fields of its own; end the path there",
                           walk->place.field->name.start);
    }
}

StateLookup state_find(const World *world, Text path, StatePlace *place, Problem *problem) {
    Walk walk = {.place = {.field = state_root(), .world = world},
                 .rest = path,
                 .has_more = true,
                 .problem = problem};
    while (walk.has_more) {
        if (!enter(&walk) || (walk.place.field->type == STATE_MAP && !enter_map(&walk))) {
            return STATE_BAD_PATH;
        }
    }
    *place = walk.place;
    return walk.is_absent ? STATE_ABSENT : STATE_FOUND;
}
