#include "server/admin_levels.h"

#include <stdlib.h>

#include "server/published_table.h"
#include "underheel/server/host_levels.h"
#include "underheel/server/news.h"
#include "underheel/server/server_log.h"
#include "underheel/store/player_names.h"

bool admin_levels(const AdminRequest *request, Problem *problem) {
    const char *root = request->store.root;
    Publications list = {0};
    PlayerFolder player;
    if (request->words[0] == NULL) {
        host_levels_print_log(root);
        published_list_host(root, &list);
        published_list_players(root, true, &list);
    } else if (name_or_key_find_player(root, text_of(request->words[0]), &player, problem)) {
        published_list_player(&(Store){.root = root, .player_folder = player.path}, &list);
    } else {
        return false;
    }
    published_table_print(root, &list, request->as_json);
    free(list.all);
    return true;
}

bool admin_withdraw(const AdminRequest *request, Problem *problem) {
    const char *root = request->store.root;
    Publication publication;
    if (!published_find(&request->store, request->words[0], &publication, problem) ||
        !publication_remove(root, &publication, problem)) {
        return false;
    }
    const bool is_hosts = publication_is_hosts(&publication);
    if (!is_hosts) {
        news_leave_note(&(Store){.root = root, .player_folder = publication.owner},
                        phrase_of("The host has withdrawn your %s.", publication.slug.text).text);
    }
    const Phrase line =
        phrase_of("%s is withdrawn%s", publication_reference(root, &publication).text,
                  is_hosts ? ", until the server next starts with it in --levels" : "");
    server_log_and_print(root, line.text);
    return true;
}
