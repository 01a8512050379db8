// The player's levels folder, as a page of the Levels screen, with keys to make and edit levels.
#include <string.h>

#include "player/backend_parts.h"
#include "player/level_files.h"
#include "player/level_filing.h"
#include "underheel/player/editing.h"

static const char TITLE[] = "Yours";

static OwnLevels *own_of(void *context) {
    return &((FolderPage *)context)->player->own;
}

static bool is_in_pack(const FolderPage *folder) {
    return folder->page.title != TITLE;
}

static void tell(const FolderPage *folder, const Problem *problem) {
    session_tell(folder->player->session, phrase_of("Not done: %s.", problem->message).text);
}

// A guest cannot reach the server's files, so their path would only mislead.
static Phrase describe_empty(const FolderPage *folder) {
    static const char start[] = "You have no levels of your own yet. Press n to draw one.";
    if (store_is_guests(&folder->player->store)) {
        return phrase_copy(start);
    }
    char shown[PHRASE_SIZE];
    text_copy_printable(shown, sizeof shown, text_of(folder->path.text));
    return phrase_of("%s\n\nEach file in this folder will show here as a level, and each "
                     "sub-folder as a pack:\n\n%s",
                     start, shown);
}

static void show_top(FolderPage *folder) {
    folder->path = store_levels_folder(&folder->player->store);
    folder->page.title = TITLE;
    folder->empty = describe_empty(folder);
}

static void show_pack(FolderPage *folder, const Path *path) {
    OwnLevels *own = own_of(folder);
    char name[PLAYER_NAME_SIZE];
    text_copy_printable(name, sizeof name, text_of(path_name(path->text)));
    own->title = phrase_of("%s: %s", TITLE, name);
    folder->path = *path;
    folder->page.title = own->title.text;
    folder->empty = phrase_of("This pack has no levels. Press n to draw one.");
}

static bool go_back(void *context) {
    FolderPage *folder = context;
    const bool was_in_pack = is_in_pack(folder);
    if (was_in_pack) {
        folder->path_to_select = folder->path;
        show_top(folder);
    }
    return was_in_pack;
}

static void ask(FolderPage *folder, int index, TextRequest request) {
    if (index != NO_ROW) {
        own_of(folder)->chosen_path = folder_page_path(folder, index);
    }
    request.context = folder;
    session_ask_text(folder->player->session, &request);
}

static bool accept_new_name(void *context, Text name, Problem *problem) {
    const FolderPage *folder = context;
    if (!level_files_check_name(name, problem)) {
        return false;
    }
    const Path path = level_files_path(folder->path.text, name);
    return level_files_check_free(&path, problem) &&
           editing_open_own(folder->player, &path, problem);
}

static void make_new(void *context, int index) {
    (void)index;
    ask(context, NO_ROW,
        (TextRequest){.title = "A new level",
                      .prompt = "What is it called? In a pack, levels are played in the order of "
                                "their names.",
                      .accept = accept_new_name});
}

static void edit(void *context, int index) {
    FolderPage *folder = context;
    const Path path = folder_page_path(folder, index);
    Problem problem;
    if (folder->listed.entries[index].is_folder) {
        show_pack(folder, &path);
    } else if (!editing_open_own(folder->player, &path, &problem)) {
        tell(folder, &problem);
    }
}

static bool accept_name(void *context, Text name, Problem *problem) {
    const FolderPage *folder = context;
    return level_filing_rename(folder->player, &own_of(context)->chosen_path, name, problem);
}

static void rename_row(void *context, int index) {
    const LevelEntry *entry = &((FolderPage *)context)->listed.entries[index];
    ask(context, index,
        (TextRequest){.title = "Rename",
                      .prompt = "Its new name. Levels are listed, and played in a pack, in the "
                                "order of their names.",
                      .text =
                          entry->is_folder ? text_of(entry->name) : level_file_stem(entry->name),
                      .accept = accept_name});
}

static bool accept_pack(void *context, Text name, Problem *problem) {
    FolderPage *folder = context;
    OwnLevels *own = own_of(context);
    if (!level_filing_move(folder->player, &own->chosen_path, name, problem)) {
        return false;
    }
    own->last_pack = phrase_of("%.*s", TEXT_PRINTF(name));
    if (!level_files_exists(folder->path.text)) {
        show_top(folder);
    }
    session_tell(folder->player->session,
                 name.length > 0
                     ? phrase_of("It is now in the pack %s. On a pack, e shows its levels.",
                                 own->last_pack.text)
                           .text
                     : "It is now in no pack.");
    return true;
}

static void move_row(void *context, int index) {
    FolderPage *folder = context;
    if (folder->listed.entries[index].is_folder) {
        session_tell(folder->player->session, "This is a pack already. e shows its levels.");
        return;
    }
    ask(folder, index,
        (TextRequest){.title = "Move to a pack",
                      .prompt = is_in_pack(folder)
                                    ? "Another pack's name, or nothing to take it out of this one."
                                    : "The pack's name. A new name makes a new pack.",
                      .text = text_of(is_in_pack(folder) ? "" : own_of(folder)->last_pack.text),
                      .accept = accept_pack});
}

static bool ask_to_delete(void *context, int index, Question *question) {
    const LevelEntry *entry = &((FolderPage *)context)->listed.entries[index];
    const Phrase consequence =
        phrase_of("%.*s is deleted for good%s.", EXCERPT_PRINTF(text_of(entry->name)),
                  entry->is_folder ? ", with all that is in it" : "");
    *question = (Question){.title = "Delete it?", .verb = "Delete"};
    text_copy_printable(question->consequence, sizeof question->consequence,
                        text_of(consequence.text));
    return true;
}

static void delete_row(void *context, int index) {
    const FolderPage *folder = context;
    const Path path = folder_page_path(folder, index);
    Problem problem;
    if (!level_filing_delete(folder->player, &path, &problem)) {
        tell(folder, &problem);
    }
}

static void edit_bundled(void *context, const char *name) {
    Player *player = context;
    Problem problem;
    if (!editing_open_bundled(player, name, &problem)) {
        tell(&player->own_levels, &problem);
    }
}

static bool is_always_offered(void *context, int index) {
    (void)context;
    (void)index;
    return true;
}

static const RowAction actions[] = {
    {.key = 'n', .hint = "n new", .is_offered = is_always_offered, .carry_out = make_new},
    {.key = 'e', .hint = "e edit", .carry_out = edit},
    {.key = 'r', .hint = "r rename", .carry_out = rename_row},
    {.key = 'm', .hint = "m move to a pack", .carry_out = move_row},
    {.key = 'x', .hint = "x delete", .ask = ask_to_delete, .carry_out = delete_row},
};

void own_levels_connect(Player *player) {
    FolderPage *folder = &player->own_levels;
    folder_page_init(folder, player, TITLE, &(Path){0}, (Phrase){0});
    show_top(folder);
    folder->page.actions = (RowActions){actions, COUNT_OF(actions)};
    folder->page.go_back = go_back;
    player->backend.level_pages[LEVEL_PAGE_OWN] = &folder->page;
    player->backend.edit_bundled = edit_bundled;
}
