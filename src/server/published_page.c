#include "server/published_page.h"

#include <stdlib.h>
#include <string.h>

#include "server/level_times.h"
#include "server/publish.h"
#include "underheel/base/duration.h"

static void keep_text(char destination[LIST_TEXT_SIZE], const char *text) {
    text_copy_printable(destination, LIST_TEXT_SIZE, text_of(text));
}

static const char *root_of(const PublishedPage *page) {
    return page->player->store.root;
}

bool published_page_start(Player *player, const Publication *publication, const Score *rival,
                          Problem *problem) {
    if (publication_is_hidden(player->store.root, publication)) {
        return problem_set(problem, 0, 0, "it is no longer published");
    }
    const RunPlan plan = {.options = {.seed = DEFAULT_SEED, .depth = 1},
                          .seed_chosen = true,
                          .pack = publication_load(player->store.root, publication, problem),
                          .is_challenge = true,
                          .is_from_file = true};
    if (plan.pack == NULL) {
        return false;
    }
    player->chosen_rival = rival != NULL ? *rival : (Score){0};
    session_start(player->session, &plan);
    pack_release(plan.pack);
    return true;
}

static void start_or_tell(Player *player, const Publication *publication, const Score *rival) {
    Problem problem;
    if (!published_page_start(player, publication, rival, &problem)) {
        session_tell(player->session, phrase_of("It cannot be played: %s.", problem.message).text);
    }
}

// A page for each pace, the player's own first.
static void open_times(void *context, int page_number, ListPage *list) {
    PublishedPage *page = context;
    const RunClass run_class =
        (player_pace_class(page->player) + (RunClass)page_number) % CLASS_UNRANKED;
    Problem problem;
    free(page->times.all);
    const bool is_read = level_times_read(&page->player->store, page->chosen_row.fingerprint,
                                          run_class, &page->times, &problem);
    *list =
        (ListPage){.choice = "watch", .row_count = page->times.count, .page_count = CLASS_UNRANKED};
    const Phrase pace = phrase_of(" (%s pace)", run_class_name(run_class));
    keep_text(list->title, phrase_of("Times%s: %s", run_class != CLASS_LIVE ? pace.text : "",
                                     page->chosen_row.name)
                               .text);
    keep_text(list->heading, level_times_heading);
    keep_text(list->empty, is_read ? "Nobody has won it yet." : problem.message);
}

static void describe_time(void *context, int index, SourcedRow *row) {
    const PublishedPage *page = context;
    const LevelRow *level = &page->chosen_row;
    Buffer text = {0};
    level_times_add_row(&page->player->store, &level->medals, index + 1, &page->times.all[index],
                        &text);
    keep_text(row->text, text.bytes);
    buffer_free(&text);
    const Phrase gap = phrase_of(
        "%s behind the leader.",
        duration_gap((page->times.all[index].record.tick - page->times.all->record.tick) * TICK_MS)
            .text);
    keep_text(row->detail,
              phrase_of("By %s. %s", level->author[0] != '\0' ? level->author : "the host",
                        index > 0 ? gap.text : "")
                  .text);
}

static void watch(void *context, int index) {
    const PublishedPage *page = context;
    const Score *score = &page->times.all[index];
    if (score->is_run_gone) {
        session_tell(page->player->session, "That run's replay is no longer kept.");
    } else {
        const Store owner = {.root = root_of(page), .player_folder = score->player_folder.path};
        player_watch_run(page->player, &owner, score->record.id);
    }
}

static void race(void *context, int index) {
    const PublishedPage *page = context;
    if (session_settings(page->player->session)->ghost == GHOST_OFF) {
        session_tell(page->player->session, "Ghosts are off. Go back, and press g.");
    } else {
        start_or_tell(page->player, &page->chosen, &page->times.all[index]);
    }
}

static const RowAction time_actions[] = {
    {.key = 'r', .hint = "r race the ghost", .carry_out = race}};

static void open_page(void *context, LevelListing *listing) {
    PublishedPage *page = context;
    free(page->listed.all);
    page->listed = (Publications){0};
    if (page->is_hosts) {
        published_list_host(root_of(page), &page->listed);
        listing->empty = phrase_of("The host has no levels here now.");
    } else {
        published_list_players(root_of(page), false, &page->listed);
        listing->empty =
            phrase_of("Nobody has published a level yet. Make one under Yours, and press p.");
    }
    listing->count = page->listed.count;
}

static void describe(void *context, int index, LevelRow *row) {
    const PublishedPage *page = context;
    const Publication *publication = &page->listed.all[index];
    Problem problem;
    const bool is_read = publication_describe(root_of(page), publication, row, &problem);
    const char *about = is_read ? row->about.text : problem.message;
    row->about = phrase_of("%s%s%s", publication_reference(root_of(page), publication).text,
                           about[0] != '\0' ? ": " : "", about);
}

static void play(void *context, int index) {
    const PublishedPage *page = context;
    start_or_tell(page->player, &page->listed.all[index], NULL);
}

static void show_times(void *context, int index) {
    PublishedPage *page = context;
    Problem problem;
    page->chosen = page->listed.all[index];
    if (publication_describe(root_of(page), &page->chosen, &page->chosen_row, &problem)) {
        session_open_list(page->player->session, &page->times_source);
    } else {
        session_tell_problem(page->player->session, &problem);
    }
}

static bool is_players_own(void *context, int index) {
    const PublishedPage *page = context;
    return index != NO_ROW &&
           strcmp(page->listed.all[index].owner, page->player->store.player_folder) == 0;
}

static bool ask_to_withdraw(void *context, int index, Question *question) {
    PublishedPage *page = context;
    page->chosen = page->listed.all[index];
    *question = (Question){.title = "Withdraw it?", .verb = "Withdraw"};
    keep_text(
        question->consequence,
        phrase_of("Nobody can start %s again. Any copy under Yours stays.", page->chosen.slug.text)
            .text);
    return true;
}

static void withdraw(void *context, int index) {
    (void)index;
    const PublishedPage *page = context;
    Phrase outcome;
    Problem problem;
    if (publish_withdraw(&page->player->store, &page->chosen, &outcome, &problem)) {
        session_tell(page->player->session, outcome.text);
    } else {
        session_tell_problem(page->player->session, &problem);
    }
}

static const RowAction actions[] = {
    {.key = 't', .hint = "t times", .carry_out = show_times},
    {.key = 'x',
     .hint = "x withdraw",
     .is_offered = is_players_own,
     .ask = ask_to_withdraw,
     .carry_out = withdraw},
};

void published_page_init(PublishedPage *page, Player *player, bool is_hosts) {
    *page = (PublishedPage){.page = {.context = page,
                                     .title = is_hosts ? "The host's" : "Published",
                                     .open = open_page,
                                     .describe = describe,
                                     .play = play,
                                     .actions = {actions, COUNT_OF(actions)}},
                            .player = player,
                            .is_hosts = is_hosts,
                            .times_source = {.context = page,
                                             .open = open_times,
                                             .row = describe_time,
                                             .choose = watch,
                                             .actions = {time_actions, COUNT_OF(time_actions)}}};
}

void published_page_free(PublishedPage *page) {
    free(page->listed.all);
    free(page->times.all);
}
