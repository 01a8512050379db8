#include "ui/level_series.h"

#include <string.h>

LevelSeries level_series_tutorial(void) {
    return (LevelSeries){.levels = bundle_folder("tutorial"), .is_tutorial = true};
}

LevelSeries level_series_challenges(int index) {
    return (LevelSeries){.levels = bundle_folder("challenges"), .index = index};
}

bool level_series_has_next(LevelSeries series) {
    return series.index + 1 < series.levels.count;
}

Pack *level_series_load(LevelSeries series, Problem *problem) {
    const BundledFile *file = &series.levels.files[series.index];
    Pack *pack = pack_parse(file->text, problem);
    if (pack == NULL) {
        problem_in_file(problem, file->name);
    }
    return pack;
}

Pack *level_series_find_challenge(const char *name, LevelSeries *series) {
    Problem ignored;
    for (LevelSeries each = level_series_challenges(0); each.index < each.levels.count;
         each.index++) {
        Pack *pack = level_series_load(each, &ignored);
        if (pack != NULL && strcmp(pack_name(pack), name) == 0) {
            *series = each;
            return pack;
        }
        pack_release(pack);
    }
    return NULL;
}
