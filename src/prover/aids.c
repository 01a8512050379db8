#include "underheel/prover/aids.h"

#include "prover/relaxed_level.h"
#include "prover/untouched_level.h"
#include "underheel/base/memory.h"

static const char *const descriptions[AID_COUNT] = {
    [AID_CAGE_PLATE] = "a cage plate",
    [AID_MONSTER_ON_PLATE] = "a monster or a barrel on a plate",
    [AID_MAGNET] = "the magnet (which a chest may hold)",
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
    [AID_AMBIGUOUS_LEVER] = "a lever or a plate whose target is no gate",
    [AID_DISTANT_KILL] = "killing the key's carrier elsewhere",
    [AID_STRIKE] = "a strike or a stomp on a monster",
    [AID_DAMAGE] = "losing a heart",
};

typedef struct {
    const Level *level;
    ExitChoice wanted;
    Budget *budget;
} AidSearch;

// False if `reached` had them all.
static bool add_cells(bool *reached, const Reach *reach, const Grid *grid) {
    bool has_grown = false;
    for (int cell = 0; cell < grid->width * grid->height; cell++) {
        has_grown |= reach->cells[cell] && !reached[cell];
        reached[cell] |= reach->cells[cell];
    }
    return has_grown;
}

// Where the monsters get to depends on where the hero does, and the other way round. So this starts
// with neither anywhere, and lets each grow in turn.
static bool is_ruled_out_by_degrees(AidSearch goal, Aids aids) {
    const Grid *grid = &goal.level->grid;
    RelaxedLevel relaxed = relaxed_level_make(goal.level, aids, goal.wanted);
    Level *untouched = level_create();
    bool *reached = memory_zeroed((size_t)grid->width * (size_t)grid->height, sizeof(bool));
    ReachAnswer answer = relaxed.may_fly ? REACH_MAY_ARRIVE : REACH_NO_WAY;
    for (bool has_grown = true; has_grown && answer == REACH_NO_WAY;) {
        untouched_level_make(untouched, goal.level, reached);
        // In top-down view a strike gives another hop, which cannot be the way to the first strike.
        const bool may_strike =
            grid->view == VIEW_SIDE || relaxed_level_has_monster_in(untouched, aids, reached);
        RelaxedLevel so_far = relaxed_level_make(
            untouched, may_strike ? aids : aids & ~aids_only(AID_STRIKE), goal.wanted);
        relaxed.simulation.perks = so_far.simulation.perks;
        budget_spend(goal.budget, grid->width * grid->height);
        Reach reach = reach_find(&relaxed.simulation, so_far.grants, goal.budget);
        answer = reach.answer;
        has_grown = add_cells(reached, &reach, grid);
        reach_free(&reach);
        relaxed_level_free(&so_far);
    }
    free(reached);
    free(untouched);
    relaxed_level_free(&relaxed);
    return answer == REACH_NO_WAY;
}

static ReachAnswer answer_with(AidSearch goal, Aids aids) {
    RelaxedLevel relaxed = relaxed_level_make(goal.level, aids, goal.wanted);
    Reach reach = {.answer = relaxed.is_walled_off ? REACH_NO_WAY : REACH_MAY_ARRIVE};
    if (!relaxed.is_walled_off && !relaxed.may_fly) {
        reach = reach_find(&relaxed.simulation, relaxed.grants, goal.budget);
    }
    reach_free(&reach);
    relaxed_level_free(&relaxed);
    return reach.answer;
}

static Aids without_needless(AidSearch goal, Aids aids) {
    for (int aid = AID_COUNT - 1; aid >= 0 && !budget_is_spent(goal.budget); aid--) {
        const Aids fewer = aids & ~aids_only((Aid)aid);
        if (fewer != aids && fewer != 0 && answer_with(goal, fewer) == REACH_MAY_ARRIVE) {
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

Aids aids_find(const Level *level, ExitChoice wanted, Budget *budget) {
    const AidSearch goal = {.level = level, .wanted = wanted, .budget = budget};
    const Aids aids = all_on_offer(level);
    if (aids == 0 || answer_with(goal, aids) == REACH_NO_WAY ||
        (level->spawn_count > 0 && is_ruled_out_by_degrees(goal, aids))) {
        return 0;
    }
    return without_needless(goal, aids);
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
