// How often the bot wins a level.
#pragma once

#include "underheel/base/json_writer.h"
#include "underheel/cli/options.h"
#include "underheel/level/level.h"

typedef struct {
    int64_t runs;
    int64_t wins;
    int64_t deaths;     // The rest stalled.
    int64_t best_ticks; // Of the wins.
} BotRate;

// A run on each seed. The answer does not depend on the number of threads.
BotRate bot_rate_measure(const Level *level, SeedRange seeds, int threads);
// A line that starts with the label.
void bot_rate_describe(const BotRate *rate, const char *label, Buffer *text);
// As the member "bot" of an open object.
void bot_rate_write_json(const BotRate *rate, JsonWriter *json);
