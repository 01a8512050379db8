// Going into the run that the command line asks for.

#include <string.h>

#include "player/party_lobby.h"
#include "player/settings_sync.h"
#include "player/starting.h"

static bool start_plan(Player *player, RunPlan plan, Problem *problem) {
    const PartyWord *word = &player->request.join_word;
    if (word->text[0] != '\0') {
        const PartyRequest request = {.word = *word, .is_private = true, .plan = plan};
        return party_lobby_join(player, &request, problem);
    }
    // A level plays as its scripts do, unless a seed is given.
    if (!plan.seed_chosen && plan.pack == NULL) {
        plan.options.seed = starting_fresh_seed(player);
    }
    session_start(player->session, &plan);
    return true;
}

// A level is timed as it is under Levels. A lesson is not, nor is a challenge that options alter.
static void choose_timing(RunPlan *plan, const RunRequest *request) {
    if (plan->pack == NULL || !run_request_is_standard(request)) {
        return;
    }
    const char *folder = level_source_bundled_folder(&request->source);
    plan->is_from_file = folder == NULL;
    plan->is_challenge = plan->is_from_file || (strcmp(folder, "challenges") == 0 &&
                                                !level_source_has_options(&request->source));
}

static bool start_as_planned(Player *player, Problem *problem) {
    RunPlan plan = player->request.plan;
    plan.daily = false; // A level takes only the seed.
    if (!run_request_load_pack(&player->request, &plan.pack, problem)) {
        return false;
    }
    plan.reloadable = plan.pack != NULL;
    choose_timing(&plan, &player->request);
    const bool has_started = start_plan(player, plan, problem);
    pack_release(plan.pack);
    return has_started;
}

bool player_start(Player *player, Problem *problem) {
    const RunRequest *request = &player->request;
    const RunOptions *options = &request->plan.options;
    if (options->companions > 0 && !options->with_bot && request->join_word.text[0] == '\0') {
        return problem_set(problem, 0, 0,
                           "nobody would play the other heroes; add --join WORD or --with-bot");
    }
    const bool has_started =
        request->plan.daily && request->source.name == NULL
            ? starting_enter_daily(player, *options, request->is_weekly, problem)
            : start_as_planned(player, problem);
    settings_sync_tell_problem(player);
    return has_started;
}
