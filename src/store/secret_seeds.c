#include "underheel/store/secret_seeds.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "underheel/base/phrase.h"
#include "underheel/io/file.h"
#include "underheel/io/system.h"
#include "underheel/store/calendar.h"
#include "underheel/store/party_folders.h"
#include "underheel/store/player_folders.h"
#include "underheel/store/runs.h"

#define DAILIES_FOLDER "dailies"

enum { MOST_SEED_BYTES = 64 };

static Path seed_path(const char *root, const char *period) {
    return path_of("%s/" DAILIES_FOLDER "/%s", root, period);
}

static bool keep_seed(const Path *path, uint64_t seed, Problem *problem) {
    const Phrase line = phrase_of("%" PRIu64 "\n", seed);
    return file_replace(path->text, text_of(line.text), problem);
}

static bool read_seed(const Path *path, uint64_t *seed, Problem *problem) {
    Buffer text = {0};
    bool is_good = file_read(path->text, MOST_SEED_BYTES, &text, problem);
    if (is_good) {
        char *end = NULL;
        *seed = strtoull(text.bytes, &end, DECIMAL);
        is_good = (end != text.bytes && *end == '\n') ||
                  problem_set(problem, 0, 0, "the day's seed is damaged; the host can remove it") ||
                  problem_in_file(problem, path->text);
    }
    buffer_free(&text);
    return is_good;
}

// Of two players who draw the day's seed at once, only one can give theirs its name.
static bool draw_first(const Path *path, Problem *problem) {
    const Path draft = path_of("%s.drawn-%d", path->text, (int)getpid());
    const bool exists = keep_seed(&draft, system_random(), problem) &&
                        (link(draft.text, path->text) == 0 || errno == EEXIST ||
                         file_problem(problem, path->text, "write it"));
    unlink(draft.text);
    file_sync_name(path->text);
    return exists || problem_in_file(problem, path->text);
}

bool secret_seed_of_day(const char *root, const char *date, uint64_t *seed, Problem *problem) {
    const Path path = seed_path(root, date);
    return file_make_folders(path_of("%s/" DAILIES_FOLDER, root).text, problem) &&
           (access(path.text, F_OK) == 0 || draw_first(&path, problem)) &&
           read_seed(&path, seed, problem);
}

bool secret_seed_peek(const char *root, const char *period, uint64_t *seed) {
    const Path path = seed_path(root, period);
    Problem ignored;
    return read_seed(&path, seed, &ignored);
}

bool secret_seed_choose(const char *root, const char *period, uint64_t seed, Problem *problem) {
    const Path path = seed_path(root, period);
    return file_make_folders(path_of("%s/" DAILIES_FOLDER, root).text, problem) &&
           keep_seed(&path, seed, problem);
}

Phrase secret_seed_try_flag(const char *period) {
    return phrase_of("daily-%s", period);
}

static bool is_ranked_and_unfinished(const RunRecord *record) {
    return record->level[0] == '\0' && record->run_class != CLASS_UNRANKED &&
           record->status == STATUS_PLAYING;
}

// False unless it is a ranked dungeon run that can be resumed.
static bool read_if_in_ranked_play(const Store *store, int id, RunRecord *record) {
    // Only a finished run has a summary, which is quicker to ask than the save.
    const Path summary = runs_summary_path(store, id);
    if (access(summary.text, F_OK) == 0) {
        return false;
    }
    Problem ignored;
    const StoredRun run = runs_peek(store, id, &ignored);
    *record = run.record;
    return run.state == SAVE_GOOD && is_ranked_and_unfinished(record);
}

bool seed_is_in_ranked_play(const Store *store, uint64_t seed) {
    const RunIds ids = runs_list(store);
    bool is_found = false;
    for (int i = 0; i < ids.count && !is_found; i++) {
        RunRecord record;
        is_found = read_if_in_ranked_play(store, ids.all[i], &record) && record.seed == seed;
    }
    free(ids.all);
    return is_found;
}

static void add_days_of_suspended_tries(const Store *store, Buffer *dates) {
    const RunIds ids = runs_list(store);
    for (int i = 0; i < ids.count; i++) {
        RunRecord record;
        if (read_if_in_ranked_play(store, ids.all[i], &record)) {
            buffer_format(dates, "%s ", record.daily);
        }
    }
    free(ids.all);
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
    return store_is_guests(owner) &&
           (record->daily[0] != '\0' || is_ranked_and_unfinished(record) || has_left_party(record));
}

bool seed_is_secret(OpenDays *days, const Store *owner, const RunRecord *record) {
    if (!seed_may_be_secret(owner, record)) {
        return false;
    }
    if (has_left_party(record)) {
        return !party_is_over(owner->root, record->party.id);
    }
    const Week week = calendar_week(days->today);
    const char *present = period_is_week(record->daily) ? week.name.text : days->today;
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
