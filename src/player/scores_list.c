// The menu of score tables.
#include <unistd.h>

#include "player/backend_parts.h"
#include "underheel/player/listings.h"

enum { MOST_ROWS = 100 };

static ScoreLayout layout_of(const Player *player) {
    return (ScoreLayout){.table = player->score_query.table,
                         .mode = player->score_query.mode,
                         .seed_columns = SHORT_SEED_COLUMNS,
                         .party_columns =
                             player->score_query.party_size > 0 ? SHORT_PARTY_COLUMNS : 0};
}

static void open_source(void *context, int page_number, ListPage *page) {
    Player *player = context;
    open_days_renew(&player->open_days);
    ScorePages pages;
    Problem problem;
    ScoreQuery query = {0};
    free(player->scores.all);
    player->scores = (Scores){0};
    *page = (ListPage){.empty = "Nobody yet.", .choice = "watch", .page_count = 1};
    if (score_listings_read(&player->store, player->open_days.today, MOST_ROWS, &pages, &problem)) {
        ScorePage *chosen = &pages.all[int_min(page_number, pages.count - 1)];
        query = chosen->query;
        player->scores = chosen->scores;
        chosen->scores = (Scores){0};
        page->page_count = pages.count;
    } else {
        text_copy_printable(page->empty, sizeof page->empty, text_of(problem.message));
    }
    score_pages_free(&pages);
    scores_find_runs(&player->store, &player->scores);
    player->score_query = query;
    page->row_count = player->scores.count;

    Buffer text = {0};
    score_add_title(&query, &text);
    text_copy_printable(page->title, sizeof page->title, buffer_text(&text));
    buffer_clear(&text);
    score_add_heading(layout_of(player), &text);
    text_copy_printable(page->heading, sizeof page->heading, buffer_text(&text));
    buffer_free(&text);
}

static void fill_row(void *context, int index, SourcedRow *row) {
    Player *player = context;
    const Score *score = &player->scores.all[index];
    const Store owner = {.root = player->store.root, .player_folder = score->player_folder.path};
    const bool hides_seed = seed_is_secret(&player->open_days, &owner, &score->record);
    Buffer text = {0};
    score_add_row(layout_of(player), index + 1, score, hides_seed, &text);
    text_copy_printable(row->text, sizeof row->text, buffer_text(&text));
    buffer_clear(&text);
    run_add_summary(&score->record, hides_seed, &text);
    text_copy_printable(row->detail, sizeof row->detail, buffer_text(&text));
    buffer_free(&text);
}

static void choose(void *context, int index) {
    Player *player = context;
    const Score *score = &player->scores.all[index];
    const Store owner = {.root = player->store.root, .player_folder = score->player_folder.path};
    const Path folder = store_run_folder(&owner, score->record.id);
    Problem problem;
    if (score->is_run_gone || access(folder.text, F_OK) != 0) {
        session_tell(player->session, "That run's replay is no longer kept.");
    } else if (player_may_see(player, score->record.seed, &problem)) {
        player_watch_run(player, &owner, score->record.id);
    } else {
        session_tell_problem(player->session, &problem);
    }
}

void scores_list_connect(Player *player) {
    player->scores_source =
        (ListSource){.context = player, .open = open_source, .row = fill_row, .choose = choose};
    player->backend.sources[SOURCE_SCORES] = &player->scores_source;
}
