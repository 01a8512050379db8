#include "player/edited_file.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "player/level_files.h"
#include "player/live_verdict.h"
#include "underheel/base/hash.h"
#include "underheel/base/memory.h"
#include "underheel/document/document.h"
#include "underheel/io/file.h"
#include "underheel/level/level_text.h"
#include "underheel/store/drafts.h"

#define SAVE_ELSEWHERE "S saves it under another name, or to a path such as ~/cave"

enum {
    NO_FILE = 0,
    // A server's processors are shared, and the work grows with the level.
    MOST_HOSTED_CHECKED_TILES = 128 * 128,
    HANDOVER_POLLS = 150,
    HANDOVER_POLL_MS = 20,
};

typedef struct {
    Player *player;
    Path path;
    char name[LEVEL_NAME_SIZE];
    DraftKey key;
    int lock;
    uint64_t saved_hash; // Of the file as it was last read or written, or NO_FILE.
    uint64_t base_hash;  // Of the file that the unsaved work began from, which a draft may predate.
    size_t saved_bytes;
    int64_t most_bytes;
    LiveVerdict verdict;

    Buffer draft; // What its file should hold: nothing while all is saved.
    Worker *draft_writer;
    Phrase draft_failure; // The writer's, while it is busy.
    Phrase draft_warning;
} EditedFile;

static uint64_t hash_of(Text text) {
    return hash_text(0, text) | 1U;
}

static void write_draft(void *context, Text contents, const atomic_bool *is_superseded) {
    (void)is_superseded;
    EditedFile *file = context;
    Problem problem;
    file->draft_failure = (Phrase){0};
    if (contents.length == 0) {
        draft_remove(&file->player->store, &file->key);
    } else if (!draft_write(&file->player->store, &file->key, contents, &problem)) {
        file->draft_failure = phrase_of(" No draft is being kept: %s ", problem.message);
    }
}

static EditorStatus read_status(void *context) {
    EditedFile *file = context;
    if (!worker_is_busy(file->draft_writer)) {
        file->draft_warning = file->draft_failure;
    }
    return (EditorStatus){.file_name = file->name,
                          .file_exists = file->saved_hash != NO_FILE,
                          .verdict = &file->verdict.shown,
                          .is_checking = !live_verdict_update(&file->verdict),
                          .draft_warning = file->draft_warning.text};
}

// What is added takes room twice: in the draft, and then in the file.
static void measure_room(EditedFile *file, size_t wanted_bytes) {
    const int64_t growth = (int64_t)wanted_bytes - (int64_t)file->saved_bytes;
    const int64_t draft_bytes = (int64_t)file->draft.length;
    const int64_t room = level_files_room(file->player, 2 * growth - draft_bytes) + draft_bytes;
    file->most_bytes = (int64_t)file->saved_bytes + (room > 0 ? room / 2 : 0);
}

static bool has_room(void *context, size_t bytes, Problem *problem) {
    EditedFile *file = context;
    if ((int64_t)bytes > file->most_bytes) {
        measure_room(file, bytes);
    }
    return (int64_t)bytes <= file->most_bytes ||
           problem_set(problem, 0, 0, "your space on this server is full; delete a level or a run");
}

static void changed(void *context, Text text, bool is_saved) {
    EditedFile *file = context;
    buffer_clear(&file->draft);
    if (is_saved) {
        file->base_hash = file->saved_hash;
    } else {
        draft_encode(&file->key, file->base_hash, text, &file->draft);
    }
    worker_give(file->draft_writer, buffer_text(&file->draft));
    live_verdict_check(&file->verdict, text);
}

static void note_file(EditedFile *file, Text text) {
    file->saved_hash = hash_of(text);
    file->base_hash = file->saved_hash;
    file->saved_bytes = text.length;
    file->most_bytes = 0;
}

static bool write_file(EditedFile *file, const char *path, Text text, size_t replaced_bytes,
                       Problem *problem) {
    const int64_t growth = (int64_t)text.length - (int64_t)replaced_bytes;
    file->player->own_levels.path_to_select = path_of("%s", path);
    // The draft is about to go, and leave its room.
    return level_files_check_room(file->player, growth - (int64_t)file->draft.length, problem) &&
           level_files_write(file->player, path, text, problem);
}

static SaveOutcome save(void *context, Text text, bool overwrites, Problem *problem) {
    EditedFile *file = context;
    Buffer found = {0};
    const bool exists = access(file->path.text, F_OK) == 0;
    const bool is_read =
        exists && file_read(file->path.text, LEVEL_MAX_FILE_BYTES, &found, problem);
    const bool is_same = is_read && text_equals(buffer_text(&found), text);
    const bool has_changed =
        exists && (!is_read || hash_of(buffer_text(&found)) != file->base_hash);
    const size_t found_bytes = found.length;
    buffer_free(&found);
    if (!is_same && has_changed && !overwrites) {
        return SAVE_CONFLICT;
    }
    if (!is_same && !write_file(file, file->path.text, text, found_bytes, problem)) {
        if (!player_is_hosted(file->player)) {
            const Problem cause = *problem;
            problem_set(problem, 0, 0, "%s. " SAVE_ELSEWHERE, cause.message);
        }
        return SAVE_FAILED;
    }
    note_file(file, text);
    return SAVE_DONE;
}

static void release_lock(EditedFile *file) {
    if (file->lock >= 0) {
        close(file->lock);
    }
}

// Returns any other process that is editing it, or 0.
static pid_t take_path(EditedFile *file, const Path *path) {
    file->path = *path;
    file->key = draft_key(&file->player->store, path->text);
    text_copy_printable(file->name, sizeof file->name, text_of(path_name(path->text)));
    return draft_lock(&file->player->store, &file->key, &file->lock);
}

// A guest has no other way to end a connection that has gone dead.
static bool take_over_path(EditedFile *file, const Path *path, Problem *problem) {
    pid_t holder = take_path(file, path);
    if (holder > 0 && player_is_hosted(file->player)) {
        file->player->hosting.replace_connection(holder);
        for (int i = 0; i < HANDOVER_POLLS && holder != 0; i++) {
            poll(NULL, 0, HANDOVER_POLL_MS);
            holder = take_path(file, path);
        }
    }
    return holder == 0 ||
           problem_set(problem, 0, 0, "%s is being edited in another terminal, by process %d",
                       file->name, (int)holder);
}

static bool check_free(const EditedFile *file, const Path *path, Problem *problem) {
    const DraftKey key = draft_key(&file->player->store, path->text);
    return level_files_check_free(path, problem) &&
           (strcmp(key.path.text, file->key.path.text) == 0 ||
            !draft_exists(&file->player->store, &key) ||
            problem_set(problem, 0, 0, "Other unsaved work has that name. Choose another."));
}

// At home it may be a path, since the file's own folder may take nothing.
static bool resolve_name(const EditedFile *file, Text name, Path *path, Problem *problem) {
    const Path typed = path_of("%.*s", TEXT_PRINTF(name));
    Path folder = path_folder(file->path.text);
    if (!player_is_hosted(file->player) && text_has_any(name, "/")) {
        const bool is_from_home = strncmp(typed.text, "~/", strlen("~/")) == 0;
        folder = path_folder(
            is_from_home ? path_of("%s%s", store_home_folder(), typed.text + 1).text : typed.text);
        name = text_of(path_name(typed.text));
    }
    *path = level_files_path(folder.text, name);
    return level_files_check_name(name, problem);
}

static bool save_as(void *context, Text name, Text text, Problem *problem) {
    EditedFile *file = context;
    Path path;
    if (!resolve_name(file, name, &path, problem) || !check_free(file, &path, problem) ||
        !write_file(file, path.text, text, 0, problem)) {
        return false;
    }
    worker_give(file->draft_writer, text_of(""));
    worker_wait(file->draft_writer);
    release_lock(file);
    take_path(file, &path);
    note_file(file, text);
    return true;
}

static bool read_again(void *context, Buffer *text, Problem *problem) {
    EditedFile *file = context;
    const bool is_read = file_read(file->path.text, LEVEL_MAX_FILE_BYTES, text, problem) &&
                         document_can_hold(buffer_text(text), problem);
    if (is_read) {
        note_file(file, buffer_text(text));
    }
    return is_read;
}

// The terminal has closed by now, and its scrollback is the last place that can hold the work.
static void print_draft(const EditedFile *file) {
    Buffer shown = {0};
    Text rest = buffer_text(&file->draft);
    Text line;
    text_take_line(&rest, &line);
    while (text_take_line(&rest, &line)) {
        buffer_add_printable(&shown, line);
        buffer_add_string(&shown, "\n");
    }
    (void)fprintf(stderr, "No draft of %s could be written anywhere, so here it is:\n\n%s",
                  file->name, buffer_text(&shown).start);
    buffer_free(&shown);
}

static void close_file(void *context) {
    EditedFile *file = context;
    live_verdict_stop(&file->verdict);
    worker_wait(file->draft_writer);
    worker_stop(file->draft_writer);
    if (file->draft_failure.text[0] != '\0') {
        write_draft(file, buffer_text(&file->draft), NULL);
    }
    if (file->draft_failure.text[0] != '\0') {
        print_draft(file);
    } else if (file->draft.length > 0) {
        (void)fprintf(stderr, "Your unsaved work on %s is kept, and comes back when you open it.\n",
                      file->name);
    }
    release_lock(file);
    buffer_free(&file->draft);
    free(file);
}

static bool read_draft(EditedFile *file, Text saved, Buffer *text) {
    uint64_t base_hash = 0;
    Problem ignored;
    const bool is_usable = draft_read(&file->player->store, &file->key, &base_hash, text) &&
                           !text_equals(buffer_text(text), saved) &&
                           document_can_hold(buffer_text(text), &ignored);
    file->base_hash = is_usable ? base_hash : file->base_hash;
    return is_usable;
}

// Saving replaces the file, so it needs its folder too.
static bool is_read_only(const EditedFile *file) {
    char *path = path_resolve(file->path.text);
    const bool is_refused = (access(path, W_OK) != 0 && errno != ENOENT) ||
                            (access(path_folder(path).text, W_OK) != 0 && errno != ENOENT);
    free(path);
    return is_refused;
}

static Phrase greeting(const EditedFile *file, const FileToEdit *wanted, bool has_draft) {
    if (has_draft && file->base_hash != file->saved_hash) {
        return phrase_of("Your unsaved work is back, but the file has changed since. u shows the "
                         "file, and r your work again.");
    }
    if (has_draft) {
        return phrase_of("Your unsaved work is back. s saves it.");
    }
    if (!player_is_hosted(file->player) && is_read_only(file)) {
        return phrase_of("%s or its folder is read-only. " SAVE_ELSEWHERE ".", file->name);
    }
    return wanted->is_copy
               ? phrase_of("This is a copy. s saves it as %s, and the original stays.", file->name)
               : (Phrase){0};
}

static void start_editor(EditedFile *file, const FileToEdit *wanted, Text draft) {
    Player *player = file->player;
    const EditorHost host = {.context = file,
                             .read_status = read_status,
                             .has_room = has_room,
                             .changed = changed,
                             .save = save,
                             .save_as = save_as,
                             .read_again = read_again,
                             .close = close_file};
    file->draft_writer = worker_start(write_draft, file, player->wake.write_fd);
    live_verdict_start(&file->verdict,
                       player_is_hosted(player) ? MOST_HOSTED_CHECKED_TILES : GRID_MAX_CELLS,
                       player->wake.write_fd);
    session_edit(player->session, &host,
                 &(EditorStart){.saved = wanted->text,
                                .draft = draft,
                                .name = wanted->name,
                                .ends_session = wanted->ends_session});
}

bool edited_file_open(Player *player, const FileToEdit *wanted, Problem *problem) {
    EditedFile *file = memory_zeroed(1, sizeof *file);
    Buffer draft = {0};
    file->player = player;
    if (!wanted->is_copy && access(wanted->path.text, F_OK) == 0) {
        note_file(file, wanted->text);
    }
    bool is_open = take_over_path(file, &wanted->path, problem);
    const bool has_draft = is_open && read_draft(file, wanted->text, &draft);
    const int64_t new_bytes = FILE_OVERHEAD_BYTES + (int64_t)wanted->text.length;
    is_open = is_open && (has_draft || file->saved_hash != NO_FILE ||
                          level_files_check_room(player, new_bytes, problem));
    if (is_open) {
        session_tell(player->session, greeting(file, wanted, has_draft).text);
        start_editor(file, wanted, has_draft ? buffer_text(&draft) : wanted->unsaved_text);
    } else {
        release_lock(file);
        free(file);
    }
    buffer_free(&draft);
    return is_open;
}
