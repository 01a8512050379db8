// The player's levels folder, as a page of the Levels screen.
#include "player/backend_parts.h"

// A guest cannot reach the server's files, so their path would only mislead.
static Phrase describe_empty(const Player *player, const Path *folder) {
    if (store_is_guests(&player->store)) {
        return phrase_of("You have no levels of your own yet.");
    }
    char shown[PHRASE_SIZE];
    text_copy_printable(shown, sizeof shown, text_of(folder->text));
    return phrase_of("You have no levels of your own yet. Each file in this folder will "
                     "show here as a level, and each sub-folder as a pack:\n\n%s",
                     shown);
}

void own_levels_connect(Player *player) {
    const Path folder = store_levels_folder(&player->store);
    folder_page_init(&player->own_levels, player, "Yours", &folder,
                     describe_empty(player, &folder));
    player->backend.level_pages[LEVEL_PAGE_OWN] = &player->own_levels.page;
}
