#include "ui/history.h"

#include "underheel/base/memory.h"
#include "underheel/game/run.h"

enum {
    SHORTEST_STRETCH_TICKS = 4 * HISTORY_TICKS,
    CELLS_COPIED_PER_TICK = 4,
};

static void free_stretch(Stretch *stretch) {
    free(stretch->start);
    free(stretch->commands);
    *stretch = (Stretch){0};
}

void history_clear(History *history) {
    free_stretch(&history->older);
    free_stretch(&history->newer);
}

void history_begin_stretch(History *history, const World *world) {
    // A large floor is copied seldom, so that a tick costs by its monsters and not by its area.
    const int cells = world->grid.width * world->grid.height;
    const int ticks =
        int_max(cells / (CELLS_COPIED_PER_TICK + world->monster_count), SHORTEST_STRETCH_TICKS);
    free_stretch(&history->older);
    history->older = history->newer;
    history->newer = (Stretch){
        .start = world_keep(world), .commands = memory_reserve((size_t)ticks), .capacity = ticks};
}

int history_ticks(const History *history) {
    return int_min(history->older.count + history->newer.count, HISTORY_TICKS);
}

Command history_command(const History *history, int ticks_ago) {
    const int index = history->newer.count - ticks_ago;
    return index >= 0 ? history->newer.commands[index]
                      : history->older.commands[history->older.count + index];
}

void history_rewind(const History *history, int ticks_ago, World *world) {
    const bool is_recent = ticks_ago <= history->newer.count;
    world_restore(world, is_recent ? history->newer.start : history->older.start);
    Events ignored;
    for (int ago = history->newer.count + (is_recent ? 0 : history->older.count); ago > ticks_ago;
         ago--) {
        run_step(world, commands_for(0, history_command(history, ago)), &ignored);
    }
}
