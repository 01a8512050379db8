// Playing a plan through world_step in an imagined world, and judging how it goes.
#pragma once

#include "underheel/bot/policy.h"
#include "underheel/bot/sandbox.h"

typedef struct {
    Motion motion;
    bool then_uses;  // The item, facing the way that the motion went.
    int pause_beats; // After the motion.
    Policy policy;   // After that.
} Plan;

typedef struct {
    Sandbox *sandbox;
    const Route *route;
    Goal goal;
    int harm_ticks; // The delay that is as bad as losing a heart.
} Lookahead;

typedef struct {
    int cost_ticks; // To finish the goal, more for harm and less for strikes.
    bool is_harmful;
    bool dodges;      // It spends the hop on a monster or a missile.
    bool goes_astray; // Its first move never lands, or lands no nearer to the goal.
} Evaluation;

// The move that the goal calls for now, whatever the danger.
Move lookahead_next_move(const Lookahead *lookahead);
// The mean over the guesses that matter. It stops early for a plan that will not cost less than
// `to_beat`.
Evaluation lookahead_evaluate(const Lookahead *lookahead, const Plan *plan, int to_beat);
