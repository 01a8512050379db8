#include "player/party_entry.h"

#include <stdlib.h>
#include <string.h>

#include "player/current_run.h"
#include "player/party_play.h"
#include "player/resuming.h"
#include "player/starting.h"
#include "underheel/game/run.h"
#include "underheel/party/copies.h"
#include "underheel/party/lobby.h"
#include "underheel/party/seats.h"

static Membership membership_of(const Party *party) {
    Membership membership = {.id = party->id, .size = party->state.size, .seat = party->seat};
    text_copy_printable(membership.names, sizeof membership.names,
                        text_of(party_state_names(&party->state).text));
    return membership;
}

static bool is_ranked(const PartyState *state) {
    bool may_rank = true;
    for (int seat = 0; seat < state->size; seat++) {
        may_rank &= state->members[seat].may_rank;
    }
    return may_rank;
}

static bool start_copy(Player *player, Party *party, const Pack *pack, Problem *problem) {
    const RunPlan plan = {.options = party_state_options(&party->state),
                          .seed_chosen = party->state.terms.seed_chosen,
                          .pack = pack,
                          .is_shared = true,
                          .hero_index = party->seat,
                          .member_names = party_state_names(&party->state)};
    World *world = world_create();
    run_start_pack(world, &plan.options, pack);
    player->record =
        starting_record(player, &plan, is_ranked(&party->state) ? CLASS_LIVE : CLASS_UNRANKED);
    player->record.party = membership_of(party);
    player->autosave =
        autosave_start(&player->store, &player->record, world, pack, player->wake.write_fd);
    const bool is_entered = party_play_enter(player, party, world, problem);
    if (is_entered) {
        session_resume(player->session, world, &(RunHistory){0}, &plan);
        current_run_enter(player);
    } else {
        player_leave_run(player);
    }
    free(world);
    return is_entered;
}

bool party_entry_start(Player *player, Party *party, Problem *problem) {
    const bool has_levels = party->state.terms.level[0] != '\0';
    const Pack *pack = has_levels ? lobby_read_pack(party, problem) : NULL;
    const RunOptions options = party_state_options(&party->state);
    bool is_started = false;
    if (has_levels == (pack != NULL) && run_check_pack(&options, pack, problem)) {
        is_started = start_copy(player, party, pack, problem);
    } else {
        party_close(party);
    }
    pack_release(pack);
    return is_started;
}

// Terminals on one machine have one folder, and differ at most in their names and heroes.
static int likeness(const Member *seated, const Member *member) {
    if (strcmp(seated->player_folder, member->player_folder) != 0) {
        return 0;
    }
    return 1 + 2 * (strcmp(seated->name, member->name) == 0) + (seated->hero == member->hero);
}

static bool is_only_one_named(const PartyState *state, int seat, const char *name) {
    for (int other = 0; other < state->size; other++) {
        if ((strcmp(state->members[other].name, name) == 0) != (other == seat)) {
            return false;
        }
    }
    return true;
}

// A running process that says that it plays never falls this far behind.
static bool is_stopped(const Party *party, int seat) {
    Offer offers[HEROES_MAX] = {0};
    seats_read_offers(party->seats_fd, offers);
    return offers[seat].attendance == ATTENDANCE_PLAYING &&
           party->state.tick - offers[seat].tick >= TICKS_PER_SECOND;
}

// Whether the process that has the seat is this player's own, or is past playing.
static bool may_take_over(const Player *player, const Party *party, int seat,
                          const Member *member) {
    return player_is_hosted(player) || is_only_one_named(&party->state, seat, member->name) ||
           is_stopped(party, seat);
}

static int claim_own_seat(const Player *player, const Party *party, const Member *member) {
    for (int wanted = likeness(member, member); wanted > 0; wanted--) {
        for (int seat = 0; seat < party->state.size; seat++) {
            if (likeness(&party->state.members[seat], member) == wanted &&
                !party->state.has_left[seat] &&
                (seats_lock(party->seats_fd, seat, SEAT_CLAIMED) ||
                 may_take_over(player, party, seat, member))) {
                return seat;
            }
        }
    }
    return NO_SEAT;
}

static void refuse(const PartyState *state, const Member *member, Problem *problem) {
    const char *reason = "is full, and its run has begun";
    for (int seat = 0; seat < state->size; seat++) {
        const Member *seated = &state->members[seat];
        if (state->has_left[seat] && likeness(seated, member) > 0 &&
            strcmp(seated->name, member->name) == 0) {
            reason = "goes on without you, since you left it";
        }
    }
    problem_set(problem, 0, 0, "the party '%s' %s; use another word", state->terms.word.text,
                reason);
}

static bool may_start_late(Player *player, const Party *party, Problem *problem) {
    if (party->state.terms.rules != RULES_NUMBER) {
        return problem_set(problem, 0, 0, "the party '%s' began under another release",
                           party->state.terms.word.text);
    }
    return !player_is_hosted(player) || player->hosting.may_play(player, true, problem);
}

bool party_entry_return(Player *player, Party *party, const Member *member, Problem *problem) {
    party_read(party);
    party->seat = claim_own_seat(player, party, member);
    if (party->seat == NO_SEAT) {
        refuse(&party->state, member, problem);
        party_close(party);
        return false;
    }
    const int id = copies_find(&player->store, party->id, party->seat);
    if (id != 0) {
        return resuming_enter(player, id, party, problem);
    }
    if (!may_start_late(player, party, problem)) {
        party_close(party);
        return false;
    }
    return party_entry_start(player, party, problem);
}
