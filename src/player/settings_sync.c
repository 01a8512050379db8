#include "player/settings_sync.h"

#include "player/backend_parts.h"
#include "player/ranking.h"

void player_load_settings(Player *player, Path config_path) {
    player->config_path = config_path;
    player->request = run_request_default();
    player->request.settings = config_load(config_path.text, &player->config_problems);
}

RunClass player_pace_class(const Player *player) {
    return ranking_class(session_settings(player->session));
}

void settings_sync_tell_problem(const Player *player) {
    if (player->config_problems.count > 0) {
        session_tell_problem(player->session, &player->config_problems.first);
    }
}

static void keep_settings(void *context, const Settings *settings) {
    Player *player = context;
    Problem problem;
    if (config_update(player->config_path.text, &player->settings, settings, &problem)) {
        player->settings = *settings;
    } else {
        session_tell_problem(player->session, &problem);
    }
}

void settings_sync_connect(Player *player) {
    player->backend.settings_changed = keep_settings;
}
