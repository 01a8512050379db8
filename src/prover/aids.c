#include "underheel/prover/aids.h"

#include "prover/relaxed_level.h"
#include "prover/search.h"

static const char *const descriptions[AID_COUNT] = {
    [AID_CAGE_PLATE] = "a cage plate",
    [AID_BOMB] = "the bomb",
    [AID_GRAPPLE] = "the grapple",
    [AID_BRICK] = "the brick",
    [AID_MIRROR] = "the mirror",
    [AID_FEATHER] = "the feather (which a chest may hold)",
    [AID_POWDER_HORN] = "the powder horn (which a chest may hold)",
    [AID_SPRING_BOOTS] = "spring boots (which a chest may hold)",
    [AID_IRON_HEEL] = "the iron heel (which a chest may hold)",
    [AID_BEETLE_BLAST] = "a bomb beetle's blast",
    [AID_TRAP_PLATE] = "setting off a trap plate",
    [AID_AMBIGUOUS_LEVER] = "a lever that shares its reach or its target",
    [AID_DISTANT_KILL] = "killing the key's carrier elsewhere",
    [AID_STRIKE] = "a strike or a stomp on a monster",
    [AID_DAMAGE] = "losing a heart",
    [AID_FINE_TIMING] = "timing finer than 4 ticks",
};

typedef enum {
    EFFORT_QUICK,
    EFFORT_THOROUGH,   // At the bound it takes there to be a way.
    EFFORT_EVERY_TICK, // It tries a new input on every tick, up to the bound.
} Effort;

typedef struct {
    const Level *level;
    ExitChoice wanted;
} Goal;

static bool may_arrive(Search *search, Precision precision) {
    return search_again(search, precision) != NO_NODE || search->met_bound;
}

static bool search_finds_way(Search *search, Effort effort) {
    Simulation *simulation = search->simulation;
    if (effort == EFFORT_EVERY_TICK && simulation->grid->view == VIEW_TOP) {
        // Every move ends at a tile's centre, 4 ticks on. But a hop that is armed early rests
        // early.
        simulation->perks.hop_rest_cut_ticks += HOP_ARMED_TICKS;
        effort = EFFORT_THOROUGH;
    }
    simulation->allowances.acts_every_tick = effort == EFFORT_EVERY_TICK;
    search_begin(search, effort == EFFORT_EVERY_TICK ? PRECISION_FINE : PRECISION_COARSE);
    const bool found = search_next_arrival(search) != NO_NODE;
    if (found || effort == EFFORT_EVERY_TICK) {
        return found;
    }
    if (effort == EFFORT_QUICK) {
        return search_again(search, PRECISION_FINE) != NO_NODE;
    }
    // Without crumbling tiles, what a fine search misses is left to the search of every tick.
    return may_arrive(search, PRECISION_FINE) ||
           (simulation->has_crumbling && may_arrive(search, PRECISION_FREE_CRUMBLING) &&
            may_arrive(search, PRECISION_ALL_MOVES));
}

static bool may_finish(Goal goal, Aids aids, Effort effort) {
    RelaxedLevel relaxed = relaxed_level_make(goal.level, aids, goal.wanted);
    Search search = {.simulation = &relaxed.simulation,
                     .states_left = search_state_bound(&goal.level->grid)};
    const bool found =
        !relaxed.is_walled_off && (relaxed.may_fly || search_finds_way(&search, effort));
    search_free(&search);
    relaxed_level_free(&relaxed);
    return found;
}

static Aids without_needless(Goal goal, Aids aids) {
    for (int aid = AID_COUNT - 1; aid >= 0; aid--) {
        const Aids fewer = aids & ~aids_only((Aid)aid);
        if (fewer != aids && fewer != 0 && may_finish(goal, fewer, EFFORT_QUICK)) {
            aids = fewer;
        }
    }
    return aids;
}

// Gear may lie behind what other aids open.
static Aids all_on_offer(const Level *level) {
    Aids aids = 0;
    Aids before = 0;
    do {
        before = aids;
        RelaxedLevel relaxed = relaxed_level_make(level, aids, EXIT_EITHER);
        aids |= relaxed.aids_on_offer;
        relaxed_level_free(&relaxed);
    } while (aids != before);
    return aids;
}

Aids aids_find(const Level *level, ExitChoice wanted) {
    const Goal goal = {.level = level, .wanted = wanted};
    const Aids aids = all_on_offer(level);
    if (aids != 0 && may_finish(goal, aids, EFFORT_THOROUGH)) {
        return without_needless(goal, aids);
    }
    if (!may_finish(goal, aids, EFFORT_EVERY_TICK)) {
        return 0;
    }
    const bool needs_others = aids != 0 && !may_finish(goal, 0, EFFORT_EVERY_TICK);
    return aids_only(AID_FINE_TIMING) | (needs_others ? aids : 0);
}

void aids_describe(Aids aids, Buffer *text) {
    const char *separator = "";
    for (Aid aid = 0; aid < AID_COUNT; aid++) {
        if (aids_have(aids, aid)) {
            buffer_format(text, "%s%s", separator, descriptions[aid]);
            separator = " and ";
        }
    }
}
