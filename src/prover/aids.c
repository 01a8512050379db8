#include "underheel/prover/aids.h"

#include "prover/relaxed_level.h"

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
    return aids != 0 && answer_with(goal, aids) != REACH_NO_WAY ? without_needless(goal, aids) : 0;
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
