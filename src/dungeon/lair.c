#include "dungeon/lair.h"

#include <string.h>

#include "dungeon/exits.h"
#include "dungeon/roster.h"

enum {
    MIN_COMPANY = 2,
    MAX_COMPANY = 4,
};

static const char *const arena_folders[MONSTER_KIND_COUNT][VIEW_COUNT] = {
    [MONSTER_RAT_KING] = {[VIEW_TOP] = "lairs/rat-king"},
    [MONSTER_OLD_TOAD] = {[VIEW_SIDE] = "lairs/old-toad"},
    [MONSTER_RAM] = {[VIEW_SIDE] = "lairs/ram"},
    [MONSTER_HERMIT] = {[VIEW_TOP] = "lairs/hermit"},
    [MONSTER_GAOLER] = {[VIEW_TOP] = "lairs/gaoler"},
    [MONSTER_WEATHERCOCK] = {[VIEW_TOP] = "lairs/weathercock"},
    [MONSTER_FURNACE_WORM] = {[VIEW_TOP] = "lairs/furnace-worm"},
    [MONSTER_ONE_WHO_TURNS] = {[VIEW_TOP] = "lairs/one-who-turns", [VIEW_SIDE] = "lairs/last"},
};

BundledFolder lair_arenas(const FloorPlan *plan) {
    return bundle_folder(arena_folders[plan->boss][plan->view]);
}

static void copy_info(Draft *draft, const Plot *plot) {
    const LevelInfo *drawn = &draft->template->info;
    LevelInfo *info = &draft->level->info;
    memcpy(info->name, drawn->name, sizeof info->name);
    memcpy(info->hint, drawn->hint, sizeof info->hint);
    info->lit = draft_view(draft) == VIEW_TOP;
    info->start_tile = plot_tile(plot, drawn->start_tile);
}

// The boss takes one of its places, and a few of the other monsters that are drawn join it.
static void add_monsters(Draft *draft, const Plot *plot, int boss_place) {
    const Level *arena = draft->template;
    int company_wanted = random_between(&draft->random, MIN_COMPANY, MAX_COMPANY);
    int company_left = arena->spawn_count - LAIR_BOSS_PLACES;
    for (int i = 0; i < arena->spawn_count; i++) {
        Spawn spawn = arena->spawns[i];
        spawn.tile = plot_tile(plot, spawn.tile);
        spawn.carries_key = spawn_has(&spawn, TRAIT_BOSS);
        if (spawn.carries_key ? boss_place-- == 0
                              : random_below(&draft->random, company_left--) < company_wanted) {
            if (!spawn.carries_key) {
                roster_twist_loner(draft, &spawn);
            }
            level_add_spawn(draft->level, spawn);
            company_wanted -= !spawn.carries_key;
        }
    }
}

void lair_build(Draft *draft, const LairLayout *layout) {
    const View view = draft_view(draft);
    Problem problem;
    if (!template_parse(draft->template, layout->file, view, layout->variant, &problem)) {
        abort(); // It is part of the program, and the tests read every one.
    }
    const Plot plot = {.size = {draft->template->grid.width, draft->template->grid.height},
                       .mirrored = layout->mirrored,
                       .upside_down = layout->upside_down && view == VIEW_TOP};
    draft_fill(draft, plot.size.x, plot.size.y);
    template_stamp(draft, &plot);
    copy_info(draft, &plot);
    exits_assign(draft);
    template_lay_loot(draft, &plot);
    add_monsters(draft, &plot, layout->boss_place);
}

void lair_generate(Draft *draft) {
    Random *random = &draft->random;
    const BundledFolder arenas = lair_arenas(&draft->plan);
    LairLayout layout = {.file = &arenas.files[random_below(random, arenas.count)]};
    layout.variant = random_below(random, TEMPLATE_VARIANTS);
    layout.mirrored = random_toss(random);
    layout.upside_down = random_toss(random);
    layout.boss_place = random_below(random, LAIR_BOSS_PLACES);
    lair_build(draft, &layout);
}
