// Holds the prover's answer against what it leaves out, so that neither "ok" nor "FAILED" is wrong.
#include "check/bot_trial.h"
#include "check/carrier_doubts.h"
#include "check/route_timing.h"
#include "check/stranded_start.h"
#include "underheel/check/check_result.h"

// The search for softlocks may spend all that it has, so this part is kept for what comes after.
enum { KEPT_BUDGET_SHARE = 4 };

static const char *const doubts_about_goals[LEVEL_GOAL_COUNT] = {
    [LEVEL_GOAL_COINS] = "no coin is ruled out, but no route was found that takes them all; a "
                         "[solution] would prove it",
    [LEVEL_GOAL_MONSTERS] = "the goal is every monster, which the search leaves out, and no play "
                            "of the checker's own has won; a [solution] would prove it",
};

// Has the game itself play each of the proof's routes.
static RouteResult play_routes(const Level *level, Proof *proof) {
    StepList route = {.steps = proof->route, .length = proof->route_length};
    const RouteResult result = route_time(level, &route);
    proof->route = route.steps;
    proof->route_length = route.length;
    return result == ROUTE_WINS && level->info.has_fork ? route_time(level, &proof->other_route)
                                                        : result;
}

static Proof prove(const Level *level, ProofDepth depth, Budget *budget) {
    Proof proof = prover_prove_within(level, (ProofTerms){.depth = depth}, budget);
    if (proof.verdict == VERDICT_FINISHABLE || level->info.goal == LEVEL_GOAL_MONSTERS ||
        !grid_has_tile(&level->grid, TILE_TRAP_PLATE)) {
        return proof;
    }
    Proof over_plates =
        prover_prove_within(level, (ProofTerms){.depth = depth, .treads_plates = true}, budget);
    const bool wins = play_routes(level, &over_plates) == ROUTE_WINS;
    proof_free(wins ? &proof : &over_plates);
    return wins ? over_plates : proof;
}

// A proof takes each key where its carrier starts, and that may be in mid-air.
static bool can_follow_carriers(const Level *level, Budget *budget) {
    Level *landed = level_duplicate(level);
    bool any_falls = false;
    for (Spawn *each = landed->spawns; each < landed->spawns + landed->spawn_count; each++) {
        const Point landing = carrier_landing_tile(&level->grid, each);
        if (each->carries_key && grid_contains(&level->grid, landing)) {
            any_falls |= !point_equals(landing, each->tile);
            each->tile = landing;
        }
    }
    Proof proof =
        any_falls ? prove(landed, PROVE_ROUTE, budget) : (Proof){.verdict = VERDICT_FINISHABLE};
    const bool can_follow = proof.verdict == VERDICT_FINISHABLE;
    proof_free(&proof);
    free(landed);
    return can_follow;
}

// Each gives a reason why a proof may not hold in play, or NULL.
static const char *doubt_about_carrier(const Level *level, const Spawn *carrier) {
    if (carrier_is_never_weak(level, carrier)) {
        return "no door or brick can stun the key's carrier, so it dies only if it falls out of "
               "the level";
    }
    if (carrier_is_sheltered(level, carrier)) {
        return "only a heel kills the key's carrier, and it has no room in which to be struck";
    }
    return NULL;
}

static const char *doubt_about_routes(const Level *level, Proof *proof) {
    static const char *const doubts[] = {
        [ROUTE_HURTS] = "the search found a route, but in the game it costs a heart, wherever the "
                        "hero waits",
        [ROUTE_STRAYS] = "the search found a route, but the game does not bear it out",
    };
    return doubts[play_routes(level, proof)];
}

static const char *doubt_about(const Level *level, Proof *proof, Budget *budget) {
    const char *doubt = NULL;
    for (int i = 0; i < level->spawn_count && doubt == NULL; i++) {
        doubt = level->spawns[i].carries_key ? doubt_about_carrier(level, &level->spawns[i]) : NULL;
    }
    if (doubt == NULL && !can_follow_carriers(level, budget)) {
        doubt = "the key's carrier falls from its start, and there is no proof by way of where it "
                "lands";
    }
    return doubt != NULL ? doubt : doubt_about_routes(level, proof);
}

static const Spawn *immortal_carrier(const Level *level) {
    for (const Spawn *each = level->spawns; each < level->spawns + level->spawn_count; each++) {
        if (each->carries_key && carrier_is_never_weak(level, each) &&
            !carrier_may_fall_out(level, each)) {
            return each;
        }
    }
    return NULL;
}

static Aids find_aids(const Level *level, const Proof *proof, Budget *budget) {
    if (!level->info.has_fork || proof->verdict != VERDICT_EXIT_OUT_OF_REACH) {
        return aids_find(level, EXIT_EITHER, budget);
    }
    const bool is_fork = point_equals(proof->missed_tile, level->info.fork_tile);
    return aids_find(level, is_fork ? EXIT_FORK : EXIT_FIRST, budget);
}

// What a trial may come upon by itself. It uses no item, and steers no monster.
static bool is_worth_a_trial(const CheckResult *result) {
    const Aids found_by_play = aids_only(AID_MONSTER_ON_PLATE) | aids_only(AID_TRAP_PLATE) |
                               aids_only(AID_AMBIGUOUS_LEVER) | aids_only(AID_DISTANT_KILL) |
                               aids_only(AID_STRIKE) | aids_only(AID_DAMAGE);
    return (result->aids & ~found_by_play) == 0 && !result->level->info.has_fork;
}

static void adopt_route(Proof *proof, StepList route) {
    free(proof->route);
    proof->route = route.steps;
    proof->route_length = route.length;
    proof->verdict = VERDICT_FINISHABLE;
}

static void settle_by_trial(CheckResult *result, Budget *budget) {
    StepList route = {0};
    result->trial = trial_play(result->level, budget, &route);
    if (result->trial.is_won) {
        adopt_route(&result->proof, route);
    }
}

static bool is_out_of_reach(Verdict verdict) {
    return verdict == VERDICT_KEY_OUT_OF_REACH || verdict == VERDICT_COIN_OUT_OF_REACH ||
           verdict == VERDICT_EXIT_OUT_OF_REACH;
}

static CheckResult search_as_drawn(const Level *level, Budget *budget) {
    const int64_t kept_units = budget->units_left / KEPT_BUDGET_SHARE;
    budget->units_left -= kept_units;
    CheckResult result = {.level = level,
                          .proof = prove(level, PROVE_NO_SOFTLOCKS, budget),
                          .immortal_carrier = immortal_carrier(level)};
    budget->units_left += kept_units;
    Verdict *verdict = &result.proof.verdict;
    if (*verdict != VERDICT_NO_EXIT && result.immortal_carrier != NULL) {
        *verdict = VERDICT_KEY_NEVER_DROPS;
    } else if (*verdict == VERDICT_FINISHABLE) {
        result.doubt = doubt_about(level, &result.proof, budget);
    } else if (*verdict == VERDICT_UNDECIDED) {
        result.doubt = doubts_about_goals[level->info.goal];
    } else if (is_out_of_reach(*verdict)) {
        result.aids = find_aids(level, &result.proof, budget);
    }
    if (result.doubt != NULL || result.aids != 0) {
        *verdict = VERDICT_UNDECIDED;
    }
    return result;
}

static bool may_ride(const Level *level, Point tile) {
    const LootKind loot = (LootKind)grid_cell(&level->grid, tile).loot;
    return (loot == LOOT_KEY || (loot == LOOT_COIN && level->info.goal == LEVEL_GOAL_COINS)) &&
           grid_platform_below(&level->grid, tile) != NULL;
}

// False if there was none.
static bool remove_riding_loot(Level *level) {
    const uint64_t digest_before = level->grid.digest;
    for (Point tile = {0}; tile.y < level->grid.height; tile.y++) {
        for (tile.x = 0; tile.x < level->grid.width; tile.x++) {
            if (may_ride(level, tile)) {
                grid_put_loot(&level->grid, tile, LOOT_NONE);
            }
        }
    }
    return level->grid.digest != digest_before;
}

// A platform may bring a key or a coin to the hero, so a failure must hold without those.
static void doubt_failure(CheckResult *result, Budget *budget) {
    Level *rest = level_duplicate(result->level);
    if (remove_riding_loot(rest)) {
        proof_free(&result->proof);
        result->proof = search_as_drawn(rest, budget).proof;
    }
    if (!is_out_of_reach(result->proof.verdict)) {
        result->proof.verdict = VERDICT_UNDECIDED;
        result->doubt =
            "a moving platform may bring a key or a coin within reach, which the search "
            "leaves out";
    }
    free(rest);
}

// A level that fails without the monsters that drop out of it may fail with them too.
static void refuse_if_stranded(CheckResult *result, Budget *budget) {
    Level *rest = level_duplicate(result->level);
    if (stranded_start_remove_droppers(rest) && stranded_start_is_certain(result->level, budget)) {
        Proof proof = search_as_drawn(rest, budget).proof;
        if (is_out_of_reach(proof.verdict)) {
            proof_free(&result->proof);
            *result = (CheckResult){.level = result->level, .proof = proof};
        } else {
            proof_free(&proof);
        }
    }
    free(rest);
}

static CheckResult search(const Level *level, Budget *budget) {
    CheckResult result = search_as_drawn(level, budget);
    if (is_out_of_reach(result.proof.verdict) && level->grid.platforms.count > 0) {
        doubt_failure(&result, budget);
    } else if (result.aids != 0) {
        refuse_if_stranded(&result, budget);
    }
    return result;
}

CheckResult check_level(const Level *level, const atomic_bool *is_cancelled) {
    Budget budget = budget_for_level(&level->grid);
    budget.is_cancelled = is_cancelled;
    CheckResult result = search(level, &budget);
    if (result.proof.verdict == VERDICT_UNDECIDED && is_worth_a_trial(&result)) {
        settle_by_trial(&result, &budget);
    }
    return result;
}

CheckResult check_solved_level(const Level *level, StepList steps,
                               const atomic_bool *is_cancelled) {
    Budget budget = budget_for_level(&level->grid);
    budget.is_cancelled = is_cancelled;
    CheckResult result = search(level, &budget);
    result.solution.status = SOLUTION_WINS;
    result.search_verdict = result.proof.verdict;
    adopt_route(&result.proof, steps);
    return result;
}

void check_result_try_bot(CheckResult *result) {
    if (result->proof.verdict != VERDICT_UNDECIDED || result->level->info.has_fork) {
        return;
    }
    StepList route = {0};
    result->trial = bot_trial_play(result->level, &(Budget){.units_left = INT64_MAX}, &route);
    if (result->trial.is_won) {
        adopt_route(&result->proof, route);
    }
}

static CheckResult judge_floor(const Level *level, Proof proof) {
    CheckResult result = {.level = level, .proof = proof, .must_be_flawless = true};
    if (result.proof.verdict == VERDICT_FINISHABLE) {
        Budget budget = budget_for_level(&level->grid);
        result.doubt = doubt_about(level, &result.proof, &budget);
        result.proof.verdict = result.doubt != NULL ? VERDICT_UNDECIDED : VERDICT_FINISHABLE;
    }
    return result;
}

// A platform bars no way, and takes the hero only where gear could. So a floor has no trap if it
// has none with gear and without platforms, which is much quicker to show.
static bool needs_no_platforms(const Level *level) {
    Level *bare = level_duplicate(level);
    bare->grid.platforms.count = 0;
    Proof proof = prover_prove(bare, PROVE_NO_SOFTLOCKS);
    Proof with_gear = prover_prove(bare, PROVE_NO_SOFTLOCKS_WITH_GEAR);
    const bool is_flawless = proof_is_flawless(&proof) && proof_is_flawless(&with_gear);
    proof_free(&proof);
    proof_free(&with_gear);
    free(bare);
    return is_flawless;
}

CheckResult check_floor(const Level *level) {
    if (level->grid.platforms.count > 0 && needs_no_platforms(level)) {
        // A platform may get in the way of a jump, so the route is found among them.
        CheckResult result = judge_floor(level, prover_prove(level, PROVE_ROUTE));
        if (check_result_is_ok(&result)) {
            return result;
        }
        proof_free(&result.proof);
    }
    return judge_floor(level, prover_prove(level, PROVE_NO_SOFTLOCKS));
}
