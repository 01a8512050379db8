// A guest's connection: its slot, the player's name, and what ends it.
#include "underheel/server/guest.h"

#include <stdio.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "server/names.h"
#include "underheel/io/clock.h"
#include "underheel/player/editing.h"
#include "underheel/server/server_log.h"

// Blocked from the start, since a connection may be replaced as soon as it has its slot.
static int open_signals(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, CONNECTION_REPLACED_SIGNAL);
    sigaddset(&signals, DISMISSAL_SIGNAL);
    sigaddset(&signals, SIGALRM);
    sigaddset(&signals, SIGCHLD);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    return signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC);
}

static void check_idleness(Guest *guest) {
    const int64_t idle_seconds = (clock_now_ms() - guest->active_ms) / MS_PER_SECOND;
    const int seconds_left = guest->caps.of[CAP_IDLE_SECONDS] - (int)idle_seconds;
    if (seconds_left <= 0) {
        guest->disconnect_reason = DISCONNECT_IDLE;
    } else {
        alarm((unsigned)seconds_left);
    }
}

static void take_signal(Guest *guest) {
    struct signalfd_siginfo signal = {0};
    if (read(guest->signals, &signal, sizeof signal) != sizeof signal) {
        return;
    }
    if (signal.ssi_signo == SIGALRM) {
        check_idleness(guest);
        return;
    }
    if (signal.ssi_signo == SIGCHLD) {
        sharing_check_publishing(guest->sharing);
        return;
    }
    // Before the terminal is closed, which on a dead link takes a while.
    guest->disconnect_reason =
        signal.ssi_signo == CONNECTION_REPLACED_SIGNAL ? DISCONNECT_REPLACED : DISCONNECT_DISMISSED;
    guest->dismissal = signal.ssi_int;
    guest_interrupt_run(guest);
    sharing_stop_publishing(guest->sharing);
    session_show_title(guest->player.session); // That closes any editor, and frees its level.
    slot_release(&guest->slot);
}

static void take_input(void *context, Input input, int64_t now_ms) {
    Guest *guest = context;
    guest->active_ms = now_ms;
    guest->player_client.input(context, input, now_ms);
    guest_check_disk(guest);
}

static void update(void *context) {
    Guest *guest = context;
    guest->player_client.update(context);
    guest_check_disk(guest);
}

static bool keep_up(void *context, int64_t *deadline_ms) {
    Guest *guest = context;
    guest_check_disk(guest);
    return guest->player_client.keep_up(context, deadline_ms);
}

static void draw(void *context, Canvas *canvas) {
    Guest *guest = context;
    guest->player_client.draw(context, canvas);
    news_mark_told(&guest->player.store, &guest->news, guest->unmarked_news_count);
    guest->unmarked_news_count = 0;
}

static bool is_done(void *context) {
    const Guest *guest = context;
    return guest->disconnect_reason != DISCONNECT_NONE || guest->player_client.is_done(context);
}

// Watchers hear of a tick here, once the player's own frame has gone.
static int extra_fds(void *context, int descriptors[LIVE_EXTRA_FDS_MAX]) {
    Guest *guest = context;
    broadcast_flush(&guest->broadcast, session_world(guest->player.session));
    guest_show_run(guest);
    int count = guest->player_client.extra_fds(context, descriptors);
    descriptors[count++] = guest->signals;
    descriptors[count++] = guest->broadcast.listener;
    return count;
}

static void readable(void *context, int descriptor) {
    Guest *guest = context;
    if (descriptor == guest->signals) {
        take_signal(guest);
    } else if (descriptor == guest->broadcast.listener) {
        broadcast_accept(&guest->broadcast, session_world(guest->player.session));
    } else {
        // Watching a game that moves is not idling.
        guest->active_ms =
            descriptor != guest->player.wake.read_fd ? clock_now_ms() : guest->active_ms;
        guest->player_client.readable(context, descriptor);
    }
}

static bool start_or_rejoin(Guest *guest, Problem *problem) {
    if (guest->edited_name != NULL) {
        return editing_open_own_named(&guest->player, text_of(guest->edited_name), problem);
    }
    if (sharing_is_requested(guest->sharing)) {
        return sharing_start_requested(guest->sharing, problem);
    }
    if (guest->player.request.skips_title) {
        return player_start(&guest->player, problem);
    }
    guest_rejoin_run(guest);
    if (guest->player.autosave == NULL) {
        editing_resume(&guest->player);
    }
    return true;
}

static void greet(Guest *guest) {
    news_gather(&guest->player.store, &guest->news);
    guest->unmarked_news_count = session_greet(guest->player.session, &guest->news.bulletin);
}

static bool accept_name(void *context, Text text, Problem *problem) {
    Guest *guest = context;
    Player *player = &guest->player;
    if (!name_claim(&player->store, text, player->settings.name, problem)) {
        return false;
    }
    server_log_player(&player->store, "has picked that name");
    session_set_settings(player->session, &player->settings);
    if (!start_or_rejoin(guest, problem)) {
        session_tell_problem(player->session, problem);
    }
    greet(guest);
    return true;
}

static bool open_player(Guest *guest, Problem *problem) {
    Player *player = &guest->player;
    const bool has_name = name_load(&player->store, player->request.settings.name);
    player->backend.name_is_fixed = true;
    guest_add_run_hooks(guest);
    guest_add_games_list(guest);
    guest->sharing = sharing_create(player, &guest->caps);
    player_open(player);
    sharing_add_publish_key(guest->sharing);
    if (!has_name) {
        session_ask(player->session, "Welcome to Underheel",
                    "Pick the name that others will see. It stays with your key.", accept_name);
        return true;
    }
    if (!start_or_rejoin(guest, problem)) {
        return false;
    }
    greet(guest);
    return true;
}

static LiveEnd play(Guest *guest, Problem *problem) {
    guest->player_client = player_client(&guest->player);
    LiveClient client = guest->player_client;
    client.input = take_input;
    client.update = update;
    client.draw = draw;
    client.keep_up = keep_up;
    client.is_done = is_done;
    client.extra_fds = extra_fds;
    client.readable = readable;
    guest->active_ms = clock_now_ms();
    check_idleness(guest);
    const LiveEnd end = live_run(&client, problem);
    const bool chose_to_leave = guest->disconnect_reason == DISCONNECT_NONE &&
                                (end == LIVE_END_DONE || end == LIVE_END_INTERRUPTED);
    if (!chose_to_leave) {
        guest_interrupt_run(guest);
    }
    return end;
}

static void print_goodbye(const Guest *guest, LiveEnd end) {
    if (guest->disconnect_reason == DISCONNECT_REPLACED) {
        puts("You connected again from another terminal, which has taken over.");
    } else if (guest->disconnect_reason == DISCONNECT_IDLE) {
        puts("You were idle for too long. Connect again to go on from where you were.");
    } else if (guest->disconnect_reason == DISCONNECT_DISMISSED) {
        printf("%s %s.\n",
               guest->dismissal == DISMISSAL_REMOVED ? "Goodbye:" : "Your runs are saved, but",
               dismissal_message(guest->dismissal));
    } else if (end == LIVE_END_SIGNALLED) {
        puts("The server is stopping. When it is back, you will go on from where you were.");
    }
}

ExitStatus guest_play(const Store *store, const Caps *caps, Login *login) {
    Guest guest = {.player.store = *store,
                   .caps = *caps,
                   .slot = slot_for(login, true),
                   .signals = open_signals()};
    Player *player = &guest.player;
    Problem problem;
    player_load_settings(player, store_path(store, "config.ini"));
    player->request.may_join = true;
    player->request.may_be_weekly = true;
    if (!login_take_edited_name(login, &guest.edited_name, &problem) ||
        !login_parse_run_request(login, &player->request, &problem) ||
        !slot_acquire(&guest.slot, store->root, caps, &problem)) {
        buffer_free(&player->config_problems.all);
        return report_problem(&problem);
    }
    server_log_player(store, "has connected");
    const LiveEnd end =
        open_player(&guest, &problem) ? play(&guest, &problem) : LIVE_END_NO_TERMINAL;
    player_close(player);
    sharing_free(guest.sharing);
    server_log_player(store, "has left");
    slot_release(&guest.slot);
    free(guest.games.all);
    print_goodbye(&guest, end);
    return end == LIVE_END_NO_TERMINAL ? report_problem(&problem) : EXIT_STATUS_FINE;
}
