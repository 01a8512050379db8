#include "server/quota.h"

#include <fts.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/published.h"
#include "underheel/base/memory.h"
#include "underheel/party/copies.h"
#include "underheel/store/party_folders.h"
#include "underheel/store/runs.h"
#include "underheel/store/scores.h"

enum { BLOCK_BYTES = 512 };

typedef enum {
    WALK_MODE_MEASURE,
    WALK_MODE_REMOVE_FILMS,
    WALK_MODE_REMOVE_ALL,
} WalkMode;

// Returns the bytes that it measured or freed.
static int64_t walk_folder(Path folder, WalkMode walk_mode) {
    int64_t bytes = 0;
    FTS *tree = fts_open((char *[]){folder.text, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    if (tree == NULL) {
        return 0;
    }
    for (const FTSENT *entry = fts_read(tree); entry != NULL; entry = fts_read(tree)) {
        const bool is_folder = entry->fts_info == FTS_DP;
        const bool is_chosen =
            (is_folder || entry->fts_info == FTS_F) &&
            (walk_mode != WALK_MODE_REMOVE_FILMS || strstr(entry->fts_name, FILM_SUFFIX) != NULL);
        if (is_chosen && (walk_mode == WALK_MODE_MEASURE ||
                          (is_folder ? rmdir(entry->fts_path) : unlink(entry->fts_path)) == 0)) {
            bytes += entry->fts_statp->st_blocks * BLOCK_BYTES;
        }
    }
    fts_close(tree);
    return bytes;
}

static int64_t share_of_party(const Store *store, const Membership *party) {
    return party->id != 0 ? walk_folder(party_folder(store->root, party->id), WALK_MODE_MEASURE) /
                                int_max(party->size, 1)
                          : 0;
}

int64_t quota_run_bytes(const Store *store, const RunRecord *run) {
    const int64_t own_bytes =
        run->id != 0 ? walk_folder(store_run_folder(store, run->id), WALK_MODE_MEASURE) : 0;
    return own_bytes + share_of_party(store, &run->party);
}

static int64_t used_bytes(const Store *store) {
    int64_t bytes = walk_folder(store_path(store, ""), WALK_MODE_MEASURE);
    const Memberships parties = copies_list(store);
    for (int i = 0; i < parties.count; i++) {
        bytes += share_of_party(store, &parties.all[i]);
    }
    free(parties.all);
    return bytes;
}

// Whether no other of the runs is a quicker win in the same table.
static bool is_best_time(const RunRecord *run, const RunRecord *all, size_t count) {
    for (const RunRecord *other = all; other < all + count; other++) {
        const bool is_rival = other->status == STATUS_WON && other->run_class == run->run_class &&
                              other->rules == run->rules &&
                              other->level_fingerprint == run->level_fingerprint &&
                              strcmp(other->level, run->level) == 0;
        if (is_rival &&
            (other->tick < run->tick || (other->tick == run->tick && other->id < run->id))) {
            return false;
        }
    }
    return run->status == STATUS_WON;
}

typedef struct {
    int id;
    int64_t worth;
} RankedRun;

// A run that no ranked table shows is worth less than any score. A challenge's best time is worth
// more: it is small, and a medal is rebuilt from it. Any other level's is worth less, since each
// edit makes a new level, with a best time of its own.
static int64_t worth_of(const RunRecord *run, const RunRecord *all, size_t count) {
    enum { NOT_SHOWN = -2, BEST_ON_FILE = -1 };
    if (run->run_class == CLASS_UNRANKED) {
        return NOT_SHOWN;
    }
    if (!run_record_is_level(run)) {
        return run->score;
    }
    if (!is_best_time(run, all, count)) {
        return NOT_SHOWN;
    }
    return run->is_from_file ? BEST_ON_FILE : INT64_MAX;
}

static int compare_least_worth_first(const void *first, const void *second) {
    const RankedRun *a = first;
    const RankedRun *b = second;
    if (a->worth != b->worth) {
        return a->worth < b->worth ? -1 : 1;
    }
    return a->id - b->id;
}

// All but the newest run, which the player may be about to watch, and those not yet filed.
static size_t read_finished_runs(const Store *store, RunIds ids, RunRecord *finished) {
    size_t count = 0;
    for (int i = 1; i < ids.count; i++) {
        Problem ignored;
        const StoredRun run = runs_peek(store, ids.all[i], &ignored);
        if (run.state == SAVE_GOOD && !stored_run_is_suspended(&run) &&
            !scores_is_pending(store, ids.all[i])) {
            finished[count++] = run.record;
        }
    }
    return count;
}

static int64_t remove_finished_runs(const Store *store, RunIds ids, int64_t wanted_bytes) {
    RunRecord *finished = memory_zeroed((size_t)ids.count, sizeof *finished);
    const size_t count = read_finished_runs(store, ids, finished);
    RankedRun *candidates = memory_zeroed(count, sizeof *candidates);
    for (size_t i = 0; i < count; i++) {
        candidates[i] =
            (RankedRun){.id = finished[i].id, .worth = worth_of(&finished[i], finished, count)};
    }
    qsort(candidates, count, sizeof *candidates, compare_least_worth_first);
    int64_t freed_bytes = 0;
    for (size_t i = 0; i < count && freed_bytes < wanted_bytes; i++) {
        freed_bytes += walk_folder(store_run_folder(store, candidates[i].id), WALK_MODE_REMOVE_ALL);
    }
    free(candidates);
    free(finished);
    return freed_bytes;
}

static Quota widen_room(const Store *store, int64_t room_bytes, int64_t needed_bytes) {
    const int64_t wanted_bytes = needed_bytes - room_bytes;
    const RunIds ids = runs_list(store);
    int64_t film_bytes = 0;
    for (int i = ids.count - 1; i >= 0 && film_bytes < wanted_bytes; i--) {
        film_bytes += walk_folder(store_run_folder(store, ids.all[i]), WALK_MODE_REMOVE_FILMS);
    }
    const int64_t run_bytes =
        film_bytes < wanted_bytes ? remove_finished_runs(store, ids, wanted_bytes - film_bytes) : 0;
    free(ids.all);
    return (Quota){.room_bytes = room_bytes + film_bytes + run_bytes, .has_removed = run_bytes > 0};
}

Quota quota_make_room(const Store *store, int64_t cap_bytes) {
    return widen_room(store, cap_bytes - used_bytes(store), cap_bytes / QUOTA_ROOM_DIVISOR);
}

static int64_t level_bytes(const Store *store) {
    return walk_folder(store_levels_folder(store), WALK_MODE_MEASURE) +
           walk_folder(published_folder(store->root, store->player_folder), WALK_MODE_MEASURE);
}

Quota quota_make_room_for(const Store *store, int64_t cap_bytes, int64_t bytes, bool may_remove) {
    const int64_t room_bytes = cap_bytes - used_bytes(store);
    const bool must_remove = bytes > 0 && bytes > room_bytes;
    return must_remove && may_remove && bytes <= cap_bytes - level_bytes(store)
               ? widen_room(store, room_bytes, bytes)
               : (Quota){.room_bytes = room_bytes};
}

bool quota_is_mostly_levels(const Store *store, int64_t cap_bytes) {
    return level_bytes(store) > cap_bytes / 2;
}
