#include "player/scores_list.h"

#include <unistd.h>

#include "player/backend_parts.h"
#include "player/boards.h"
#include "player/score_listing.h"
#include "player/score_tables.h"
#include "underheel/base/memory.h"
#include "underheel/player/run_listing.h"
#include "underheel/player/run_reference.h"
#include "underheel/store/player_names.h"

enum { MOST_ROWS = 100, MOST_BOARD_ROWS = 10000, MOST_BOARDS = 3 };

// A row leads only to a later one of these, so each is open once at most.
typedef enum {
    SUBJECT_ALL,
    SUBJECT_PERIOD,
    SUBJECT_PLAYER,
    SUBJECT_COUNT,
} Subject;

struct ScoreMenu {
    Player *player;
    ListSource source;
    Subject subject;
    Period period;
    PlayerFolder owner; // For SUBJECT_PLAYER.

    // The page in sight is a board, or else a table of runs.
    bool shows_board;
    Board board;
    Scores scores;
    ScoreLayout layout;
};

// The boards come among the tables, all in one place.
typedef struct {
    ScorePages tables;
    BoardKind boards[MOST_BOARDS];
    int board_count;
    int first_board;
    char owner_name[PLAYER_NAME_SIZE];
} Pages;

static void keep_text(char destination[LIST_TEXT_SIZE], const char *text) {
    text_copy_printable(destination, LIST_TEXT_SIZE, text_of(text));
}

static Store store_of(const ScoreMenu *menu) {
    Store store = menu->player->store;
    store.player_folder = menu->subject == SUBJECT_PLAYER ? menu->owner.path : store.player_folder;
    return store;
}

static void add_general_boards(const Player *player, Pages *pages) {
    while (pages->first_board < pages->tables.count &&
           pages->tables.all[pages->first_board].query.table != TABLE_PERSONAL) {
        pages->first_board++;
    }
    if (player_is_hosted(player)) {
        pages->boards[pages->board_count++] = BOARD_STANDINGS;
    }
    pages->boards[pages->board_count++] = BOARD_DAILIES;
    if (player_is_hosted(player)) {
        pages->boards[pages->board_count++] = BOARD_PLAYERS;
    }
}

static bool list_pages(const ScoreMenu *menu, Pages *pages, Problem *problem) {
    const Store store = store_of(menu);
    const char *period = menu->period.text;
    if (menu->subject == SUBJECT_PLAYER) {
        pages->boards[pages->board_count++] = BOARD_PROFILE;
        name_load(&store, pages->owner_name);
        return score_tables_read_player(&store, pages->owner_name, MOST_ROWS, &pages->tables,
                                        problem);
    }
    if (menu->subject == SUBJECT_PERIOD) {
        const bool was_read =
            score_tables_read_period(&store, period, MOST_ROWS, &pages->tables, problem);
        pages->boards[pages->board_count++] = BOARD_STANDINGS;
        pages->first_board = pages->tables.count;
        return was_read;
    }
    const bool was_read = score_tables_read(&store, period, MOST_ROWS, &pages->tables, problem);
    add_general_boards(menu->player, pages);
    return was_read;
}

static void show_table(ScoreMenu *menu, ScorePage *table, ListPage *page) {
    const ScoreQuery *query = &table->query;
    menu->scores = table->scores;
    table->scores = (Scores){0};
    menu->layout = (ScoreLayout){.table = query->table,
                                 .mode = query->mode,
                                 .seed_columns = SHORT_SEED_COLUMNS,
                                 .party_columns = query->party_size > 0 ? SHORT_PARTY_COLUMNS : 0};
    scores_find_runs(&menu->player->store, &menu->scores);
    page->row_count = menu->scores.count;
    page->choice = "watch";

    Buffer text = {0};
    score_table_add_title(query, &text);
    keep_text(page->title, text.bytes);
    buffer_clear(&text);
    score_listing_add_heading(menu->layout, &text);
    keep_text(page->heading, text.bytes);
    buffer_free(&text);
}

static void show_board(ScoreMenu *menu, BoardKind kind, ListPage *page) {
    const Store store = store_of(menu);
    const BoardQuery query = {
        .kind = kind, .period = menu->period.text, .most_rows = MOST_BOARD_ROWS};
    Problem problem;
    const bool was_read = board_read(&store, query, &menu->board, &problem);
    keep_text(page->empty, was_read ? phrase_of("Nobody yet. %s", menu->board.explanation).text
                                    : problem.message);
    keep_text(page->title, menu->board.title.text);
    keep_text(page->heading, menu->board.heading);
    page->row_count = menu->board.count;
    page->choice = menu->board.choice;
    menu->shows_board = true;
}

static void clear_page(ScoreMenu *menu) {
    board_free(&menu->board);
    free(menu->scores.all);
    menu->scores = (Scores){0};
    menu->shows_board = false;
}

static void open_source(void *context, int page_number, ListPage *page) {
    ScoreMenu *menu = context;
    open_days_renew(&menu->player->open_days);
    if (menu->subject != SUBJECT_PERIOD) {
        menu->period = calendar_today();
    }
    clear_page(menu);
    *page = (ListPage){.title = "Scores", .empty = "Nobody yet.", .page_count = 1};
    Pages pages = {0};
    Problem problem;
    if (!list_pages(menu, &pages, &problem)) {
        keep_text(page->empty, problem.message);
        return;
    }
    page->page_count = pages.tables.count + pages.board_count;
    const int number = int_min(page_number, page->page_count - 1);
    const int board = number - pages.first_board;
    if (board >= 0 && board < pages.board_count) {
        show_board(menu, pages.boards[board], page);
    } else {
        show_table(menu, &pages.tables.all[board < 0 ? number : number - pages.board_count], page);
    }
    score_pages_free(&pages.tables);
}

static void fill_row(void *context, int index, SourcedRow *row) {
    const ScoreMenu *menu = context;
    if (menu->shows_board) {
        keep_text(row->text, menu->board.rows[index].text.text);
        keep_text(row->detail, menu->board.explanation);
        return;
    }
    Player *player = menu->player;
    const Score *score = &menu->scores.all[index];
    const Store owner = score_owner(player->store.root, score);
    const bool hides_seed = seed_is_secret(&player->open_days, &owner, &score->record);
    Buffer text = {0};
    score_listing_add_row(menu->layout, index + 1, score, hides_seed, &text);
    keep_text(row->text, text.bytes);
    buffer_clear(&text);
    if (score->is_named) {
        buffer_format(&text, "Run %s. ", run_reference_of(&player->store, score).text);
    }
    run_listing_add_summary(&score->record, hides_seed, &text);
    keep_text(row->detail, text.bytes);
    buffer_free(&text);
}

static void watch(Player *player, const Score *score) {
    const Store owner = score_owner(player->store.root, score);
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

static void follow(Player *player, const BoardRow *row) {
    const bool has_player = row->player.path[0] != '\0';
    if (has_player || row->period.text[0] != '\0') {
        ScoreMenu *next = &player->score_menus[has_player ? SUBJECT_PLAYER : SUBJECT_PERIOD];
        next->owner = row->player;
        next->period = row->period;
        session_open_list(player->session, &next->source);
    }
}

static void choose(void *context, int index) {
    const ScoreMenu *menu = context;
    if (menu->shows_board) {
        follow(menu->player, &menu->board.rows[index]);
    } else {
        watch(menu->player, &menu->scores.all[index]);
    }
}

void scores_list_connect(Player *player) {
    player->score_menus = memory_zeroed(SUBJECT_COUNT, sizeof *player->score_menus);
    for (Subject subject = 0; subject < SUBJECT_COUNT; subject++) {
        ScoreMenu *menu = &player->score_menus[subject];
        menu->player = player;
        menu->subject = subject;
        menu->source =
            (ListSource){.context = menu, .open = open_source, .row = fill_row, .choose = choose};
    }
    player->backend.sources[SOURCE_SCORES] = &player->score_menus[SUBJECT_ALL].source;
}

void scores_list_free(Player *player) {
    for (Subject subject = 0; subject < SUBJECT_COUNT; subject++) {
        clear_page(&player->score_menus[subject]);
    }
    free(player->score_menus);
}
