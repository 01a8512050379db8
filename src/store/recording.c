#include "underheel/store/recording.h"

#include <inttypes.h>
#include <string.h>

#include "underheel/content/path_letters.h"
#include "underheel/io/file.h"
#include "underheel/level/level_text.h"
#include "underheel/store/world_json.h"

// So that a hash is checked at least once a second.
enum { MOST_TICKS_A_LINE = TICKS_PER_SECOND };

enum { MOST_READ_BYTES = 64 << 20 };

static void add_heading(Buffer *script) {
    buffer_format(script, "# An Underheel run. Watch it with: underheel replay FILE\nrules %d\n",
                  RULES_NUMBER);
}

static void add_hash(Buffer *script, const World *world) {
    buffer_format(script, "expect hash == %016" PRIx64 "\n", world_hash(world));
}

static void add_heroes(Buffer *script, const RunOptions *options) {
    if (options->companions > 0) {
        buffer_format(script, " --party %d%s", 1 + options->companions,
                      options->with_bot ? " --with-bot" : "");
    }
    for (int i = 0; i <= options->companions; i++) {
        buffer_format(script, "%s%s", i == 0 ? " --hero " : ",",
                      hero_types[run_hero_kind(options, i)].name);
    }
}

void recording_open(Buffer *script, const World *world, const Level *level) {
    const RunOptions *options = &world->run.options;
    add_heading(script);
    buffer_format(script, "new --seed %" PRIu64 " --floor %d", options->seed, options->depth);
    if (options->path != 0) {
        buffer_format(script, " --path %s", path_letters(options->path).text);
    }
    if (options->mode != MODE_DUNGEON) {
        buffer_format(script, " --mode %s", mode_types[options->mode].name);
    }
    if (options->difficulty > 0) {
        buffer_format(script, " --rank %d", options->difficulty);
    }
    add_heroes(script, options);
    buffer_add_string(script, options->no_monsters ? " --no-monsters\n" : "\n");
    if (level != NULL) {
        buffer_add_string(script, "level\n");
        level_write(level, script);
        buffer_add_string(script, "end\n");
    }
    add_hash(script, world);
}

bool recording_read_level(const char *path, Level *level, Problem *problem) {
    static const char opening[] = "\nlevel\n";
    Buffer script = {0};
    bool is_read = file_read(path, MOST_READ_BYTES, &script, problem);
    if (is_read) {
        const char *start = strstr(script.bytes, opening);
        const char *end = start != NULL ? strstr(start + strlen(opening), "\nend\n") : NULL;
        is_read =
            end != NULL
                ? level_parse(level,
                              text_skip((Text){start, (size_t)(end + 1 - start)}, strlen(opening)),
                              problem)
                : problem_set(problem, 0, 0, "it holds no level");
    }
    buffer_free(&script);
    return is_read || problem_in_file(problem, path);
}

void recording_add_snapshot(Buffer *script, const World *world) {
    // Indented, so that no line is too long for a script.
    JsonWriter json = {.output = script, .layout = JSON_LAYOUT_INDENTED};
    buffer_add_string(script, "snapshot\n");
    record_write_json(&json, NULL, world_fields, world);
    buffer_add_string(script, "\nend\n");
}

void recording_add_jump(Buffer *script, const World *world) {
    recording_add_snapshot(script, world);
    add_hash(script, world);
}

void recording_open_at(Buffer *script, const World *world) {
    add_heading(script);
    recording_add_jump(script, world);
}

static void add_buttons(Buffer *script, Command command) {
    const char *separator = "";
    for (int bit = 0; bit < BUTTON_COUNT; bit++) {
        if ((command >> (unsigned)bit & 1U) != 0) {
            buffer_format(script, "%s%s", separator, button_name(bit));
            separator = "+";
        }
    }
    buffer_add_string(script, command == 0 ? "none" : "");
}

void recording_close_line(Recorder *recorder, Buffer *script, const World *world) {
    if (recorder->ticks == 0) {
        return;
    }
    // The bot would play any hero whose buttons a line left out.
    if (commands_equal(recorder->commands, (Commands){0}) && !world->run.options.with_bot) {
        buffer_add_string(script, "wait");
    } else {
        for (int i = 0; i < world->hero_count; i++) {
            buffer_add_string(script, i == 0 ? "hold " : ",");
            add_buttons(script, commands_get(recorder->commands, i));
        }
    }
    buffer_format(script, " %d\n", recorder->ticks);
    add_hash(script, world);
    recorder->ticks = 0;
}

void recording_add(Recorder *recorder, Buffer *script, const World *world, Commands commands) {
    // A line presses its buttons on its first tick, and after that only holds.
    if (!commands_equal(commands, commands_held(recorder->commands)) ||
        recorder->ticks == MOST_TICKS_A_LINE) {
        recording_close_line(recorder, script, world);
    }
    if (recorder->ticks++ == 0) {
        recorder->commands = commands;
    }
}
