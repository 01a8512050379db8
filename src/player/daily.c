#include "player/daily.h"

#include <string.h>

#include "player/ranking.h"
#include "underheel/io/file.h"
#include "underheel/store/weekly.h"

static bool has_tried(const Player *player, const char *date) {
    const Phrase flag = secret_seed_try_flag(date);
    return store_has_flag(&player->store, flag.text);
}

// The id of the ranked try at that day's dungeon, while it is suspended. Otherwise 0.
static int suspended_try(const Player *player, const char *date) {
    const RunIds ids = runs_list(&player->store);
    const int count = runs_keep_unfinished(&player->store, ids.all, ids.count);
    int found = 0;
    for (int i = 0; i < count && found == 0; i++) {
        Problem ignored;
        const StoredRun run = player_peek_run(player, ids.all[i], &ignored);
        const RunRecord *record = &run.record;
        const bool is_try = strcmp(record->daily, date) == 0 && record->run_class != CLASS_UNRANKED;
        found = is_try && stored_run_is_suspended(&run) ? record->id : 0;
    }
    free(ids.all);
    return found;
}

bool player_may_see(const Player *player, uint64_t seed, Problem *problem) {
    return !player_is_hosted(player) ||
           seed_may_be_seen(&player->store, calendar_today().text, seed, problem);
}

bool daily_is_first_try(const Player *player, const RunPlan *plan) {
    return plan->daily && ranking_is_whole_dungeon(plan) && !has_tried(player, plan->daily_date);
}

bool daily_use_try(const Player *player, const RunPlan *plan, Problem *problem) {
    const Phrase flag = secret_seed_try_flag(plan->daily_date);
    return store_set_flag(&player->store, flag.text) ||
           file_problem(problem, flag.text, "write it");
}

void daily_return_try(const Player *player, const RunPlan *plan) {
    const Phrase flag = secret_seed_try_flag(plan->daily_date);
    store_clear_flag(&player->store, flag.text);
}

bool daily_try_is_over(const Player *player, const char *date, uint64_t seed) {
    return has_tried(player, date) && !seed_is_in_ranked_play(&player->store, seed);
}

void daily_announce(const Player *player) {
    const RunRecord *record = &player->record;
    const char *meaning = "this is your one ranked try";
    if (record->run_class == CLASS_UNRANKED) {
        const bool is_used =
            has_tried(player, record->daily) && suspended_try(player, record->daily) == 0;
        meaning = is_used ? "unranked practice, as your try is used"
                          : "unranked practice. Your try is still open";
    }
    const Phrase notice =
        phrase_of("%s dungeon of %s: %s.", period_title(record->daily), record->daily, meaning);
    session_tell(player->session, notice.text);
}

// At home the seed is the date. A server's is its own, so that it cannot be scouted at home.
static bool find_seed(const Player *player, const char *period, uint64_t *seed, Problem *problem) {
    if (period_is_week(period) && !weekly_is_on(player->store.root)) {
        return problem_set(problem, 0, 0, "This server's host has set no weekly dungeon.");
    }
    if (period_is_week(period) || player_is_hosted(player)) {
        return secret_seed_of_period(player->store.root, period, seed, problem);
    }
    *seed = calendar_day_number(period);
    return true;
}

bool daily_plan_today(const Player *player, RunOptions options, bool is_weekly, RunPlan *plan,
                      Problem *problem) {
    const Period today = calendar_today();
    const Period period = is_weekly ? calendar_week(today.text).name : today;
    *plan = (RunPlan){.options = options, .seed_chosen = true, .daily = true};
    plan->options.mode = MODE_DUNGEON;
    plan->options.difficulty = 0;
    memcpy(plan->daily_date, period.text, sizeof plan->daily_date);
    return find_seed(player, period.text, &plan->options.seed, problem);
}

int daily_suspended_try(const Player *player, const RunPlan *plan) {
    return ranking_is_whole_dungeon(plan) ? suspended_try(player, plan->daily_date) : 0;
}
