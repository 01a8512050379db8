// The menu of stored runs.
#include "underheel/app/listings.h"
#include "underheel/app/player.h"

static void open_shelf(void *context, int page_number, ShelfPage *page) {
    (void)page_number;
    Player *player = context;
    free(player->run_ids.all);
    player->run_ids = runs_list(&player->store);
    *page = (ShelfPage){.title = "Runs and replays",
                        .empty = "Every run that you play will be here.",
                        .choice = "watch or continue",
                        .row_count = player->run_ids.count,
                        .page_count = 1};
    text_copy_printable(page->heading, sizeof page->heading, text_of(run_heading));
}

static void fill_row(void *context, int index, ShelfRow *row) {
    const Player *player = context;
    Problem problem;
    const StoredRun run = runs_peek(&player->store, player->run_ids.all[index], &problem);
    Buffer text = {0};
    run_add_row(&run, &text);
    text_copy_printable(row->text, sizeof row->text, buffer_text(&text));
    buffer_clear(&text);
    if (run.state == SAVE_GOOD) {
        run_add_gist(&run.header.record, &text);
    } else {
        buffer_format(&text, "Its save cannot be opened: %s", problem.message);
    }
    text_copy_printable(row->detail, sizeof row->detail, buffer_text(&text));
    buffer_free(&text);
}

static void choose(void *context, int index) {
    Player *player = context;
    const int id = player->run_ids.all[index];
    Problem problem;
    const StoredRun run = runs_peek(&player->store, id, &problem);
    if (run.state != SAVE_GOOD || run.header.record.status != STATUS_PLAYING) {
        player_watch_run(player, &player->store, id);
    } else if (!player_resume(player, id, &problem)) {
        session_tell_problem(player->session, &problem);
    }
}

void player_host_runs_shelf(Player *player) {
    player->runs_shelf =
        (Shelf){.context = player, .open = open_shelf, .row = fill_row, .choose = choose};
    player->host.shelves[SHELF_RUNS] = &player->runs_shelf;
}
