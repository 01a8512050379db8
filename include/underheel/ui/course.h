// A folder of bundled levels, played in order.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/level/bundle.h"
#include "underheel/level/level.h"

typedef struct {
    BundledFolder levels; // Empty for any other run.
    int index;
    bool is_tutorial; // A win goes straight on, and a death straight back.
} Course;

Course course_tutorial(void);
Course course_challenges(int index);
bool course_has_next(Course course);
// Reads the level that it is at.
bool course_load(Course course, Level *level, Problem *problem);
// Finds the challenge with this name in its header, and reads it. If none has, `course` is kept.
bool course_find_challenge(const char *name, Course *course, Level *level);
