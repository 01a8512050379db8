#include "underheel/store/recording.h"

#include <inttypes.h>

#include "underheel/content/path_letters.h"
#include "underheel/store/world_json.h"

// So that a hash is checked at least once a second.
enum { MOST_TICKS_A_LINE = TICKS_PER_SECOND };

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

static void add_levels(Buffer *script, const World *world, const Pack *pack) {
    if (world_is_in_pack(world)) {
        buffer_format(script, "level from %d\n", world->run.options.depth);
    } else {
        buffer_add_string(script, "level\n");
    }
    pack_write(pack, script);
    buffer_add_string(script, "end\n");
}

void recording_open(Buffer *script, const World *world, const Pack *pack) {
    const RunOptions *options = &world->run.options;
    add_heading(script);
    buffer_format(script, "new --seed %" PRIu64 " --floor %d", options->seed,
                  world_is_in_pack(world) ? 1 : options->depth);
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
    if (pack != NULL) {
        add_levels(script, world, pack);
    }
    add_hash(script, world);
}

Pack *recording_read_pack(Text script) {
    const char *start = NULL;
    for (Text line; text_take_line(&script, &line);) {
        Text words = line;
        if (start == NULL && text_is(text_take_word(&words), "level")) {
            start = script.start;
        } else if (start != NULL && text_is(line, "end")) {
            Problem ignored;
            return pack_parse((Text){start, (size_t)(line.start - start)}, &ignored);
        }
    }
    return NULL;
}

void recording_add_snapshot(Buffer *script, const World *world, const Pack *pack) {
    if (pack != NULL && world_is_in_pack(world)) {
        add_levels(script, world, pack);
    }
    // Indented, so that no line is too long for a script.
    JsonWriter json = {.output = script, .layout = JSON_LAYOUT_INDENTED};
    buffer_add_string(script, "snapshot\n");
    fields_write_json(&json, NULL, world_fields, world);
    buffer_add_string(script, "\nend\n");
}

void recording_add_jump(Buffer *script, const World *world) {
    recording_add_snapshot(script, world, NULL);
    add_hash(script, world);
}

void recording_open_at(Buffer *script, const World *world, const Pack *pack) {
    add_heading(script);
    recording_add_snapshot(script, world, pack);
    add_hash(script, world);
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
