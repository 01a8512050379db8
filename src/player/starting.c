#include "player/starting.h"

#include <time.h>

#include "player/backend_parts.h"
#include "player/current_run.h"
#include "player/daily.h"
#include "player/progress_sync.h"
#include "player/ranking.h"
#include "underheel/import/pack_source.h"
#include "underheel/io/system.h"
#include "underheel/progress/unlocks.h"
#include "underheel/store/weekly.h"

// At home, a seed is short enough to read out to a friend. On a server those are few enough to try.
enum { FRESH_SEED_LIMIT = 1000000000 };

uint64_t starting_fresh_seed(const Player *player) {
    const uint64_t seed = system_random();
    return player_is_hosted(player) ? seed : seed % FRESH_SEED_LIMIT;
}

static uint64_t choose_fresh_seed(void *context) {
    return starting_fresh_seed(context);
}

bool starting_enter_daily(Player *player, RunOptions options, bool is_weekly, Problem *problem) {
    RunPlan plan;
    if (!daily_plan_today(player, options, is_weekly, &plan, problem)) {
        return false;
    }
    const int try_id = daily_suspended_try(player, &plan);
    if (try_id != 0) {
        return player_resume(player, try_id, problem);
    }
    session_start(player->session, &plan);
    return true;
}

static void start_daily(void *context, RunOptions options, bool is_weekly) {
    Player *player = context;
    Problem problem;
    if (!starting_enter_daily(player, options, is_weekly, &problem)) {
        session_tell_problem(player->session, &problem);
    }
}

static Pack *reload_pack(void *context, Problem *problem) {
    const Player *player = context;
    return player->listed_path.text[0] != '\0'
               ? pack_source_load_listed(player->listed_path.text, problem)
               : pack_source_load(&player->request.source, problem);
}

bool player_start_listed(Player *player, const Path *path, Problem *problem) {
    const RunPlan plan = {.options = {.seed = DEFAULT_SEED, .depth = 1},
                          .seed_chosen = true,
                          .pack = pack_source_load_listed(path->text, problem),
                          .reloadable = true,
                          .is_challenge = true,
                          .is_from_file = true};
    if (plan.pack == NULL) {
        return false;
    }
    player->listed_path = *path;
    session_start(player->session, &plan);
    pack_release(plan.pack);
    return true;
}

const char *starting_player_name(const Player *player) {
    const char *chosen = session_settings(player->session)->name;
    const char *login = getenv("USER");
    if (chosen[0] != '\0') {
        return chosen;
    }
    return login != NULL && login[0] != '\0' ? login : "someone";
}

const char *starting_level_name(const Pack *pack) {
    return pack_name(pack)[0] != '\0' ? pack_name(pack) : "A level";
}

RunRecord starting_record(const Player *player, const RunPlan *plan, RunClass run_class) {
    RunRecord record = {.started_at = time(NULL),
                        .run_class = run_class,
                        .is_challenge = plan->is_challenge,
                        .is_from_file = plan->is_from_file};
    text_copy_printable(record.player, sizeof record.player, text_of(starting_player_name(player)));
    text_copy_printable(record.daily, sizeof record.daily, text_of(plan->daily_date));
    if (plan->pack != NULL) {
        text_copy_printable(record.level, sizeof record.level,
                            text_of(starting_level_name(plan->pack)));
        record.level_fingerprint = pack_fingerprint(plan->pack);
    }
    return record;
}

static void start_saving(Player *player, const RunPlan *plan, const World *world, bool is_ranked) {
    const RunClass pace = player_pace_class(player);
    player->record = starting_record(player, plan, is_ranked ? pace : CLASS_UNRANKED);
    player->autosave =
        autosave_start(&player->store, &player->record, world, plan->pack, player->wake.write_fd);
}

// The one try is used only if the run that it goes to is on the disk.
static bool start_daily_try(Player *player, const RunPlan *plan, const World *world,
                            Problem *problem) {
    Problem cause;
    if (daily_use_try(player, plan, &cause)) {
        start_saving(player, plan, world, true);
        autosave_flush(player->autosave);
        const AutosaveStatus status = autosave_status(player->autosave);
        if (status.is_saved) {
            return true;
        }
        cause = status.problem;
        current_run_delete(player);
        daily_return_try(player, plan);
    }
    return problem_set(problem, 0, 0, "The %s must be saved to start, so your try is not used: %s.",
                       period_adjective(plan->daily_date), cause.message);
}

bool starting_is_allowed(Player *player, const RunPlan *plan, bool shows_no_secret,
                         Problem *problem) {
    return !player_is_hosted(player) ||
           ((shows_no_secret || player_may_see(player, plan->options.seed, problem)) &&
            player->hosting.may_play(player, true, problem));
}

bool starting_find_locked(const Player *player, const RunPlan *plan, Phrase *locked,
                          Problem *problem) {
    if (!unlocks_are_needed(&plan->options) ||
        !(ranking_admits(plan) || daily_is_first_try(player, plan))) {
        return true;
    }
    Progress progress;
    const bool was_read = progress_sync_read(player, &progress, problem);
    *locked = unlocks_name_locked(&progress, &plan->options);
    return was_read;
}

static bool run_began(void *context, const RunPlan *plan, const World *world, Problem *problem) {
    Player *player = context;
    player_leave_run(player);
    Phrase locked = {""};
    if (!starting_find_locked(player, plan, &locked, problem)) {
        return false;
    }
    const bool is_open = locked.text[0] == '\0';
    const bool is_daily_try = is_open && daily_is_first_try(player, plan);
    if (!starting_is_allowed(player, plan, plan->pack != NULL || is_daily_try, problem)) {
        return false;
    }
    if (!is_daily_try) {
        start_saving(player, plan, world, is_open && ranking_admits(plan));
    } else if (!start_daily_try(player, plan, world, problem)) {
        return false;
    }
    current_run_enter(player);
    if (!is_open) {
        session_tell(
            player->session,
            phrase_of("%s is locked, so this run is unranked and earns nothing.", locked.text)
                .text);
    }
    return true;
}

void starting_connect(Player *player) {
    Backend *backend = &player->backend;
    backend->fresh_seed = choose_fresh_seed;
    backend->start_daily = start_daily;
    backend->has_weekly = player_is_hosted(player) && weekly_is_on(player->store.root);
    backend->reload_pack = reload_pack;
    backend->run_began = run_began;
}
