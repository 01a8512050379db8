#include "saving/summary.h"

#include <inttypes.h>
#include <time.h>

#include "underheel/base/duration.h"
#include "underheel/base/period.h"
#include "underheel/content/path_letters.h"
#include "underheel/progress/run_words.h"

enum { LAST_MESSAGES = 10 };

static void add_outcome(const RunRecord *record, const World *world, Buffer *text) {
    const Run *run = &world->run;
    buffer_format(text, "%s the %s ", record->player, hero_types[record->hero].name);
    const Phrase level = world_is_in_pack(world)
                             ? phrase_of("level %d of %s", run->level_number, record->level)
                             : phrase_copy(record->level);
    if (run->status == STATUS_WON && record->mode == MODE_HUNT) {
        buffer_add_string(text, "lasted the hunt");
    } else if (run->status == STATUS_WON) {
        buffer_format(text, "won %s", run->single_level ? record->level : "through all the floors");
    } else if (run->status == STATUS_PLAYING && run->single_level) {
        buffer_format(text, "gave up in %s", level.text);
    } else if (run->status == STATUS_PLAYING) {
        const Phrase place = record->mode == MODE_DUNGEON ? phrase_of("on floor %d", record->depth)
                                                          : run_words_place(world);
        buffer_format(text, "gave up %s", place.text);
    } else if (run->single_level) {
        buffer_format(text, "died in %s (%s)", level.text, record->cause);
    } else {
        buffer_format(text, "died %s (%s)", run_words_place(world).text, record->cause);
    }
    buffer_format(text, ".\n\n%s    %" PRId64 "%s\nTime     %s\n",
                  mode_types[record->mode].score_title, run->score,
                  mode_types[record->mode].score_unit, duration_of(run->tick).text);
    buffer_format(text, "Strikes  %d, with a best chain of %d\nCoins    %d\n", run->strikes,
                  run->best_chain, run->coins);
}

static void add_gear(const Hero *hero, Buffer *text) {
    buffer_format(text, "Gear     %s", gear_types[hero->item].name);
    const GearList relics = hero_relics(hero);
    for (int i = 0; i < relics.count; i++) {
        buffer_format(text, ", %s", gear_types[relics.all[i]].name);
    }
    buffer_add_string(text, "\n");
}

static void add_path(const World *world, Buffer *text) {
    const RunOptions *options = &world->run.options;
    if (options->difficulty > 0) {
        buffer_format(text, "Rank     %d\n", options->difficulty);
    }
    if (options->mode != MODE_DUNGEON) {
        buffer_format(text, "Mode     %s\n", mode_types[options->mode].name);
    } else if (!world->run.single_level && world->floor.id.depth > 1) {
        buffer_format(text, "Path     %s\n", path_letters_above(world->floor.id).text);
    }
}

static void add_origin(const RunRecord *record, Buffer *text) {
    const time_t started = (time_t)record->started_at;
    struct tm utc = {0};
    char date[sizeof "2027-01-02 07:03 UTC"] = "";
    const Phrase period = phrase_of(" (%s)", period_adjective(record->daily));
    gmtime_r(&started, &utc);
    (void)strftime(date, sizeof date, "%F %R UTC", &utc);
    buffer_format(
        text, "Seed     %" PRIu64 "%s\nClass    %s\nStarted  %s\nReplay   underheel replay %d\n",
        record->seed, run_record_is_daily(record) ? period.text : "",
        run_class_name(record->run_class), date, record->id);
}

void summary_write(const RunRecord *record, const World *world, const Scene *scene,
                   const Canvas *last_frame, Buffer *text) {
    add_outcome(record, world, text);
    add_gear(&world->heroes[record->party.seat], text);
    if (record->party.id != 0) {
        buffer_format(text, "Party    %s\n", record->party.names);
    }
    add_path(world, text);
    add_origin(record, text);
    buffer_add_string(text, "\n");
    canvas_write_text(last_frame, text);
    buffer_add_string(text, "Last messages:\n");
    for (int i = int_max(scene_log_count(scene) - LAST_MESSAGES, 0); i < scene_log_count(scene);
         i++) {
        buffer_format(text, "  %s\n", scene_log_line(scene, i));
    }
}
