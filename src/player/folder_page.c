#include "underheel/player/folder_page.h"

#include <string.h>
#include <unistd.h>

#include "underheel/import/pack_source.h"
#include "underheel/player/player.h"

enum { MOST_ROWS = 20000 };

Path folder_page_path(const FolderPage *folder, int index) {
    return path_of("%s/%s", folder->path.text, folder->listed.entries[index].name);
}

// It names a file from the folder on, which leaves room for the cause and hides a server's paths.
static Phrase describe_problem(const FolderPage *folder, Problem problem) {
    const Problem original = problem;
    problem_in_file(&problem, folder->path.text);
    const size_t length = strlen(problem.file);
    const bool is_inside = strncmp(original.file, problem.file, length) == 0;
    const char *name = is_inside ? original.file + length : original.file;
    problem_in_file(&problem, name + strspn(name, "/"));
    char text[PROBLEM_TEXT_SIZE];
    problem_describe(&problem, text);
    return phrase_copy(text);
}

static void select_path(FolderPage *folder, LevelListing *listing) {
    for (int i = 0; i < folder->listed.count && folder->path_to_select.text[0] != '\0'; i++) {
        if (strcmp(folder_page_path(folder, i).text, folder->path_to_select.text) == 0) {
            listing->selected = i;
        }
    }
    folder->path_to_select = (Path){0};
}

static void open_folder(void *context, LevelListing *listing) {
    FolderPage *folder = context;
    const FolderQuery query = {
        .source.name = folder->path.text, .most_entries = MOST_ROWS, .takes_folders = true};
    Problem problem;
    level_folder_free(&folder->listed);
    listing->empty = folder->empty;
    if (access(folder->path.text, F_OK) == 0 &&
        !level_folder_list(&query, &folder->listed, &problem)) {
        listing->empty = phrase_of("The levels folder: %s.", problem.message);
    }
    listing->count = folder->listed.count;
    select_path(folder, listing);
}

static void describe(void *context, int index, LevelRow *row) {
    const FolderPage *folder = context;
    const LevelEntry *entry = &folder->listed.entries[index];
    char name[LEVEL_NAME_SIZE];
    text_copy_printable(name, sizeof name, text_of(entry->name));
    Problem problem;
    const Pack *pack = pack_source_load_listed(folder_page_path(folder, index).text, &problem);
    if (pack == NULL) {
        memcpy(row->name, name, sizeof name);
        row->about = describe_problem(folder, problem);
        return;
    }
    *row = level_row_of(pack);
    row->about = phrase_of("%s%s%s%s", name, entry->is_folder ? "/" : "",
                           row->about.text[0] != '\0' ? ": " : "", row->about.text);
    pack_release(pack);
}

static void play(void *context, int index) {
    const FolderPage *folder = context;
    const Path path = folder_page_path(folder, index);
    Problem problem;
    if (!player_start_listed(folder->player, &path, &problem)) {
        session_tell(folder->player->session, describe_problem(folder, problem).text);
    }
}

void folder_page_init(FolderPage *folder, Player *player, const char *title, const Path *path,
                      Phrase empty) {
    *folder = (FolderPage){.page = {.context = folder,
                                    .title = title,
                                    .open = open_folder,
                                    .describe = describe,
                                    .play = play},
                           .player = player,
                           .path = *path,
                           .empty = empty};
}

void folder_page_free(FolderPage *folder) {
    level_folder_free(&folder->listed);
}
