// A folder as a page of the Levels screen: each file is a level, and each sub-folder a pack.
#pragma once

#include "underheel/import/level_folder.h"
#include "underheel/store/store.h"
#include "underheel/ui/level_page.h"

typedef struct Player Player;

// It is the context of its page, and so of that page's actions. It must not move.
typedef struct {
    LevelPage page;
    Player *player;
    Path path;
    Phrase empty; // What the page says while the folder has no levels.
    LevelFolder listed;
    Path path_to_select; // When the page is next opened, if it is listed there.
} FolderPage;

// The caller may then give the page actions, and puts it among the backend's `level_pages`.
void folder_page_init(FolderPage *folder, Player *player, const char *title, const Path *path,
                      Phrase empty);
void folder_page_free(FolderPage *folder);
// Of a row, as the page was last opened.
Path folder_page_path(const FolderPage *folder, int index);
