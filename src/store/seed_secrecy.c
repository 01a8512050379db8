#include "underheel/store/seed_secrecy.h"

#include "underheel/store/calendar.h"
#include "underheel/store/party_folders.h"
#include "underheel/store/player_folders.h"
#include "underheel/store/runs.h"
#include "underheel/store/secret_seeds.h"
#include "underheel/store/unfinished_runs.h"

static bool is_ranked_and_unfinished(const RunRecord *record) {
    return !run_record_is_level(record) && record->run_class != CLASS_UNRANKED &&
           record->status == STATUS_PLAYING;
}

bool seed_is_in_ranked_play(const Store *store, uint64_t seed) {
    const RunRecords runs = unfinished_runs_read(store);
    bool is_found = false;
    for (int i = 0; i < runs.count; i++) {
        is_found |= is_ranked_and_unfinished(&runs.all[i]) && runs.all[i].seed == seed;
    }
    free(runs.all);
    return is_found;
}

static void add_days_of_suspended_tries(const Store *store, Buffer *dates) {
    const RunRecords runs = unfinished_runs_read(store);
    for (int i = 0; i < runs.count; i++) {
        if (is_ranked_and_unfinished(&runs.all[i])) {
            buffer_format(dates, "%s ", runs.all[i].daily);
        }
    }
    free(runs.all);
}

static void read_open_days(OpenDays *days, const char *root) {
    const PlayerFolders player_folders = player_folders_list(root);
    buffer_add_string(&days->earlier, "");
    for (int i = 0; i < player_folders.count; i++) {
        add_days_of_suspended_tries(
            &(Store){.root = root, .player_folder = player_folders.all[i].path}, &days->earlier);
    }
    free(player_folders.all);
    days->is_read = true;
}

// The others may be playing on in that dungeon.
static bool has_left_party(const RunRecord *record) {
    return record->party.id != 0 && strcmp(record->cause, CAUSE_GAVE_UP) == 0;
}

bool seed_may_be_secret(const Store *owner, const RunRecord *record) {
    return store_is_guests(owner) && (run_record_is_daily(record) ||
                                      is_ranked_and_unfinished(record) || has_left_party(record));
}

bool seed_is_secret(OpenDays *days, const Store *owner, const RunRecord *record) {
    if (!seed_may_be_secret(owner, record)) {
        return false;
    }
    if (has_left_party(record)) {
        return !party_is_over(owner->root, record->party.id);
    }
    const Week week = calendar_week(days->today.text);
    const char *present = period_is_week(record->daily) ? week.name.text : days->today.text;
    if (is_ranked_and_unfinished(record) || strcmp(record->daily, present) >= 0) {
        return true;
    }
    if (!days->is_read) {
        read_open_days(days, owner->root);
    }
    return strstr(days->earlier.bytes, record->daily) != NULL;
}

static bool is_untried(const Store *viewer, const char *period, uint64_t seed) {
    uint64_t kept = 0;
    return secret_seed_peek(viewer->root, period, &kept) && kept == seed &&
           !store_has_flag(viewer, secret_seed_try_flag(period).text);
}

bool seed_may_be_seen(const Store *viewer, const char *today, uint64_t seed, Problem *problem) {
    return !(is_untried(viewer, today, seed) ||
             is_untried(viewer, calendar_week(today).name.text, seed) ||
             seed_is_in_ranked_play(viewer, seed)) ||
           problem_set(problem, 0, 0,
                       "That is a daily or weekly dungeon. Finish your own try first.");
}

void open_days_free(OpenDays *days) {
    buffer_free(&days->earlier);
    days->is_read = false;
}

void open_days_renew(OpenDays *days) {
    open_days_free(days);
    days->today = calendar_today();
}
