// A player as a client of the live loop: their session, or an overlay in front of it.
#include "player/current_run.h"
#include "player/leaving.h"
#include "player/party_lobby.h"
#include "player/party_ticks.h"
#include "player/unsaved_runs.h"

static const LiveClient *overlay_of(const Player *player) {
    return player->overlay.client.context != NULL ? &player->overlay.client : NULL;
}

static int update_ms(void *context) {
    const Player *player = context;
    const LiveClient *overlay = overlay_of(player);
    return overlay != NULL ? overlay->update_ms(overlay->context)
                           : session_update_ms(player->session);
}

static void update(void *context) {
    const Player *player = context;
    const LiveClient *overlay = overlay_of(player);
    if (overlay != NULL) {
        overlay->update(overlay->context);
    } else {
        session_update(player->session);
    }
}

static bool keep_up(void *context, int64_t *deadline_ms) {
    return party_ticks_keep_up(context, deadline_ms);
}

static void take_input(void *context, Input input, int64_t now_ms) {
    Player *player = context;
    const LiveClient *overlay = overlay_of(player);
    if (overlay == NULL) {
        party_ticks_input(player, input, now_ms);
        if (session_has_quit(player->session)) {
            current_run_drop_if_unplayed(player);
            leaving_begin(player);
        }
        return;
    }
    overlay->input(overlay->context, input, now_ms);
    if (overlay->is_done(overlay->context)) {
        player_set_overlay(player, (Overlay){0});
    }
}

static void draw(void *context, Canvas *canvas) {
    const Player *player = context;
    const LiveClient *overlay = overlay_of(player);
    if (overlay != NULL) {
        overlay->draw(overlay->context, canvas);
    } else {
        session_draw(player->session, canvas);
    }
}

static bool is_done(void *context) {
    const Player *player = context;
    return player->waits_to_leave ? !unsaved_runs_are_at_risk(player)
                                  : session_has_quit(player->session);
}

static bool may_interrupt(void *context) {
    Player *player = context;
    return player->waits_to_leave || leaving_begin(player);
}

static void set_capabilities(void *context, Capabilities capabilities) {
    Player *player = context;
    player->capabilities = capabilities;
    session_set_capabilities(player->session, capabilities);
}

// The process may be about to stop, and a stopped process cannot hand its run over.
static void pause_play(void *context, const char *reason) {
    const Player *player = context;
    session_pause(player->session, reason);
    if (player->autosave != NULL) {
        autosave_flush(player->autosave);
    }
}

static int extra_fds(void *context, int descriptors[LIVE_EXTRA_FDS_MAX]) {
    const Player *player = context;
    const LiveClient *overlay = overlay_of(player);
    const int count = overlay != NULL && overlay->extra_fds != NULL
                          ? overlay->extra_fds(overlay->context, descriptors)
                          : 0;
    descriptors[count] = player->wake.read_fd;
    descriptors[count + 1] =
        player->lobbies.news_fd >= 0 ? player->lobbies.news_fd : party_ticks_fd(player);
    return count + 2;
}

static void readable(void *context, int descriptor) {
    Player *player = context;
    const LiveClient *overlay = overlay_of(player);
    if (descriptor == player->wake.read_fd) {
        current_run_check_autosave(player);
    } else if (descriptor == player->lobbies.news_fd) {
        party_lobby_take_news(player);
    } else if (descriptor == party_ticks_fd(player)) {
        party_ticks_wake(player);
    } else if (overlay != NULL && overlay->readable != NULL) {
        overlay->readable(overlay->context, descriptor);
    }
}

LiveClient player_client(Player *player) {
    return (LiveClient){
        .context = player,
        .update_ms = update_ms,
        .update = update,
        .input = take_input,
        .draw = draw,
        .is_done = is_done,
        .set_capabilities = set_capabilities,
        .pause = pause_play,
        .keep_up = keep_up,
        .may_interrupt = may_interrupt,
        .extra_fds = extra_fds,
        .readable = readable,
    };
}
