#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "app/subcommand.h"
#include "underheel/cli/options.h"
#include "underheel/player/listings.h"
#include "underheel/player/local_store.h"
#include "underheel/replay/verify.h"
#include "underheel/view/canvas_text.h"

enum { USUAL_ROWS = 100, MOST_ROWS = 1000000 };

static void print_json(const Store *store, const ScoreQuery *query, const Scores *scores,
                       OpenDays *days) {
    Buffer line = {0};
    for (int i = 0; i < scores->count; i++) {
        const Score *score = &scores->all[i];
        const Store owner = {.root = store->root, .player_folder = score->player_folder.path};
        const RunOmissions omits = {.seed = seed_is_secret(days, &owner, &score->record),
                                    .recording = score->is_run_gone};
        buffer_clear(&line);
        JsonWriter json = {.output = &line};
        json_begin_object(&json, NULL);
        json_write_string(&json, "table", score_table_name(query->table));
        json_write_integer(&json, "rules", score->record.rules);
        json_write_integer(&json, "rank", i + 1);
        run_write_members(&json, &owner, &(StoredRun){.record = score->record}, omits);
        json_end_object(&json);
        puts(line.bytes);
    }
    buffer_free(&line);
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

static void add_table(const Store *store, const ScorePage *page, OpenDays *days, Buffer *text) {
    const ScoreLayout layout = {.table = page->query.table,
                                .mode = page->query.mode,
                                .seed_columns = seed_columns_for(&page->scores),
                                .party_columns = party_columns_for(page)};
    buffer_add_string(text, text->length > 0 ? "\n" : "");
    score_add_title(&page->query, text);
    buffer_add_string(text, "\n");
    score_add_heading(layout, text);
    buffer_add_string(text, "\n");
    for (int i = 0; i < page->scores.count; i++) {
        const Score *score = &page->scores.all[i];
        const Store owner = {.root = store->root, .player_folder = score->player_folder.path};
        score_add_row(layout, i + 1, score, seed_is_secret(days, &owner, &score->record), text);
        buffer_add_string(text, "\n");
    }
}

static bool print_tables(const Store *store, ScoreQuery asked, bool as_json, Problem *problem) {
    ScorePages pages;
    const bool was_read = score_listings_read(store, asked.date, asked.most_rows, &pages, problem);
    Buffer text = {0};
    OpenDays days = {0};
    open_days_renew(&days);
    for (int i = 0; i < pages.count; i++) {
        ScorePage *page = &pages.all[i];
        scores_find_runs(store, &page->scores);
        if (as_json) {
            print_json(store, &page->query, &page->scores, &days);
        } else if (page->scores.count > 0) {
            add_table(store, page, &days, &text);
        }
    }
    open_days_free(&days);
    score_pages_free(&pages);
    if (was_read && !as_json) {
        (void)fputs(text.length > 0 ? text.bytes : "No scores yet.\n", stdout);
    }
    buffer_free(&text);
    return was_read;
}

static bool check_date(const char *text, Problem *problem) {
    struct tm date;
    const char *end = strptime(text, "%F", &date);
    return (end != NULL && *end == '\0' && strlen(text) == DATE_SIZE - 1) ||
           problem_set(problem, 0, 0, "--date is a day such as 2027-01-31, not '%.*s'",
                       EXCERPT_PRINTF(text_of(text)));
}

static ExitStatus run(int argc, char **argv) {
    char today[DATE_SIZE];
    date_of_today(today);
    ScoreQuery query = {.date = today, .most_rows = USUAL_ROWS};
    const char *data_dir = NULL;
    const char *top = NULL;
    bool as_json = false;
    const Option options[] = {
        {.name = "data-dir", .value = &data_dir},
        {.name = "date", .value = &query.date},
        {.name = "top", .value = &top},
        {.name = "json", .flag = &as_json},
        {0},
    };
    Problem problem;
    if (!options_parse(options, argc, argv, NULL, &problem) ||
        !option_integer("top", top, 1, MOST_ROWS, &query.most_rows, &problem) ||
        !check_date(query.date, &problem)) {
        return report_problem(&problem);
    }
    Path root;
    Store store = local_store(data_dir, &root);
    // A server's scores that are not filed yet show as the server will file them.
    const Path guests = store_path(&store, STORE_GUESTS_FOLDER);
    store.verifies = access(guests.text, F_OK) == 0 ? recording_verifies : NULL;
    return print_tables(&store, query, as_json, &problem) ? EXIT_STATUS_FINE
                                                          : report_problem(&problem);
}

const Subcommand subcommand_scores = {
    .name = "scores",
    .summary = "print the score tables",
    .help = "Usage: underheel scores [--top N] [--date DATE] [--json] [--data-dir DIR]\n"
            "\n"
            "Prints the all-time, daily and personal tables, and the challenges' best times.\n"
            "Each rank, short mode and size of party, and each slower pace, has its own table.\n"
            "A * marks an unranked run.\n"
            "The tables of earlier rules follow today's.\n"
            "Watch any of them with: underheel replay RUN\n"
            "\n"
            "  --top N         rows in each table (100)\n"
            "  --date DATE     the daily table of another day, such as 2027-01-31\n"
            "  --json          a line a row, with its table, rules and place "
            "(\"rank\")\n" DATA_DIR_HELP,
    .run = run,
};
