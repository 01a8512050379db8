#include "server/publish.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "server/finishable.h"
#include "server/quota.h"
#include "underheel/document/header.h"
#include "underheel/io/file.h"
#include "underheel/level/level_text.h"
#include "underheel/server/connections.h"
#include "underheel/server/server_log.h"
#include "underheel/store/player_names.h"
#include "underheel/store/won_levels.h"

typedef bool LevelVisitor(void *context, Level *level, int number, Problem *problem);

// A problem's line counts from the start of the whole text.
static bool for_each_level(const Submission *submission, LevelVisitor *visit, void *context,
                           Problem *problem) {
    LevelSource options = submission->options;
    options.bundled_only = true;
    Level *level = level_create();
    Text rest = submission->text;
    int64_t line_count = 0;
    bool is_good = true;
    bool has_more = true;
    for (int number = 1; has_more && is_good; number++) {
        const int64_t lines_before = line_count;
        Text text;
        has_more = pack_take_level_text(&rest, &text, &line_count);
        is_good = level_import_text(level, text, &options, problem);
        if (is_good && number == 1 && !has_more && submission->name != NULL) {
            text_copy_printable(level->info.name, sizeof level->info.name,
                                text_trim(text_of(submission->name)));
        }
        is_good = is_good && visit(context, level, number, problem);
        if (!is_good && problem->line > 0) {
            problem->line += lines_before;
        }
    }
    free(level);
    return is_good;
}

static bool add_to_pack(void *pack, Level *level, int number, Problem *problem) {
    (void)number;
    level->info.author[0] = '\0';
    return pack_add(pack, level, problem);
}

static bool name_pack(Pack *pack, const char *typed, Problem *problem) {
    if (typed == NULL && (pack_count(pack) > 1 || pack_name(pack)[0] == '\0')) {
        return problem_set(problem, 0, 0, "the %s needs a name; give one, as in: publish My cave",
                           pack_count(pack) > 1 ? "pack" : "level");
    }
    const Text name = text_trim(text_of(typed != NULL ? typed : pack_name(pack)));
    if (name.length >= LEVEL_NAME_SIZE) {
        return problem_set(problem, 0, 0, "a name has at most %d bytes; shorten it",
                           LEVEL_NAME_SIZE - 1);
    }
    if (typed != NULL) {
        pack_set_name(pack, name);
    }
    return (name.length > 0 && slug_of(text_of(pack_name(pack))).text[0] != '\0') ||
           problem_set(problem, 0, 0, "a name needs a letter or a digit");
}

// NULL on failure.
static Pack *read_pack(const Submission *submission, Problem *problem) {
    char author[PLAYER_NAME_SIZE];
    if (!name_load(submission->player, author)) {
        problem_set(problem, 0, 0, "you have no name here yet; connect with ssh -t, and pick one");
        return NULL;
    }
    Pack *pack = pack_create();
    if (!for_each_level(submission, add_to_pack, pack, problem) ||
        !name_pack(pack, submission->name, problem)) {
        pack_release(pack);
        return NULL;
    }
    return pack;
}

typedef struct {
    const Store *player;
    bool is_in_pack;
} Proving;

static bool prove_unless_won(void *context, Level *level, int number, Problem *problem) {
    const Proving *proving = context;
    if (won_levels_has(proving->player, level_fingerprint(level))) {
        return true;
    }
    const Finishable answer = finishable_ask(level, problem);
    const Problem cause = *problem;
    const Phrase subject = proving->is_in_pack ? phrase_of("level %d", number) : phrase_of("it");
    if (answer == FINISHABLE_NO) {
        problem_set(problem, 0, 0, "%s cannot be finished: %s", subject.text, cause.message);
    } else if (answer == FINISHABLE_UNDECIDED) {
        problem_set(problem, 0, 0, "%s is not proved, so win it here, or give it a [solution] (%s)",
                    subject.text, cause.message);
    }
    return answer == FINISHABLE_YES;
}

static bool prove(const Submission *submission, const Pack *pack, Problem *problem) {
    Proving proving = {.player = submission->player, .is_in_pack = pack_count(pack) > 1};
    return (proving.is_in_pack && won_levels_has(submission->player, pack_fingerprint(pack))) ||
           for_each_level(submission, prove_unless_won, &proving, problem);
}

// Others get the text, so it must be the very levels that were proved. A recording holds it too.
static bool check_encoding(const Pack *pack, Text contents, Problem *problem) {
    Text summary;
    text_take_line(&contents, &summary);
    if (contents.length >= LEVEL_MAX_FILE_BYTES) {
        return problem_set(problem, 0, 0, "in our format it is larger than the limit of %d bytes",
                           LEVEL_MAX_FILE_BYTES);
    }
    const Pack *copy = pack_parse(contents, problem);
    const bool is_same = copy != NULL && pack_fingerprint(copy) == pack_fingerprint(pack);
    pack_release(copy);
    return is_same ||
           problem_set(problem, 0, 0, "a row of it would read as a [heading]; change its scenery");
}

static bool is_in_a_run(const Store *player) {
    const KeyId key = key_of_folder(player->player_folder);
    const Connections connections = connections_list(player->root);
    bool is_playing = false;
    for (int i = 0; i < connections.count; i++) {
        is_playing |= connections.all[i].is_playing && key_equals(&connections.all[i].key, &key);
    }
    free(connections.all);
    return is_playing;
}

// Adds to `outcome` if replays have had to go.
static bool make_room(const Submission *submission, int64_t bytes, Phrase *outcome,
                      Problem *problem) {
    const Store *player = submission->player;
    const int cap_kib = submission->caps->of[CAP_DISK_KIB];
    const int64_t cap_bytes = caps_disk_bytes(submission->caps);
    const Quota quota = quota_make_room_for(player, cap_bytes, bytes, !is_in_a_run(player));
    if (quota.has_removed) {
        *outcome = phrase_of("%s To make room, old replays were removed.", outcome->text);
    }
    return bytes <= 0 || bytes <= quota.room_bytes ||
           problem_set(problem, 0, 0,
                       "it does not fit in your %d KiB on this server; withdraw or delete a level, "
                       "or delete a run",
                       cap_kib);
}

// Names that differ in more than case and separators must not replace each other.
static bool describe_change(const char *root, const Publication *publication, const Pack *pack,
                            const char **change, Problem *problem) {
    LevelRow old;
    *change = "";
    if (!publication_describe(root, publication, &old, problem)) {
        return true;
    }
    *change = old.fingerprint == pack_fingerprint(pack)
                  ? " It plays as before, so its times stay."
                  : " It replaces the old one, and starts a new table.";
    return strcmp(name_skeleton(text_of(old.name)).text,
                  name_skeleton(text_of(pack_name(pack))).text) == 0 ||
           problem_set(problem, 0, 0,
                       "that name is too like that of your '%s'; pick another, or withdraw that",
                       old.name);
}

static bool store_pack(const Submission *submission, const Pack *pack, Phrase *outcome,
                       Problem *problem) {
    const Store *player = submission->player;
    const Publication publication = publication_of(player->player_folder, text_of(pack_name(pack)));
    const Phrase reference = publication_reference(player->root, &publication);
    const char *change = NULL;
    if (!describe_change(player->root, &publication, pack, &change, problem)) {
        return false;
    }
    *outcome = phrase_of("Published as %s.%s", reference.text, change);
    Buffer contents = {0};
    publication_encode(pack, &contents);
    const int64_t added_bytes =
        (int64_t)contents.length - publication_bytes(player->root, &publication);
    const bool is_stored =
        check_encoding(pack, buffer_text(&contents), problem) &&
        make_room(submission, added_bytes, outcome, problem) &&
        (publication_write(player->root, &publication, buffer_text(&contents), problem) ||
         problem_in_file(problem, ""));
    buffer_free(&contents);
    if (is_stored) {
        server_log_player(player, phrase_of("has published %s", reference.text).text);
    }
    return is_stored;
}

// So that two of the player's connections cannot both take the same room. Closing it unlocks.
static int lock_folder(const Store *player) {
    const int folder = open(store_path(player, "").text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    flock(folder, LOCK_EX);
    return folder;
}

bool publish(const Submission *submission, Phrase *outcome, Problem *problem) {
    const Pack *pack = read_pack(submission, problem);
    bool is_published = pack != NULL && prove(submission, pack, problem);
    if (is_published) {
        const int lock = lock_folder(submission->player);
        is_published = store_pack(submission, pack, outcome, problem);
        close(lock);
    }
    pack_release(pack);
    return is_published;
}

typedef struct {
    const Submission *submission;
    Buffer text;
} OwnCopy;

// A level file that no option changes keeps its comments and its layout.
static bool write_own_copy(void *context, Level *level, int number, Problem *problem) {
    OwnCopy *copy = context;
    const Submission *submission = copy->submission;
    if (number > 1) {
        return problem_set(problem, 0, 0, "--private takes one level at a time");
    }
    const Phrase name = phrase_copy(level->info.name);
    level_write_file(level, &copy->text);
    if (!level_source_has_options(&submission->options) &&
        level_parse(level, submission->text, problem)) {
        buffer_clear(&copy->text);
        buffer_add(&copy->text, submission->text);
        if (submission->name != NULL) {
            header_set(&copy->text, HEADER_KEY_NAME, text_of(name.text));
        }
    }
    return true;
}

static bool store_own_copy(const OwnCopy *copy, Slug slug, Phrase *outcome, Problem *problem) {
    const Path folder = store_levels_folder(copy->submission->player);
    const Path path = path_of("%s/%s.txt", folder.text, slug.text);
    *outcome =
        phrase_of("It is under Levels, among yours, as %s.txt. Nobody else sees it.", slug.text);
    if (access(path.text, F_OK) == 0) {
        return problem_set(problem, 0, 0,
                           "you have a %s.txt already; give another name, or delete that one",
                           slug.text);
    }
    return make_room(copy->submission, (int64_t)copy->text.length, outcome, problem) &&
           ((file_make_folders(folder.text, problem) &&
             file_replace(path.text, buffer_text(&copy->text), problem)) ||
            problem_in_file(problem, ""));
}

bool publish_privately(const Submission *submission, Phrase *outcome, Problem *problem) {
    OwnCopy copy = {.submission = submission};
    const Pack *pack = read_pack(submission, problem);
    bool is_stored = pack != NULL && for_each_level(submission, write_own_copy, &copy, problem);
    if (is_stored) {
        const int lock = lock_folder(submission->player);
        is_stored = store_own_copy(&copy, slug_of(text_of(pack_name(pack))), outcome, problem);
        close(lock);
    }
    buffer_free(&copy.text);
    pack_release(pack);
    return is_stored;
}

bool publish_withdraw(const Store *player, const Publication *publication, Phrase *outcome,
                      Problem *problem) {
    const Phrase reference = publication_reference(player->root, publication);
    if (strcmp(publication->owner, player->player_folder) != 0) {
        return problem_set(problem, 0, 0, "%s is not yours to withdraw", reference.text);
    }
    if (!publication_remove(player->root, publication, problem)) {
        return false;
    }
    server_log_player(player, phrase_of("has withdrawn %s", reference.text).text);
    *outcome = phrase_of("%s is withdrawn.", reference.text);
    return true;
}
