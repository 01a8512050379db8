#include "player/party_lobby.h"

#include <stdlib.h>
#include <string.h>

#include "player/backend_parts.h"
#include "player/party_entry.h"
#include "player/ranking.h"
#include "player/starting.h"
#include "underheel/io/system.h"
#include "underheel/party/lobby.h"
#include "underheel/party/lobby_news.h"
#include "underheel/store/secret_seeds.h"

// Each lost race means that another process has got further, so a few tries are plenty.
enum { MOST_TRIES = 8 };

static bool listen_for_news(Player *player, Problem *problem) {
    PlayerLobbies *lobbies = &player->lobbies;
    if (lobbies->news_fd < 0) {
        lobbies->news_fd = lobby_news_open(player->store.root, problem);
    }
    return lobbies->news_fd >= 0;
}

static void stop_listening_if_done(Player *player) {
    PlayerLobbies *lobbies = &player->lobbies;
    if (lobbies->news_fd >= 0 && !lobbies->is_browsing && lobbies->joined == NULL) {
        lobby_news_close(player->store.root, lobbies->news_fd);
        lobbies->news_fd = -1;
    }
}

static void list_open_parties(Player *player) {
    free(player->lobbies.open.all);
    player->lobbies.open = lobbies_list(player->store.root);
}

static const Lobbies *browse_parties(void *context) {
    Player *player = context;
    Problem problem;
    player->lobbies.is_browsing = true;
    if (!listen_for_news(player, &problem)) {
        session_tell_problem(player->session, &problem);
    }
    list_open_parties(player);
    return &player->lobbies.open;
}

static void stop_browsing(void *context) {
    Player *player = context;
    player->lobbies.is_browsing = false;
    free(player->lobbies.open.all);
    player->lobbies.open = (Lobbies){0};
    stop_listening_if_done(player);
}

void player_leave_lobby(Player *player) {
    if (player->lobbies.joined != NULL) {
        lobby_leave(player->lobbies.joined);
        player->lobbies.joined = NULL;
    }
    stop_listening_if_done(player);
}

static void leave_lobby(void *context) {
    player_leave_lobby(context);
}

// Goes into the run if it has started.
static bool review_lobby(Player *player, Problem *problem) {
    Party *party = player->lobbies.joined;
    lobby_review(party);
    player->lobbies.shown = lobby_describe(party);
    if (party->state.phase != PARTY_STARTED) {
        return true;
    }
    player->lobbies.joined = NULL;
    return party_entry_start(player, party, problem);
}

void party_lobby_take_news(Player *player) {
    Problem problem;
    lobby_news_take(player->lobbies.news_fd);
    if (player->lobbies.joined == NULL) {
        list_open_parties(player);
    } else if (!review_lobby(player, &problem)) {
        session_show_title(player->session);
        session_tell_problem(player->session, &problem);
    }
}

static PartyTerms terms_of(const Player *player, const PartyRequest *request) {
    const RunPlan *plan = &request->plan;
    PartyTerms terms = {.word = request->word,
                        .is_private = request->is_private,
                        .options = plan->options,
                        .seed_chosen = plan->seed_chosen,
                        .rules = RULES_NUMBER};
    if (terms.word.text[0] == '\0') {
        terms.word = party_word_make(system_random());
    }
    if (plan->pack != NULL) {
        text_copy_printable(terms.level, sizeof terms.level,
                            text_of(starting_level_name(plan->pack)));
    } else if (!plan->seed_chosen) {
        terms.options.seed = starting_fresh_seed(player);
    }
    return terms;
}

// Whatever the request leaves at its default is for the party to say.
static bool asks_for_other_run(const PartyTerms *asked, const PartyTerms *terms) {
    const RunOptions *a = &asked->options;
    const RunOptions *b = &terms->options;
    return (asked->seed_chosen && (!terms->seed_chosen || a->seed != b->seed)) ||
           (a->depth != 1 && a->depth != b->depth) || (a->path != 0 && a->path != b->path) ||
           (a->mode != MODE_DUNGEON && a->mode != b->mode) ||
           (a->difficulty != 0 && a->difficulty != b->difficulty) ||
           (a->no_monsters && !b->no_monsters) ||
           (asked->level[0] != '\0' && strcmp(asked->level, terms->level) != 0);
}

static bool check_terms(const PartyTerms *asked, const PartyTerms *terms, Problem *problem) {
    const char *word = terms->word.text;
    const int size = party_terms_size(asked);
    if (size >= PARTY_FEWEST_MEMBERS && size != party_terms_size(terms)) {
        return problem_set(problem, 0, 0, "the party '%s' is for %d players, not %d", word,
                           party_terms_size(terms), size);
    }
    return !asks_for_other_run(asked, terms) ||
           problem_set(
               problem, 0, 0,
               "the party '%s' plays another run than that; to join it, give only --join %s", word,
               word);
}

// Sets the member's `may_rank`.
static bool admit(Player *player, const PartyTerms *terms, Member *member, Problem *problem) {
    if (terms->rules != RULES_NUMBER) {
        return problem_set(problem, 0, 0, "the party '%s' plays another release", terms->word.text);
    }
    RunPlan plan = {
        .options = terms->options, .seed_chosen = terms->seed_chosen, .is_shared = true};
    plan.options.hero = member->hero;
    const bool is_level = terms->level[0] != '\0';
    Phrase locked = {""};
    if (!starting_find_locked(player, &plan, &locked, problem)) {
        return false;
    }
    member->may_rank = !is_level && ranking_admits(&plan) && locked.text[0] == '\0';
    return starting_is_allowed(player, &plan, is_level, problem);
}

static Seating make_party(Player *player, const PartyTerms *asked, const Pack *pack, Member *member,
                          Problem *problem) {
    if (party_terms_size(asked) < PARTY_FEWEST_MEMBERS) {
        problem_set(problem, 0, 0, "no party has the word '%s'", asked->word.text);
        return SEATING_FAILED;
    }
    return admit(player, asked, member, problem)
               ? lobby_create(player->store.root, asked, pack, member, &player->lobbies.joined,
                              problem)
               : SEATING_FAILED;
}

// It takes the party.
static Seating enter_party(Player *player, Party *party, const PartyTerms *asked, Member *member,
                           Problem *problem) {
    const PartyState *state = &party->state;
    const bool is_suitable = check_terms(asked, &state->terms, problem);
    if (is_suitable && state->phase == PARTY_STARTED) {
        return party_entry_return(player, party, member, problem) ? SEATING_DONE : SEATING_FAILED;
    }
    const Seating seating = is_suitable && admit(player, &state->terms, member, problem)
                                ? lobby_take_seat(party, member, problem)
                                : SEATING_FAILED;
    if (seating == SEATING_DONE) {
        player->lobbies.joined = party;
    } else {
        party_close(party);
    }
    return seating;
}

static Seating try_to_join(Player *player, const PartyRequest *request, Problem *problem) {
    const PartyTerms asked = terms_of(player, request);
    const bool has_word = request->word.text[0] != '\0';
    Member member = {.hero = request->plan.options.hero};
    text_copy_printable(member.name, sizeof member.name, text_of(starting_player_name(player)));
    text_copy_printable(member.player_folder, sizeof member.player_folder,
                        text_of(player->store.player_folder));
    Party *party = has_word ? lobby_find(player->store.root, &asked.word) : NULL;
    const Seating seating = party != NULL
                                ? enter_party(player, party, &asked, &member, problem)
                                : make_party(player, &asked, request->plan.pack, &member, problem);
    if (seating == SEATING_FULL || seating == SEATING_RACED) {
        problem_set(problem, 0, 0, "the party '%s' is full", asked.word.text);
    }
    return seating;
}

bool party_lobby_join(Player *player, const PartyRequest *request, Problem *problem) {
    player_leave_run(player);
    // First, so that no news can be missed.
    Seating seating = listen_for_news(player, problem) ? SEATING_RACED : SEATING_FAILED;
    for (int i = 0; i < MOST_TRIES && seating == SEATING_RACED; i++) {
        seating = try_to_join(player, request, problem);
    }
    bool has_joined = seating == SEATING_DONE;
    if (player->lobbies.joined != NULL) {
        lobby_news_send(player->store.root);
        has_joined = review_lobby(player, problem);
    }
    if (player->lobbies.joined != NULL) {
        session_show_lobby(player->session, &player->lobbies.shown);
    }
    stop_listening_if_done(player);
    return has_joined;
}

static bool join_party(void *context, const PartyRequest *request, Problem *problem) {
    return party_lobby_join(context, request, problem);
}

static bool gather_party_again(void *context, const RunPlan *plan, Problem *problem) {
    Player *player = context;
    const Party *party = player->party_play.party;
    PartyRequest request = {.word = party->state.terms.word,
                            .is_private = party->state.terms.is_private,
                            .plan = *plan};
    request.plan.seed_chosen = party->state.terms.seed_chosen;
    request.plan.options.hero = run_hero_kind(&plan->options, plan->hero_index);
    return party_lobby_join(player, &request, problem);
}

void party_lobby_connect(Player *player) {
    Backend *backend = &player->backend;
    player->lobbies.news_fd = -1;
    backend->browse_parties = browse_parties;
    backend->stop_browsing = stop_browsing;
    backend->join_party = join_party;
    backend->leave_lobby = leave_lobby;
    backend->gather_party_again = gather_party_again;
}
