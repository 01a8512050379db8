#include "server/admin_players.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "server/bans.h"
#include "server/names.h"
#include "underheel/io/file.h"
#include "underheel/party/copies.h"
#include "underheel/player/run_reference.h"
#include "underheel/saving/recovery.h"
#include "underheel/server/connections.h"
#include "underheel/server/news.h"
#include "underheel/server/server_log.h"
#include "underheel/store/ghost_files.h"
#include "underheel/store/name_changes.h"
#include "underheel/store/runs.h"
#include "underheel/store/strikes.h"

// Must stay where it is, since it points into itself.
typedef struct {
    PlayerFolder folder;
    Store store;
    KeyId key;
    char name[PLAYER_NAME_SIZE]; // Or empty.
} Target;

static bool find(const AdminRequest *request, const char *word, Target *target, Problem *problem) {
    if (!name_or_key_find_player(request->store.root, text_of(word), &target->folder, problem)) {
        return false;
    }
    target->store = request->store;
    target->store.player_folder = target->folder.path;
    target->key = key_of_folder(target->folder.path);
    name_load(&target->store, target->name);
    return true;
}

static bool find_named(const AdminRequest *request, Target *target, Problem *problem) {
    return find(request, request->words[0], target, problem) &&
           (target->name[0] != '\0' ||
            problem_set(problem, 0, 0, "no player has that key; 'admin list' lists them"));
}

static void report(const Target *target, Phrase deed) {
    const Phrase line = server_log_player_line(&target->folder, target->name, deed.text);
    server_log_and_print(target->store.root, line.text);
}

static bool dismiss(const Target *target, Dismissal why, int *count, Problem *problem) {
    return connections_dismiss(target->store.root, &target->key, why, count) ||
           problem_set(problem, 0, 0, "one of that key's connections will not end; try again");
}

bool admin_kick(const AdminRequest *request, Problem *problem) {
    Target target;
    int count = 0;
    if (!find(request, request->words[0], &target, problem) ||
        !dismiss(&target, DISMISSAL_KICKED, &count, problem)) {
        return false;
    }
    report(&target, phrase_copy(count > 0 ? "is saved and kicked" : "is not connected"));
    return true;
}

bool admin_ban(const AdminRequest *request, Problem *problem) {
    Target target;
    int count = 0;
    if (!find(request, request->words[0], &target, problem) ||
        !ban_add(target.store.root, &target.key, target.name, problem) ||
        !dismiss(&target, DISMISSAL_BANNED, &count, problem)) {
        return false;
    }
    report(&target, phrase_of("is banned"));
    return true;
}

// A removed player's name leads nowhere, or to its next owner.
static bool find_banned(const AdminRequest *request, Target *target, Problem *problem) {
    const char *word = request->words[0];
    const bool is_found = find(request, word, target, problem);
    if (is_found && ban_holds(request->store.root, &target->key)) {
        return true;
    }
    const Bans bans = bans_list(request->store.root);
    bool is_banned = false;
    for (int i = 0; i < bans.count && !is_banned; i++) {
        is_banned = bans.all[i].name[0] != '\0' &&
                    strcmp(name_skeleton(text_of(bans.all[i].name)).text,
                           name_skeleton(text_of(word)).text) == 0 &&
                    find(request, bans.all[i].key.text, target, problem);
    }
    free(bans.all);
    return is_banned || problem_set(problem, 0, 0, "'%.*s' is not banned; 'admin list' says who is",
                                    EXCERPT_PRINTF(text_of(word)));
}

bool admin_unban(const AdminRequest *request, Problem *problem) {
    Target target;
    if (!find_banned(request, &target, problem) ||
        !ban_lift(target.store.root, &target.key, problem)) {
        return false;
    }
    report(&target, phrase_of("is no longer banned"));
    return true;
}

bool admin_rename(const AdminRequest *request, Problem *problem) {
    Target target;
    char name[PLAYER_NAME_SIZE];
    if (!find_named(request, &target, problem) ||
        !name_claim(&target.store, text_trim(text_of(request->words[1])), name, problem) ||
        !name_note_change(target.store.root, target.name, name, problem)) {
        return false;
    }
    names_release(&target.store, name);
    news_leave_note(&target.store, phrase_of("The host has renamed you to %s.", name).text);
    report(&target, phrase_of("is renamed to %s", name));
    return true;
}

// Spares and pending scores go by the folder's path, so none may be left as it changes.
static bool settle(const Target *target, Problem *problem) {
    recovery_restore_all(&target->store);
    const RunIds ids = runs_list(&target->store);
    bool has_spare = false;
    for (int i = 0; i < ids.count && !has_spare; i++) {
        has_spare = runs_has_spare(&target->store, ids.all[i]);
    }
    free(ids.all);
    return (!has_spare ||
            problem_set(problem, 0, 0, "a run of theirs waits for room on the disk; make some")) &&
           scores_file_pending(&target->store, problem);
}

// Someone who has only looked at the first screen with their new key has a folder, but no name.
static bool check_unused(const Target *target, Problem *problem) {
    char name[PLAYER_NAME_SIZE];
    if (name_load(&target->store, name)) {
        return problem_set(problem, 0, 0, "that key is %s's; to free it, remove that player", name);
    }
    return !ban_holds(target->store.root, &target->key) ||
           problem_set(problem, 0, 0, "that key is banned; unban it first");
}

static bool remove_folder(const Target *target, Problem *problem) {
    return !player_folder_exists(target->store.root, &target->folder) ||
           file_remove_folder(store_path(&target->store, "").text, problem);
}

static bool move_seats(const Store *store, Problem *problem) {
    const Memberships parties = copies_list(store);
    bool is_good = true;
    for (int i = 0; i < parties.count && is_good; i++) {
        is_good = copies_note_moved(store, parties.all[i].id, parties.all[i].seat, problem);
    }
    free(parties.all);
    return is_good;
}

static bool move_folder(const Target *from, const Target *to, Problem *problem) {
    const char *root = from->store.root;
    return (!ban_holds(root, &from->key) || ban_add(root, &to->key, from->name, problem)) &&
           file_rename(store_path(&from->store, "").text, store_path(&to->store, "").text,
                       problem) &&
           name_relink(&to->store, from->name, problem) && move_seats(&to->store, problem);
}

bool admin_move(const AdminRequest *request, Problem *problem) {
    Target from;
    Target to;
    int count = 0;
    if (!find_named(request, &from, problem) || !find(request, request->words[1], &to, problem) ||
        !check_unused(&to, problem) || !dismiss(&to, DISMISSAL_MOVED, &count, problem) ||
        !check_unused(&to, problem) || !dismiss(&from, DISMISSAL_MOVED, &count, problem) ||
        !settle(&from, problem) || !remove_folder(&to, problem) ||
        !move_folder(&from, &to, problem)) {
        return false;
    }
    report(&from, phrase_of("is moved to %s", player_fingerprint(&to.folder).text));
    return true;
}

static void leave_parties(const Store *store) {
    const Memberships parties = copies_list(store);
    for (int i = 0; i < parties.count; i++) {
        copies_note_ended(store->root, parties.all[i].id, parties.all[i].seat);
    }
    free(parties.all);
}

// The name goes last, so that a removal that was cut short can be asked for again.
bool admin_remove(const AdminRequest *request, Problem *problem) {
    Target target;
    int count = 0;
    if (!find(request, request->words[0], &target, problem) ||
        !dismiss(&target, DISMISSAL_REMOVED, &count, problem) || !settle(&target, problem) ||
        !strike_player(&target.store, &count, problem)) {
        return false;
    }
    const bool had_folder = player_folder_exists(target.store.root, &target.folder);
    leave_parties(&target.store);
    if ((target.name[0] != '\0' &&
         !name_note_change(target.store.root, target.name, "", problem)) ||
        !remove_folder(&target, problem)) {
        return false;
    }
    if (names_release(&target.store, "") == 0 && !had_folder && count == 0) {
        return problem_set(problem, 0, 0, "no player has that key; 'admin list' lists them");
    }
    report(&target, phrase_of("is removed, with %d score%s", count, count == 1 ? "" : "s"));
    return true;
}

bool admin_strike(const AdminRequest *request, Problem *problem) {
    RunReference run;
    Score score;
    if (!run_reference_parse(&request->store, request->words[0], &run, problem)) {
        return false;
    }
    Store owner = request->store;
    owner.player_folder = run.owner.path;
    if (!strike_run(&owner, run.id, &score, problem)) {
        return false;
    }
    ghost_files_forget(&owner, &score.record);
    if (names_bring_up_to_date(&owner, &score.record)) {
        news_leave_note(&owner,
                        phrase_of("The host has struck the score of your run %d.", run.id).text);
    }
    const Phrase line = phrase_of("%s's run %d, which scored %" PRId64 ", is struck",
                                  score.record.player, run.id, score.record.score);
    server_log_and_print(owner.root, line.text);
    return true;
}
