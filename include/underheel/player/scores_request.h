// What the `scores` command is asked to print, on this machine or over SSH.
#pragma once

#include "underheel/cli/options.h"
#include "underheel/io/report.h"
#include "underheel/store/store.h"

// Start from {0}. Each text is an option as typed, or NULL.
typedef struct {
    const char *date;
    const char *top;
    const char *player;
    bool wants_standings;
    bool wants_dailies;
    bool wants_players;
    bool as_json;
} ScoresRequest;

// clang-format off
#define SCORES_OPTIONS(request)                                \
    {.name = "date", .value = &(request).date},                \
    {.name = "top", .value = &(request).top},                  \
    {.name = "player", .value = &(request).player},            \
    {.name = "standings", .flag = &(request).wants_standings}, \
    {.name = "dailies", .flag = &(request).wants_dailies},     \
    {.name = "players", .flag = &(request).wants_players},     \
    {.name = "json", .flag = &(request).as_json}
// clang-format on
#define SCORES_OPTIONS_HELP                                                                        \
    "  --top N         rows in each table (100)\n"                                                 \
    "  --date DATE     another day or week, such as 2027-01-31 or 2027-W04\n"                      \
    "  --standings     only the week's standings: each player's sum of its dailies\n"              \
    "  --dailies       only the past dailies, with their leaders\n"                                \
    "  --players       only a server's players\n"                                                  \
    "  --player NAME   only that player's profile and best runs\n"                                 \
    "  --json          a line a row, with its table, rules and place (\"rank\")\n"

ExitStatus scores_request_print(const ScoresRequest *request, const Store *viewer);
