#include "underheel/player/scores_request.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "player/boards.h"
#include "player/run_json.h"
#include "player/score_listing.h"
#include "player/score_tables.h"
#include "underheel/player/run_reference.h"
#include "underheel/store/player_names.h"
#include "underheel/store/seed_secrecy.h"
#include "underheel/view/canvas_text.h"

enum { USUAL_ROWS = 100, MOST_ROWS = 1000000 };

typedef struct {
    const Store *viewer;
    const char *period;
    int most_rows;
    bool as_json;
    OpenDays days;
    Buffer text;
} Printout;

static bool hides_seed(Printout *printout, const Score *score) {
    const Store owner = score_owner(printout->viewer->root, score);
    return seed_is_secret(&printout->days, &owner, &score->record);
}

static void add_json(Printout *printout, const ScorePage *page) {
    const Store *viewer = printout->viewer;
    JsonWriter json = {.output = &printout->text};
    for (int i = 0; i < page->scores.count; i++) {
        const Score *score = &page->scores.all[i];
        const Store owner = score_owner(viewer->root, score);
        const RunOmissions omits = {.seed = hides_seed(printout, score),
                                    .recording = score->is_run_gone || store_is_guests(viewer)};
        const Phrase run = run_reference_of(viewer, score);
        json_begin_object(&json, NULL);
        json_write_string(&json, "table", score_table_name(page->query.table));
        json_write_integer(&json, "rules", score->record.rules);
        json_write_integer(&json, "rank", i + 1);
        json_write_string(&json, "run", run.text[0] != '\0' ? run.text : NULL);
        run_json_write_members(&json, &owner, &(StoredRun){.record = score->record}, omits);
        json_end_object(&json);
        json_end_line(&json);
    }
}

static int seed_columns_for(const Scores *scores) {
    for (int i = 0; i < scores->count; i++) {
        if (strlen(phrase_of("%" PRIu64, scores->all[i].record.seed).text) >= SHORT_SEED_COLUMNS) {
            return LONG_SEED_COLUMNS;
        }
    }
    return SHORT_SEED_COLUMNS;
}

static int party_columns_for(const ScorePage *page) {
    int columns = SHORT_PARTY_COLUMNS;
    for (int i = 0; i < page->scores.count; i++) {
        columns = int_max(columns, text_columns_of(page->scores.all[i].record.party.names) + 1);
    }
    return page->query.party_size > 0 ? columns : 0;
}

static void add_table(Printout *printout, const ScorePage *page) {
    Buffer *text = &printout->text;
    const ScoreLayout layout = {.table = page->query.table,
                                .mode = page->query.mode,
                                .seed_columns = seed_columns_for(&page->scores),
                                .party_columns = party_columns_for(page),
                                .viewer = printout->viewer};
    buffer_add_string(text, text->length > 0 ? "\n" : "");
    score_table_add_title(&page->query, text);
    buffer_add_string(text, "\n");
    score_listing_add_heading(layout, text);
    buffer_add_string(text, "\n");
    for (int i = 0; i < page->scores.count; i++) {
        const Score *score = &page->scores.all[i];
        score_listing_add_row(layout, i + 1, score, hides_seed(printout, score), text);
        buffer_add_string(text, "\n");
    }
}

// Frees the pages.
static void add_tables(Printout *printout, ScorePages *pages) {
    for (int i = 0; i < pages->count; i++) {
        ScorePage *page = &pages->all[i];
        scores_find_runs(printout->viewer, &page->scores);
        if (printout->as_json) {
            add_json(printout, page);
        } else if (page->scores.count > 0) {
            add_table(printout, page);
        }
    }
    score_pages_free(pages);
}

static bool add_board(Printout *printout, const Store *store, BoardKind kind, Problem *problem) {
    Buffer *text = &printout->text;
    const BoardQuery query = {
        .kind = kind, .period = printout->period, .most_rows = printout->most_rows};
    Board board;
    const bool was_read = board_read(store, query, &board, problem);
    if (printout->as_json) {
        buffer_add(text, buffer_text(&board.json));
    } else if (board.count > 0) {
        buffer_format(text, "%s%s\n%s%s", text->length > 0 ? "\n" : "", board.title.text,
                      board.heading, board.heading[0] != '\0' ? "\n" : "");
        for (int i = 0; i < board.count; i++) {
            buffer_format(text, "%s\n", board.rows[i].text.text);
        }
    }
    board_free(&board);
    return was_read;
}

static bool add_profile(Printout *printout, const char *typed, Problem *problem) {
    PlayerFolder player;
    if (!name_find_player(printout->viewer->root, text_of(typed), &player, problem)) {
        return false;
    }
    Store owner = *printout->viewer;
    owner.player_folder = player.path;
    char name[PLAYER_NAME_SIZE];
    name_load(&owner, name);
    ScorePages pages = {0};
    const bool was_read =
        add_board(printout, &owner, BOARD_PROFILE, problem) &&
        score_tables_read_player(&owner, name, printout->most_rows, &pages, problem);
    add_tables(printout, &pages);
    return was_read;
}

// Each line of the usual JSON is a run, as programs expect.
static bool add_usual(Printout *printout, Problem *problem) {
    const Store *viewer = printout->viewer;
    ScorePages pages;
    const bool was_read =
        score_tables_read(viewer, printout->period, printout->most_rows, &pages, problem);
    add_tables(printout, &pages);
    return was_read && (printout->as_json || !store_has_guests(viewer) ||
                        (add_board(printout, viewer, BOARD_STANDINGS, problem) &&
                         add_board(printout, viewer, BOARD_DAILIES, problem)));
}

static bool add_asked(Printout *printout, const ScoresRequest *request, Problem *problem) {
    const Store *viewer = printout->viewer;
    const bool wants_profile = request->player != NULL;
    if (!request->wants_standings && !request->wants_dailies && !request->wants_players &&
        !wants_profile) {
        return add_usual(printout, problem);
    }
    return (!request->wants_standings || add_board(printout, viewer, BOARD_STANDINGS, problem)) &&
           (!request->wants_dailies || add_board(printout, viewer, BOARD_DAILIES, problem)) &&
           (!request->wants_players || add_board(printout, viewer, BOARD_PLAYERS, problem)) &&
           (!wants_profile || add_profile(printout, request->player, problem));
}

static bool check_period(const char *text, Problem *problem) {
    return calendar_has(text) ||
           problem_set(problem, 0, 0,
                       "--date is a day such as 2027-01-31, or a week such as 2027-W04, not '%.*s'",
                       EXCERPT_PRINTF(text_of(text)));
}

ExitStatus scores_request_print(const ScoresRequest *request, const Store *viewer) {
    Printout printout = {.viewer = viewer, .most_rows = USUAL_ROWS, .as_json = request->as_json};
    open_days_renew(&printout.days);
    printout.period = request->date != NULL ? request->date : printout.days.today.text;
    Problem problem;
    const bool is_ready =
        option_integer("top", request->top, 1, MOST_ROWS, &printout.most_rows, &problem) &&
        check_period(printout.period, &problem) && add_asked(&printout, request, &problem);
    if (is_ready && printout.text.length > 0) {
        (void)fputs(printout.text.bytes, stdout);
    } else if (is_ready && !request->as_json) {
        puts(request->wants_players ? "No players yet." : "No scores yet.");
    }
    open_days_free(&printout.days);
    buffer_free(&printout.text);
    return is_ready ? EXIT_STATUS_FINE : report_problem(&problem);
}
