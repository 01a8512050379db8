// The levels and packs that a server's players can all play. Each is one file: a line of JSON that
// sums it up, and then its text. A player's are in their own folder, so they follow a rename or a
// move, count towards their cap, and go when they are removed.
#pragma once

#include <time.h>

#include "underheel/store/player_folders.h"
#include "underheel/ui/level_page.h"

// The owner of the host's own levels, which `serve` writes at each start.
#define PUBLISHED_HOST_FOLDER "server"

// What a name is known by in paths and commands: "The Ledge!" gives "the-ledge". It has only
// letters, digits and hyphens, and is empty if the name has none of the first two.
typedef struct {
    char text[LEVEL_NAME_SIZE];
} Slug;

typedef struct {
    char owner[PLAYER_FOLDER_SIZE]; // As Store.player_folder.
    Slug slug;
    struct timespec published_at; // Set only in a list.
} Publication;

typedef struct {
    Publication *all; // Release it with free().
    int count;
} Publications;

Slug slug_of(Text name);
Publication publication_of(const char *owner, Text name);
Path published_folder(const char *root, const char *owner);

// Each adds to the list, and opens no publication. The host's are in name order, and players' are
// newest first.
void published_list_host(const char *root, Publications *list);
void published_list_player(const Store *player, Publications *list);
void published_list_players(const char *root, bool with_banned, Publications *list);

// "ann/the-ledge", or just the name of one of the host's or else of the viewer's own. Only the host
// finds a banned player's.
bool published_find(const Store *viewer, const char *reference, Publication *found,
                    Problem *problem);
Phrase publication_reference(const char *root, const Publication *publication);
bool publication_is_hosts(const Publication *publication);
// Whether its owner is banned.
bool publication_is_hidden(const char *root, const Publication *publication);

// A player's has as its author the name that they have now. Neither problem names a file.
// The first costs the same however large the levels are. The second gives NULL on failure.
bool publication_describe(const char *root, const Publication *publication, LevelRow *row,
                          Problem *problem);
Pack *publication_load(const char *root, const Publication *publication, Problem *problem);

// Adds the file's contents, which have no comment and no solution.
void publication_encode(const Pack *pack, Buffer *contents);
// One process at a time for each owner. Readers see the old contents or the new.
bool publication_write(const char *root, const Publication *publication, Text contents,
                       Problem *problem);
bool publication_remove(const char *root, const Publication *publication, Problem *problem);
// 0 if there is none.
int64_t publication_bytes(const char *root, const Publication *publication);
