// What takes the terminal for a while in place of the session.
#include "underheel/player/player.h"
#include "underheel/player/replay_viewer.h"

void player_set_overlay(Player *player, Overlay overlay) {
    if (player->overlay.client.context != NULL) {
        player->overlay.free(player->overlay.client.context);
    }
    player->overlay = overlay;
    if (overlay.client.set_capabilities != NULL) {
        overlay.client.set_capabilities(overlay.client.context, player->capabilities);
    }
}

void player_watch_run(Player *player, const Store *store, int id) {
    Replay replay = {0};
    Problem problem;
    if (replay_add_run(&replay, store, id, &problem)) {
        player_set_overlay(
            player, (Overlay){viewer_open(replay, session_settings(player->session)), viewer_free});
    } else {
        session_tell_problem(player->session, &problem);
    }
}
