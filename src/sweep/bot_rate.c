#include "underheel/sweep/bot_rate.h"

#include <inttypes.h>

#include "underheel/cli/jobs.h"
#include "underheel/game/run.h"
#include "underheel/sweep/playthrough.h"

enum { PERCENT = 100 };

typedef struct {
    const Level *level;
    uint64_t first_seed;
    BotRate rate;
} BotRuns;

static void play(const void *context, uint64_t index, void *result) {
    const BotRuns *runs = context;
    World *world = world_create();
    run_start(world, &(RunOptions){.seed = runs->first_seed + index, .depth = 1}, runs->level);
    *(Run *)result = playthrough_run(world, NULL, (AutoplayerOptions){0}).run;
    free(world);
}

static void count(void *context, uint64_t index, void *result) {
    (void)index;
    BotRate *rate = &((BotRuns *)context)->rate;
    const Run *run = result;
    rate->runs++;
    rate->deaths += run->status == STATUS_DEAD ? 1 : 0;
    if (run->status == STATUS_WON && (rate->wins++ == 0 || run->tick < rate->best_ticks)) {
        rate->best_ticks = run->tick;
    }
}

BotRate bot_rate_measure(const Level *level, SeedRange seeds, int threads) {
    BotRuns runs = {.level = level, .first_seed = seeds.first};
    jobs_run(&(Jobs){.count = seeds.last - seeds.first + 1,
                     .threads = threads,
                     .result_bytes = sizeof(Run),
                     .work = play,
                     .deliver = count,
                     .context = &runs});
    return runs.rate;
}

static int64_t stalls(const BotRate *rate) {
    return rate->runs - rate->wins - rate->deaths;
}

void bot_rate_describe(const BotRate *rate, const char *label, Buffer *text) {
    buffer_format(text, "%s: the bot wins %" PRId64 " of %" PRId64 " (%" PRId64 "%%)", label,
                  rate->wins, rate->runs, PERCENT * rate->wins / rate->runs);
    if (rate->wins > 0) {
        buffer_format(text, ", at best in %" PRId64 " ticks", rate->best_ticks);
    }
    if (rate->wins < rate->runs) {
        buffer_format(text, "; it dies in %" PRId64 " and stalls in %" PRId64, rate->deaths,
                      stalls(rate));
    }
    buffer_add_string(text, "\n");
}

void bot_rate_write_json(const BotRate *rate, JsonWriter *json) {
    json_begin_object(json, "bot");
    json_write_integer(json, "runs", rate->runs);
    json_write_integer(json, "wins", rate->wins);
    json_write_integer(json, "deaths", rate->deaths);
    json_write_integer(json, "stalls", stalls(rate));
    if (rate->wins > 0) {
        json_write_integer(json, "best_ticks", rate->best_ticks);
    }
    json_end_object(json);
}
