#include "ui/level_series.h"

#include <string.h>

#include "underheel/level/level_text.h"

LevelSeries level_series_tutorial(void) {
    return (LevelSeries){.levels = bundle_folder("tutorial"), .is_tutorial = true};
}

LevelSeries level_series_challenges(int index) {
    return (LevelSeries){.levels = bundle_folder("challenges"), .index = index};
}

bool level_series_has_next(LevelSeries series) {
    return series.index + 1 < series.levels.count;
}

bool level_series_load(LevelSeries series, Level *level, Problem *problem) {
    const BundledFile *file = &series.levels.files[series.index];
    return level_parse(level, file->text, problem) || problem_in_file(problem, file->name);
}

bool level_series_find_challenge(const char *name, LevelSeries *series, Level *level) {
    Problem ignored;
    for (LevelSeries each = level_series_challenges(0); each.index < each.levels.count;
         each.index++) {
        if (level_series_load(each, level, &ignored) && strcmp(level->info.name, name) == 0) {
            *series = each;
            return true;
        }
    }
    return false;
}
