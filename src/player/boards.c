#include "player/boards.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "player/profile.h"
#include "underheel/player/columns.h"
#include "underheel/store/player_names.h"
#include "underheel/store/standings.h"
#include "underheel/view/canvas_text.h"

static Phrase padded_name(const char *name) {
    return text_fitted(name, NAME_COLUMNS);
}

static Phrase remark_on(RunClass run_class, int rules) {
    const Phrase pace = phrase_of("  %s pace", run_class_name(run_class));
    const Phrase old_rules = phrase_of("  rules %d", rules);
    return phrase_of("%s%s", run_class != CLASS_LIVE ? pace.text : "",
                     rules != RULES_NUMBER ? old_rules.text : "");
}

static JsonWriter begin_line(Board *board, const char *table, const char *name) {
    JsonWriter json = {.output = &board->json};
    json_begin_object(&json, NULL);
    json_write_string(&json, "table", table);
    json_write_string(&json, "name", name);
    return json;
}

static void end_row(Board *board, JsonWriter *json, BoardRow row) {
    json_end_object(json);
    json_end_line(json);
    ARRAY_APPEND(board->rows, board->count, row);
}

static void add_standing(Board *board, const Week *week, const ScoreGroup *group) {
    const RunRecord *best = &group->best.record;
    JsonWriter json = begin_line(board, "standings", best->player);
    json_write_string(&json, "week", week->name.text);
    json_write_string(&json, "class", run_class_name(best->run_class));
    json_write_integer(&json, "rank", group->place);
    json_write_integer(&json, "total", group->total);
    json_write_integer(&json, "played", group->count);
    json_write_integer(&json, "best", best->score);
    const Phrase text = phrase_of("%3d  %s%8" PRId64 "%8d%8" PRId64 "%s", group->place,
                                  padded_name(best->player).text, group->total, group->count,
                                  best->score, remark_on(best->run_class, RULES_NUMBER).text);
    end_row(board, &json,
            (BoardRow){.text = text,
                       .player = group->best.is_named ? group->best.player_folder
                                                      : (PlayerFolder){.path = ""}});
}

static void fill_standings(Board *board, const ScoreGroups *groups, BoardQuery query) {
    const Week week = calendar_week(query.period);
    *board = (Board){
        .title = phrase_of("Weekly standings, %s to %s", week.monday.text, week.sunday.text),
        .heading = "  #  Name             Total  Played    Best",
        .explanation = "The sum of each player's ranked tries at the week's dailies "
                       "and its weekly dungeon.",
        .choice = "profile"};
    for (int i = 0; i < groups->count; i++) {
        if (groups->all[i].place <= query.most_rows) {
            add_standing(board, &week, &groups->all[i]);
        }
    }
}

static void add_daily(Board *board, const ScoreGroup *group) {
    const RunRecord *best = &group->best.record;
    JsonWriter json = begin_line(board, "dailies", best->player);
    json_write_string(&json, "daily", best->daily);
    json_write_string(&json, "class", run_class_name(best->run_class));
    json_write_integer(&json, "rules", best->rules);
    json_write_integer(&json, "score", best->score);
    json_write_integer(&json, "players", group->count);
    BoardRow row = {.text = phrase_of("%-12s%s%8" PRId64 "%9d%s", best->daily,
                                      padded_name(best->player).text, best->score, group->count,
                                      remark_on(best->run_class, best->rules).text)};
    memcpy(row.period.text, best->daily, DATE_SIZE);
    end_row(board, &json, row);
}

static void fill_dailies(Board *board, const ScoreGroups *groups, BoardQuery query) {
    *board = (Board){.title = {"Past dailies"},
                     .heading = "When        Leader           Score  Players",
                     .explanation = "Each daily and weekly dungeon that has a ranked score.",
                     .choice = "its table"};
    for (int i = 0; i < int_min(groups->count, query.most_rows); i++) {
        add_daily(board, &groups->all[i]);
    }
}

static void add_player(Board *board, const PlayerFolder *player, const char *name, int runs,
                       int64_t best) {
    JsonWriter json = begin_line(board, "players", name);
    json_write_integer(&json, "runs", runs);
    json_write_integer(&json, "best", best);
    const Phrase text = phrase_of("%s%6d%8" PRId64, padded_name(name).text, runs, best);
    end_row(board, &json, (BoardRow){.text = text, .player = *player});
}

static bool has_player(const Board *board, const PlayerFolder *player) {
    for (int i = 0; i < board->count; i++) {
        if (strcmp(board->rows[i].player.path, player->path) == 0) {
            return true;
        }
    }
    return false;
}

static void fill_players(Board *board, const char *root, const ScoreGroups *groups,
                         BoardQuery query) {
    *board =
        (Board){.title = {"Players"},
                .heading = "Name            Runs    Best",
                .explanation = "Everyone on this server, with their ranked dungeon runs alone.",
                .choice = "profile"};
    for (int i = 0; i < groups->count && board->count < query.most_rows; i++) {
        const Score *best = &groups->all[i].best;
        if (best->is_named) {
            add_player(board, &best->player_folder, best->record.player, groups->all[i].count,
                       best->record.score);
        }
    }
    const PlayerFolders players = player_folders_list(root);
    for (int i = 0; i < players.count && board->count < query.most_rows; i++) {
        const Store owner = {.root = root, .player_folder = players.all[i].path};
        char name[PLAYER_NAME_SIZE];
        if (store_is_guests(&owner) && !has_player(board, &players.all[i]) &&
            name_load(&owner, name)) {
            add_player(board, &players.all[i], name, 0, 0);
        }
    }
    free(players.all);
}

bool board_read(const Store *store, BoardQuery query, Board *board, Problem *problem) {
    static const Grouping groupings[] = {[BOARD_STANDINGS] = GROUPING_WEEK,
                                         [BOARD_DAILIES] = GROUPING_DAILIES,
                                         [BOARD_PLAYERS] = GROUPING_PLAYERS};
    if (query.kind == BOARD_PROFILE) {
        return profile_read(store, query.period, board, problem);
    }
    ScoreGroups groups;
    const bool was_read =
        standings_read(store, groupings[query.kind], query.period, &groups, problem);
    if (query.kind == BOARD_STANDINGS) {
        fill_standings(board, &groups, query);
    } else if (query.kind == BOARD_DAILIES) {
        fill_dailies(board, &groups, query);
    } else {
        fill_players(board, store->root, &groups, query);
    }
    free(groups.all);
    return was_read;
}

void board_free(Board *board) {
    free(board->rows);
    buffer_free(&board->json);
    *board = (Board){0};
}
