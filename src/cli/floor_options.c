#include "underheel/cli/floor_options.h"

#include "underheel/base/suggestion.h"
#include "underheel/cli/options.h"
#include "underheel/game/state/vocabularies.h"

static bool check_mode(FloorId floor, Problem *problem) {
    const char *name = mode_types[floor.mode].name;
    if (floor.mode == MODE_DUNGEON) {
        return floor.depth <= SECRET_DEPTH ||
               problem_set(problem, 0, 0, "the dungeon has no floor %d", floor.depth);
    }
    if (floor.difficulty > 0) {
        return problem_set(problem, 0, 0, "a %s has no ranks; leave out --rank or --mode", name);
    }
    if (floor.path != 0) {
        return problem_set(problem, 0, 0, "a %s has no forks; leave out --path or --mode", name);
    }
    return floor.mode != MODE_HUNT || floor.depth == 1 ||
           problem_set(problem, 0, 0, "a hunt has one floor; leave out --floor or --mode");
}

// The secret floor can be named, though no message tells of it.
static bool read_depth(const char *text, FloorId *floor, Problem *problem) {
    const int deepest = floor->mode == MODE_PLUNGE ? MAX_DEPTH : FLOOR_COUNT;
    return option_integer("floor", text, SECRET_DEPTH, SECRET_DEPTH, &floor->depth, problem) ||
           option_integer("floor", text, 1, deepest, &floor->depth, problem);
}

bool floor_options_apply(const FloorOptions *typed, FloorId *floor, Problem *problem) {
    int mode = (int)floor->mode;
    if (typed->mode != NULL &&
        !vocabulary_find(&mode_names, text_of(typed->mode), &mode, problem)) {
        return false;
    }
    floor->mode = (Mode)mode;
    return option_integer("rank", typed->rank, 0, MAX_DIFFICULTY, &floor->difficulty, problem) &&
           read_depth(typed->floor, floor, problem) &&
           option_path(typed->path, &floor->path, problem) && check_mode(*floor, problem);
}

bool floor_options_check_daily(FloorId floor, Problem *problem) {
    return (floor.mode == MODE_DUNGEON && floor.difficulty == 0) ||
           problem_set(problem, 0, 0, "the daily is the same for everyone; leave out --daily or %s",
                       floor.mode != MODE_DUNGEON ? "--mode" : "--rank");
}
