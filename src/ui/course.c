#include "underheel/ui/course.h"

#include <string.h>

#include "underheel/level/level_text.h"

Course course_tutorial(void) {
    return (Course){.levels = bundle_folder("tutorial"), .is_tutorial = true};
}

Course course_challenges(int index) {
    return (Course){.levels = bundle_folder("challenges"), .index = index};
}

bool course_has_next(Course course) {
    return course.index + 1 < course.levels.count;
}

bool course_load(Course course, Level *level, Problem *problem) {
    const BundledFile *file = &course.levels.files[course.index];
    return level_parse(level, file->text, problem) || problem_in_file(problem, file->name);
}

bool course_find_challenge(const char *name, Course *course, Level *level) {
    Problem ignored;
    for (Course each = course_challenges(0); each.index < each.levels.count; each.index++) {
        if (course_load(each, level, &ignored) && strcmp(level->info.name, name) == 0) {
            *course = each;
            return true;
        }
    }
    return false;
}
