#include "underheel/server/admin.h"

#include <assert.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "server/admin_club.h"
#include "server/admin_levels.h"
#include "server/admin_list.h"
#include "server/admin_players.h"
#include "server/backup.h"
#include "server/sshd.h"
#include "underheel/base/suggestion.h"
#include "underheel/io/file.h"
#include "underheel/io/path.h"
#include "underheel/replay/verify.h"
#include "underheel/server/account.h"
#include "underheel/server/connections.h"
#include "underheel/server/server.h"
#include "underheel/store/player_names.h"

enum { MOST_FILE_BYTES = 1 << 16 };

typedef struct {
    const char *name;
    const char *usage;
    int fewest_words;
    int most_words;
    bool ends_with_key;     // Its last word may be a public key, or the path of one.
    bool holds_connections; // Nobody connects until it is done.
    bool takes_json;
    bool (*run)(const AdminRequest *request, Problem *problem); // NULL for the backup.
} Verb;

#define WORDS(count) .fewest_words = (count), .most_words = (count)

static const Verb verbs[] = {
    {.name = "list", .usage = "[--json]", .takes_json = true, .run = admin_list},
    {.name = "kick", .usage = "PLAYER", WORDS(1), .ends_with_key = true, .run = admin_kick},
    {.name = "ban", .usage = "PLAYER", WORDS(1), .ends_with_key = true, .run = admin_ban},
    {.name = "unban", .usage = "PLAYER", WORDS(1), .ends_with_key = true, .run = admin_unban},
    {.name = "rename", .usage = "PLAYER NAME", WORDS(2), .run = admin_rename},
    {.name = "move",
     .usage = "PLAYER KEY",
     WORDS(2),
     .ends_with_key = true,
     .holds_connections = true,
     .run = admin_move},
    {.name = "remove",
     .usage = "PLAYER",
     WORDS(1),
     .ends_with_key = true,
     .holds_connections = true,
     .run = admin_remove},
    {.name = "strike", .usage = "NAME/RUN", WORDS(1), .run = admin_strike},
    {.name = "levels",
     .usage = "[PLAYER] [--json]",
     .most_words = 1,
     .takes_json = true,
     .run = admin_levels},
    {.name = "withdraw", .usage = "NAME/LEVEL", WORDS(1), .run = admin_withdraw},
    {.name = "message", .usage = "[TEXT | --file FILE]", .most_words = 1, .run = admin_message},
    {.name = "weekly", .usage = "[SEED | random | off]", .most_words = 1, .run = admin_weekly},
    {.name = "backup", .usage = "FILE", WORDS(1)},
};

static const Verb *find_verb(Operands operands, Problem *problem) {
    if (operands.count == 0) {
        problem_set(problem, 0, 0, "say what to do, as in 'admin list'; 'admin --help' has it all");
        return NULL;
    }
    Suggestion suggestion = {.typed = text_of(operands.words[0])};
    for (int i = 0; i < COUNT_OF(verbs); i++) {
        if (text_is(suggestion.typed, verbs[i].name)) {
            return &verbs[i];
        }
        suggestion_offer(&suggestion, verbs[i].name);
    }
    suggestion_refuse(&suggestion, "admin command", problem);
    return NULL;
}

static bool check_usage(const Verb *verb, const AdminOptions *options, Problem *problem) {
    const int count = options->operands.count - 1;
    const bool fits = count >= verb->fewest_words && count <= verb->most_words &&
                      (!options->as_json || verb->takes_json) &&
                      (options->file == NULL || (verb->run == admin_message && count == 0));
    return fits || problem_set(problem, 0, 0, "usage: underheel admin %s %s%s", verb->name,
                               verb->usage, count > verb->most_words ? "; quote spaces" : "");
}

static bool read_text(const char *path, Buffer *text, Problem *problem) {
    return file_read(path, MOST_FILE_BYTES, text, problem) &&
           (strlen(text->bytes) == text->length ||
            problem_set(problem, 0, 0, "this is not UTF-8 text") || problem_in_file(problem, path));
}

// Replaces a public key, or the path of one, with its fingerprint. No name is as long as a key.
static bool take_key(const char **word, bool must_be_key, Buffer *room, Problem *problem) {
    PlayerFolder ignored;
    KeyId key = {0};
    if (name_or_key_find_player("", text_of(*word), &ignored, problem) ||
        strncmp(*word, KEY_PREFIX, strlen(KEY_PREFIX)) == 0) {
        return true;
    }
    const bool is_typed = strlen(*word) >= KEY_ID_SIZE && key_identify(text_of(*word), &key);
    if (!is_typed && !must_be_key && strchr(*word, '/') == NULL &&
        !path_has_suffix(*word, ".pub")) {
        return true;
    }
    if (!is_typed && !(read_text(*word, room, problem) &&
                       key_identify(text_without_byte_order_mark(buffer_text(room)), &key))) {
        return problem_set(problem, 0, 0,
                           "'%.*s' is not one public key, a readable file with one, or a "
                           "fingerprint that starts with " KEY_PREFIX,
                           EXCERPT_PRINTF(text_of(*word)));
    }
    buffer_clear(room);
    buffer_format(room, KEY_PREFIX "%s", key.text);
    *word = room->bytes;
    return true;
}

static bool read_words(const Verb *verb, const AdminOptions *options, AdminRequest *request,
                       Buffer *room, Problem *problem) {
    for (int i = 1; i < options->operands.count; i++) {
        request->words[i - 1] = options->operands.words[i];
    }
    if (options->file != NULL) {
        const bool is_read = read_text(options->file, room, problem);
        request->words[0] = room->bytes;
        return is_read;
    }
    return !verb->ends_with_key ||
           take_key(&request->words[verb->most_words - 1], verb->most_words > 1, room, problem);
}

static bool is_data_folder(const Store *store) {
    return store_has_guests(store) || access(store_path(store, SSHD_FOLDER).text, F_OK) == 0 ||
           access(store_path(store, "runs").text, F_OK) == 0;
}

// One host's command at a time, until the process ends.
static bool enter_folder(const Store *store, Problem *problem) {
    if (!account_become_owner(store->root, problem)) {
        return false;
    }
    if (!is_data_folder(store)) {
        problem_set(problem, 0, 0, "no server has used this folder; name its own with --data-dir");
        return problem_in_file(problem, store->root);
    }
    const int lock = open(store->root, O_RDONLY | O_CLOEXEC);
    return (lock >= 0 && flock(lock, LOCK_EX) == 0) ||
           file_problem(problem, store->root, "lock it");
}

// The parent keeps its powers, to remove an archive that is not whole.
static ExitStatus back_up(const AdminRequest *request) {
    const char *path = request->words[0];
    assert(path != NULL);
    Problem problem;
    const int archive = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    const pid_t child = archive >= 0 ? fork() : -1;
    if (child == 0) {
        const bool compresses = path_has_suffix(path, ".gz") || path_has_suffix(path, ".tgz");
        const bool is_written = enter_folder(&request->store, &problem) &&
                                backup_write(&request->store, archive, compresses, &problem);
        (void)fflush(stdout);
        _exit((int)(is_written ? EXIT_STATUS_FINE : report_problem(&problem)));
    }
    if (child < 0) {
        file_problem(&problem, path, "make a new backup there");
        report_problem(&problem);
    }
    int status = 0;
    const bool is_whole = child > 0 && waitpid(child, &status, 0) == child && status == 0;
    if (archive >= 0 && (close(archive) != 0 || !is_whole)) {
        unlink(path);
        return EXIT_STATUS_BAD_INPUT;
    }
    file_sync_name(path);
    return is_whole ? EXIT_STATUS_FINE : EXIT_STATUS_BAD_INPUT;
}

static ExitStatus carry_out(const Verb *verb, const AdminRequest *request) {
    if (verb->run == NULL) {
        return back_up(request);
    }
    Problem problem;
    const bool is_done =
        enter_folder(&request->store, &problem) &&
        (!verb->holds_connections || connections_hold(request->store.root, &problem)) &&
        verb->run(request, &problem);
    return is_done ? EXIT_STATUS_FINE : report_problem(&problem);
}

ExitStatus admin_run(const AdminOptions *options) {
    const Path root = server_data_folder(options->data_dir);
    AdminRequest request = {
        .store = {.root = root.text, .player_folder = ".", .verifies = recording_verifies},
        .as_json = options->as_json};
    Buffer room = {0};
    Problem problem;
    const Verb *verb = find_verb(options->operands, &problem);
    const bool is_ready = verb != NULL && check_usage(verb, options, &problem) &&
                          read_words(verb, options, &request, &room, &problem);
    const ExitStatus status = is_ready ? carry_out(verb, &request) : report_problem(&problem);
    buffer_free(&room);
    return status;
}
