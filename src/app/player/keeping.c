// Keeping the run in play: its scribe, its class, and what the scribe has to tell.
#include <sys/eventfd.h>
#include <time.h>

#include "underheel/app/listings.h"
#include "underheel/app/player.h"
#include "underheel/base/phrase.h"

static Phrase daily_mark(uint64_t seed) {
    char date[DATE_SIZE];
    date_of_daily_seed(seed, date);
    return phrase_of("daily-%s", date);
}

// The id of the ranked try at a daily dungeon, while that is suspended. Otherwise 0.
static int suspended_daily(const Player *player, uint64_t seed) {
    const RunIds ids = runs_list(&player->store);
    int found = 0;
    for (int i = 0; i < ids.count && found == 0; i++) {
        Problem ignored;
        const RunRecord run = runs_peek(&player->store, ids.all[i], &ignored).header.record;
        const bool is_try =
            run.seed == seed && run.daily[0] != '\0' && run.run_class != CLASS_UNRANKED;
        found = is_try && run.status == STATUS_PLAYING ? run.id : 0;
    }
    free(ids.all);
    return found;
}

bool player_may_see(const Player *player, uint64_t seed, Problem *problem) {
    const Phrase mark = daily_mark(seed);
    return !player_is_hosted(player) || seed != daily_seed() ||
           (store_has_mark(&player->store, mark.text) && suspended_daily(player, seed) == 0) ||
           problem_set(problem, 0, 0, "That is today's dungeon. Finish your own try first.");
}

// A guest's first go at today's dungeon is their try, and a second must wait for its end.
static bool may_begin(Player *player, const RunPlan *plan, Problem *problem) {
    const Phrase mark = daily_mark(plan->options.seed);
    const bool is_first_look =
        plan->level != NULL || (plan->daily && !store_has_mark(&player->store, mark.text));
    return !player_is_hosted(player) ||
           ((is_first_look || player_may_see(player, plan->options.seed, problem)) &&
            player->hosting.may_play(player, true, problem));
}

static bool is_whole_dungeon(const RunPlan *plan) {
    return plan->level == NULL && plan->options.depth == 1 && !plan->options.no_monsters;
}

// Only a dungeon that the player could not have seen before is ranked, or else a challenge.
static bool is_ranked(const Player *player, const RunPlan *plan) {
    if (plan->level != NULL) {
        return plan->is_challenge;
    }
    const Phrase mark = daily_mark(plan->options.seed);
    const bool is_unseen =
        plan->daily ? store_mark_first(&player->store, mark.text) : !plan->seed_chosen;
    return is_unseen && is_whole_dungeon(plan);
}

static const char *name_of(const Player *player) {
    const char *chosen = session_settings(player->session)->name;
    const char *login = getenv("USER");
    if (chosen[0] != '\0') {
        return chosen;
    }
    return login != NULL && login[0] != '\0' ? login : "someone";
}

void player_leave_run(Player *player) {
    if (player->scribe != NULL) {
        player->last_news = scribe_close(player->scribe);
        player->scribe = NULL;
        // Its score is filed by now, even if the news of its rank never came.
        free(player->best_times.all);
        player->best_times = (Scores){.count = -1};
        session_set_warning(player->session, NULL);
        if (player_is_hosted(player)) {
            player->hosting.left(player);
        }
    }
}

static void keep_new_run(Player *player, const RunPlan *plan, const World *world) {
    RunRecord *record = &player->record;
    *record = (RunRecord){.started_at = time(NULL), .is_challenge = plan->is_challenge};
    text_copy_printable(record->player, sizeof record->player, text_of(name_of(player)));
    if (plan->level != NULL) {
        const char *name = plan->level->info.name;
        text_copy_printable(record->level, sizeof record->level,
                            text_of(name[0] != '\0' ? name : "A level"));
    } else if (plan->daily) {
        date_of_daily_seed(plan->options.seed, record->daily);
    }
    record->run_class = is_ranked(player, plan)
                            ? run_class_of_pace(session_settings(player->session))
                            : CLASS_UNRANKED;
    player->scribe = scribe_start(&player->store, record, world, plan->level, player->bell);
    if (player_is_hosted(player)) {
        player->hosting.entered(player, world);
    }
}

static void run_began(void *context, const RunPlan *plan, const World *world) {
    Player *player = context;
    Problem problem;
    player_leave_run(player);
    const int try_id =
        plan->daily && is_whole_dungeon(plan) ? suspended_daily(player, plan->options.seed) : 0;
    if (try_id != 0 ? !player_resume(player, try_id, &problem)
                    : !may_begin(player, plan, &problem)) {
        session_show_title(player->session);
        session_tell_problem(player->session, &problem);
    } else if (try_id == 0) {
        keep_new_run(player, plan, world);
    }
}

static void run_stepped(void *context, Command command, const World *world) {
    Player *player = context;
    if (player->scribe == NULL) {
        return;
    }
    const RunClass pace = run_class_of_pace(session_settings(player->session));
    player->record.run_class = pace > player->record.run_class ? pace : player->record.run_class;
    scribe_add(player->scribe, command, player->record.run_class);
    if (player_is_hosted(player)) {
        player->hosting.stepped(player, command, world);
    }
    if (world->run.status != STATUS_PLAYING) {
        // The end is on the disk before it is on the screen, so no kill can undo it.
        scribe_flush(player->scribe);
        session_set_standing(player->session,
                             player->record.run_class == CLASS_UNRANKED ? "Unranked" : "");
    }
}

static void run_left(void *context) {
    player_leave_run(context);
}

static void announce_rank(Player *player, int rank) {
    const RunRecord *record = &player->record;
    const char *table = record->daily[0] != '\0' ? "today" : "of all time";
    const Phrase pace = phrase_of(" (%s)", run_class_name(record->run_class));
    const Phrase standing =
        phrase_of("Rank %d %s%s", rank, record->is_challenge ? "by time" : table,
                  record->run_class != CLASS_LIVE ? pace.text : "");
    session_set_standing(player->session, standing.text);
}

void player_hear_news(Player *player) {
    eventfd_t rings = 0;
    eventfd_read(player->bell, &rings);
    if (player->scribe == NULL) {
        return;
    }
    const ScribeNews news = scribe_news(player->scribe);
    const Phrase warning = phrase_of("Not saved: %s", news.problem.message);
    session_set_warning(player->session, news.failing ? warning.text : NULL);
    if (news.rank > 0) {
        announce_rank(player, news.rank);
    }
    if (news.taken_over) {
        player_leave_run(player);
        session_show_title(player->session);
        session_tell(player->session, "This run was taken over by another terminal.");
    }
}

bool player_resume(Player *player, int id, Problem *problem) {
    id = id != 0 ? id : runs_latest_suspended(&player->store, problem);
    if (id == 0) {
        return false;
    }
    player_leave_run(player);
    if (player_is_hosted(player) && !player->hosting.may_play(player, false, problem)) {
        return false;
    }
    World *world = world_create();
    player->scribe =
        scribe_resume(&player->store, id, world, &player->record, player->bell, problem);
    if (player->scribe != NULL) {
        const bool is_daily = player->record.daily[0] != '\0';
        const RunPlan plan = {.options = world->run.options,
                              .daily = is_daily,
                              .seed_chosen =
                                  is_daily || player->record.run_class == CLASS_UNRANKED};
        session_resume(player->session, world, &plan);
        if (player_is_hosted(player)) {
            player->hosting.entered(player, world);
        }
        if (problem->message[0] != '\0') {
            session_tell_problem(player->session, problem);
        }
    }
    free(world);
    return player->scribe != NULL;
}

static bool describe_suspended(void *context, char text[SHELF_TEXT_SIZE]) {
    const Player *player = context;
    Problem problem;
    const int id = player->request.skips_title && player->session == NULL
                       ? 0
                       : runs_latest_suspended(&player->store, &problem);
    if (id == 0) {
        return false;
    }
    const StoredRun run = runs_peek(&player->store, id, &problem);
    Buffer gist = {0};
    run_add_gist(&run.header.record, &gist);
    text_copy_printable(text, SHELF_TEXT_SIZE, buffer_text(&gist));
    buffer_free(&gist);
    return true;
}

static void continue_run(void *context) {
    Player *player = context;
    Problem problem;
    if (!player_resume(player, 0, &problem)) {
        session_tell_problem(player->session, &problem);
    }
}

void player_host_runs(Player *player) {
    Host *host = &player->host;
    host->run_began = run_began;
    host->run_stepped = run_stepped;
    host->run_left = run_left;
    host->describe_suspended = describe_suspended;
    host->continue_run = continue_run;
}
