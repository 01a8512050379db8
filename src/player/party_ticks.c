#include "player/party_ticks.h"

#include "underheel/io/clock.h"

static bool is_running(const Player *player) {
    return player->party_play.party != NULL && !player->party_play.has_ended;
}

static bool is_present(const Player *player) {
    return is_running(player) && session_attendance(player->session) != ATTENDANCE_ABSENT;
}

static void leave_diverged_run(Player *player) {
    player_leave_run(player);
    session_show_title(player->session);
    session_tell(player->session, "The party's run plays out differently in this release.");
}

// Takes every tick that is decided.
static void follow(Player *player, int64_t now_ms) {
    PartyPlay *play = &player->party_play;
    for (LockstepNext next = LOCKSTEP_TICK; next == LOCKSTEP_TICK && is_running(player);) {
        Commands commands;
        next = lockstep_next(play->lockstep, session_world(player->session), now_ms, &commands);
        if (next == LOCKSTEP_TICK) {
            session_follow(player->session, commands);
        } else if (next == LOCKSTEP_DIVERGED) {
            leave_diverged_run(player);
        }
        play->has_changed |= next != LOCKSTEP_CAUGHT_UP;
    }
}

// Returns when this member is to decide the tick.
static int64_t offer(Player *player, int64_t now_ms) {
    if (!is_running(player)) {
        return CLOCK_NEVER;
    }
    Session *session = player->session;
    Lockstep *lockstep = player->party_play.lockstep;
    lockstep_offer(lockstep, (Offer){.tick = session_world(session)->run.tick,
                                     .attendance = session_attendance(session),
                                     .command = session_next_command(session)});
    return lockstep_deadline_ms(lockstep, now_ms);
}

static void decide(Player *player, int64_t now_ms) {
    PartyPlay *play = &player->party_play;
    Problem problem;
    if (!lockstep_decide(play->lockstep, session_world(player->session), now_ms, &problem)) {
        session_tell(player->session, phrase_of("The party waits: %s.", problem.message).text);
        play->has_changed = true;
    }
}

bool party_ticks_keep_up(Player *player, int64_t *deadline_ms) {
    const int64_t now_ms = clock_now_ms();
    if (is_present(player)) {
        follow(player, now_ms);
    }
    *deadline_ms = offer(player, now_ms);
    if (*deadline_ms <= now_ms) {
        decide(player, now_ms);
        follow(player, now_ms);
        *deadline_ms = offer(player, now_ms);
    }
    const bool has_changed = player->party_play.has_changed;
    player->party_play.has_changed = false;
    return has_changed;
}

void party_ticks_input(Player *player, Input input, int64_t now_ms) {
    if (is_present(player)) {
        follow(player, now_ms);
    }
    session_input(player->session, input, now_ms);
    if (is_present(player) && input.kind != INPUT_REPEAT) {
        lockstep_hurry(player->party_play.lockstep);
    }
}

int party_ticks_fd(const Player *player) {
    return is_running(player) ? lockstep_fd(player->party_play.lockstep) : -1;
}

void party_ticks_wake(Player *player) {
    lockstep_take_wake(player->party_play.lockstep);
    follow(player, clock_now_ms());
}
