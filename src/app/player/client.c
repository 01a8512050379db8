// A player as a client of the live loop: their session, or a sideshow in front of it.
#include "underheel/app/player.h"
#include "underheel/app/viewer.h"

static const LiveClient *sideshow_of(const Player *player) {
    return player->sideshow.client.context != NULL ? &player->sideshow.client : NULL;
}

void player_show(Player *player, Sideshow sideshow) {
    if (sideshow_of(player) != NULL) {
        player->sideshow.free(player->sideshow.client.context);
    }
    player->sideshow = sideshow;
    if (sideshow.client.set_abilities != NULL) {
        sideshow.client.set_abilities(sideshow.client.context, player->abilities);
    }
}

void player_watch_run(Player *player, const Store *store, int id) {
    Replay replay = {0};
    Problem problem;
    if (replay_add_run(&replay, store, id, &problem)) {
        player_show(player, (Sideshow){viewer_open(replay, session_settings(player->session)),
                                       viewer_free});
    } else {
        session_tell_problem(player->session, &problem);
    }
}

static int beat_ms(void *context) {
    const Player *player = context;
    const LiveClient *sideshow = sideshow_of(player);
    return sideshow != NULL ? sideshow->beat_ms(sideshow->context)
                            : session_beat_ms(player->session);
}

static void beat(void *context) {
    const Player *player = context;
    const LiveClient *sideshow = sideshow_of(player);
    if (sideshow != NULL) {
        sideshow->beat(sideshow->context);
    } else {
        session_beat(player->session);
    }
}

static void take_input(void *context, Input input, int64_t now_ms) {
    Player *player = context;
    const LiveClient *sideshow = sideshow_of(player);
    if (sideshow == NULL) {
        session_input(player->session, input, now_ms);
        return;
    }
    sideshow->input(sideshow->context, input, now_ms);
    if (sideshow->is_done(sideshow->context)) {
        player_show(player, (Sideshow){0});
    }
}

static void draw(void *context, Canvas *canvas) {
    const Player *player = context;
    const LiveClient *sideshow = sideshow_of(player);
    if (sideshow != NULL) {
        sideshow->draw(sideshow->context, canvas);
    } else {
        session_draw(player->session, canvas);
    }
}

static bool is_done(void *context) {
    return session_has_quit(((const Player *)context)->session);
}

static void set_abilities(void *context, Abilities abilities) {
    Player *player = context;
    player->abilities = abilities;
    session_set_abilities(player->session, abilities);
}

// The process may be about to stop, and a stopped process cannot hand its run over.
static void pause_play(void *context, const char *reason) {
    const Player *player = context;
    session_pause(player->session, reason);
    if (player->scribe != NULL) {
        scribe_flush(player->scribe);
    }
}

static int watches(void *context, int descriptors[LIVE_WATCHES_MAX]) {
    const Player *player = context;
    const LiveClient *sideshow = sideshow_of(player);
    const int count = sideshow != NULL && sideshow->watches != NULL
                          ? sideshow->watches(sideshow->context, descriptors)
                          : 0;
    descriptors[count] = player->bell;
    return count + 1;
}

static void readable(void *context, int descriptor) {
    Player *player = context;
    const LiveClient *sideshow = sideshow_of(player);
    if (descriptor == player->bell) {
        player_hear_news(player);
    } else if (sideshow != NULL && sideshow->readable != NULL) {
        sideshow->readable(sideshow->context, descriptor);
    }
}

LiveClient player_client(Player *player) {
    return (LiveClient){
        .context = player,
        .beat_ms = beat_ms,
        .beat = beat,
        .input = take_input,
        .draw = draw,
        .is_done = is_done,
        .set_abilities = set_abilities,
        .pause = pause_play,
        .watches = watches,
        .readable = readable,
    };
}
