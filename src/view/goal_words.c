#include "view/goal_words.h"

static const char *const goal_tasks[LEVEL_GOAL_COUNT] = {
    [LEVEL_GOAL_EXIT] = "",
    [LEVEL_GOAL_COINS] = "Take every coin.",
    [LEVEL_GOAL_MONSTERS] = "Defeat every monster.",
};

const char *goal_words_task(const World *world) {
    if (world->floor.key == KEY_CARRIED) {
        return "Find the key: a marked monster carries it.";
    }
    return key_is_missing(world) ? "Find the key, and pick it up."
                                 : goal_tasks[world->floor.info.goal];
}

Phrase goal_words_opening(const World *world) {
    const LevelInfo *info = &world->floor.info;
    const char *task = goal_tasks[info->goal];
    if (info->author[0] == '\0') {
        return phrase_copy(task);
    }
    return phrase_of("%s%sA level by %s", task, task[0] != '\0' ? " " : "", info->author);
}
