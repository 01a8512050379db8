// The `key: value` lines above the map.
#include <ini.h>
#include <stdio.h>

#include "level/reader.h"
#include "underheel/base/phrase.h"

typedef enum {
    KEY_NAME,
    KEY_HINT,
    KEY_VIEW,
    KEY_ZONE,
    KEY_TORCH,
    KEY_LIGHT,
    KEY_EVENT,
    KEY_FORK,
    KEY_MEDALS,
    KEY_COUNT,
} HeaderKey;

static const struct {
    const char *name;
    const char *choices;
} keys[KEY_COUNT] = {
    [KEY_NAME] = {.name = "name"},
    [KEY_HINT] = {.name = "hint"},
    [KEY_VIEW] = {.name = "view", .choices = "top or side"},
    [KEY_ZONE] = {.name = "zone"}, // Its choices are in the table of zones.
    [KEY_TORCH] = {.name = "torch", .choices = "whole seconds up to 86400, or none"},
    [KEY_LIGHT] = {.name = "light", .choices = "lit or dark"},
    [KEY_EVENT] = {.name = "event",
                   .choices = "blackout, stampede, three keys, rising lava, gold rush, haunting, "
                              "parade, tremor or none"},
    [KEY_FORK] = {.name = "fork", .choices = "the second exit's tile as X,Y, such as 10,3"},
    [KEY_MEDALS] = {.name = "medals",
                    .choices = "falling seconds for bronze, silver and gold, such as 60 30 21.5"},
};

typedef struct {
    Reader *reader;
    LevelInfo *info;
    View view;
    Lines lines;
    Text line;
    bool given[KEY_COUNT];
    bool refused;
} Header;

static size_t find_separator(Text line) {
    size_t at = 0;
    while (at < line.length && line.start[at] != ':' && line.start[at] != '=') {
        at++;
    }
    return at;
}

bool header_is_line(Text line) {
    const size_t at = find_separator(line);
    return at < line.length && ROW_NAMED(keys, text_trim((Text){line.start, at})) >= 0;
}

static Phrase zone_choices(void) {
    Phrase list = phrase_of("%s", zone_types[0].name);
    for (int i = 1; i < ZONE_KIND_COUNT; i++) {
        list = phrase_of("%s%s%s", list.text, i + 1 < ZONE_KIND_COUNT ? ", " : " or ",
                         zone_types[i].name);
    }
    return list;
}

static bool read_zone(Text name, ZoneKind *zone) {
    const int found = ROW_NAMED(zone_types, name);
    *zone = found >= 0 ? (ZoneKind)found : *zone;
    return found >= 0;
}

static bool read_event(Text name, FloorEvent *event) {
    const int found = ROW_NAMED(floor_event_types, name);
    *event = found >= 0 ? (FloorEvent)found : *event;
    return found >= 0;
}

static bool read_choice(Header *header, HeaderKey key, Text value) {
    int64_t seconds = 0;
    switch (key) {
    case KEY_VIEW:
        return view_named(value, &header->view);
    case KEY_ZONE:
        return read_zone(value, &header->info->zone);
    case KEY_EVENT:
        return read_event(value, &header->info->event);
    case KEY_FORK:
        header->info->has_fork = true;
        return level_take_tile(&value, &header->info->fork_tile) && text_trim(value).length == 0;
    case KEY_MEDALS:
        return medals_parse(value, &header->reader->level->medals);
    case KEY_LIGHT:
        header->info->lit = text_is(value, "lit");
        return header->info->lit || text_is(value, "dark");
    default:
        if (!text_is(value, "none") && (!text_to_integer(value, &seconds) || seconds < 0 ||
                                        seconds > LEVEL_MAX_TORCH_SECONDS)) {
            return false;
        }
        header->info->torch_seconds = (int)seconds;
        return true;
    }
}

static bool read_pair(Header *header, Text name, Text value) {
    Reader *reader = header->reader;
    const Text line = header->line;
    const int key = ROW_NAMED(keys, name);
    Position position = lines_position(&header->lines, line, text_trim(line));
    if (key < 0) {
        return READER_FAIL(
            reader, position,
            "unknown key '%.*s'; use name, hint, view, zone, torch, light, event, fork or medals",
            EXCERPT_PRINTF(name));
    }
    if (header->given[key]) {
        return READER_FAIL(reader, position, "a second '%s'; keep one, on one line",
                           keys[key].name);
    }
    header->given[key] = true;

    // inih ends a value at a semicolon or the end of its buffer, so prose comes from the line.
    const Text prose = text_trim(text_skip(line, find_separator(line) + 1));
    position = lines_position(&header->lines, line, prose);
    if (key == KEY_NAME) {
        return reader_copy_text(reader, position, prose, header->info->name, LEVEL_NAME_SIZE);
    }
    if (key == KEY_HINT) {
        return reader_copy_text(reader, position, prose, header->info->hint, LEVEL_HINT_SIZE);
    }
    if (key == KEY_FORK) {
        reader->fork_position = position;
    }
    return read_choice(header, (HeaderKey)key, value) ||
           READER_FAIL(reader, position, "'%.*s' is not %s %s; use %s", EXCERPT_PRINTF(value),
                       key == KEY_EVENT ? "an" : "a",
                       key == KEY_MEDALS ? "set of medals" : keys[key].name,
                       key == KEY_ZONE ? zone_choices().text : keys[key].choices);
}

static int on_pair(void *context, const char *section, const char *name, const char *value) {
    (void)section;
    Header *header = context;
    header->refused = !read_pair(header, text_of(name), text_of(value));
    return !header->refused;
}

// Lines go to inih one by one and unindented, so that it never takes one to continue another.
static bool read_line(Header *header) {
    const Text line = text_trim(header->line);
    char start[INI_MAX_LINE - 2];
    (void)snprintf(start, sizeof start, "%.*s", TEXT_PRINTF(line));
    if (start[0] != '[' && ini_parse_string(start, on_pair, header) == 0) {
        return true;
    }
    return !header->refused &&
           READER_FAIL(header->reader, lines_position(&header->lines, header->line, line),
                       "expected 'key: value' above [map], such as 'view: side'");
}

bool reader_read_header(Reader *reader, LevelInfo *info, View *view) {
    Header header = {.reader = reader, .info = info, .lines = reader->sections[SECTION_HEADER]};
    while (lines_take(&header.lines, &header.line)) {
        if (header.line.length > 0 && !read_line(&header)) {
            return false;
        }
    }
    *view = header.view;
    return true;
}
