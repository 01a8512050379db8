#include "underheel/progress/feats.h"

VOCABULARY(feat_names, "feat", FEAT_COUNT, feat_types[value].name)

const char *feat_group_name(FeatGroup group) {
    static const char *const names[FEAT_GROUP_COUNT] = {
        [FEAT_GROUP_MOVES] = "Moves",   [FEAT_GROUP_MONSTERS] = "Monsters",
        [FEAT_GROUP_CHAINS] = "Chains", [FEAT_GROUP_GEAR] = "Gear",
        [FEAT_GROUP_FLOORS] = "Floors", [FEAT_GROUP_RUNS] = "Runs"};
    return names[group];
}

// A chain counts in any mode.
static bool reaches(const RunOutcome *outcome, const RunOutcome *milestone) {
    if (milestone->best_chain > 0) {
        return outcome->best_chain >= milestone->best_chain;
    }
    return outcome->mode == milestone->mode && outcome->depth >= milestone->depth &&
           outcome->difficulty >= milestone->difficulty && outcome->score >= milestone->score &&
           (outcome->has_won || !milestone->has_won);
}

void feats_add_milestones(BitWord feats[], const RunOutcome *outcome) {
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        const RunOutcome *milestone = feat_types[feat].milestone;
        if (milestone != NULL && reaches(outcome, milestone)) {
            bit_set_add(feats, feat);
        }
    }
}
