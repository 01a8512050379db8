// The `key: value` lines above the map.
#include <ini.h>
#include <stdio.h>

#include "level/reader.h"
#include "underheel/level/header_keys.h"

typedef struct {
    Reader *reader;
    LevelInfo *info;
    View view;
    Lines lines;
    Text line;
    bool given[HEADER_KEY_COUNT];
    bool refused;
} Header;

static size_t find_separator(Text line) {
    size_t at = 0;
    while (at < line.length && line.start[at] != ':' && line.start[at] != '=') {
        at++;
    }
    return at;
}

bool header_split_line(Text line, HeaderKey *key, Text *value) {
    const size_t at = find_separator(line);
    const int found =
        at < line.length ? ROW_NAMED(header_key_types, text_trim((Text){line.start, at})) : -1;
    if (found >= 0) {
        *key = (HeaderKey)found;
        *value = text_trim(text_skip(line, at + 1));
    }
    return found >= 0;
}

static Phrase key_names(void) {
    Phrase list = {0};
    for (HeaderKey key = 0; key < HEADER_KEY_COUNT; key++) {
        phrase_add_choice(&list, header_key_types[key].name, key + 1 == HEADER_KEY_COUNT);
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

static bool read_goal(Text name, LevelGoal *goal) {
    for (*goal = 0; *goal < LEVEL_GOAL_COUNT; (*goal)++) {
        if (text_is_name(name, level_goal_name(*goal))) {
            return true;
        }
    }
    return false;
}

static bool read_choice(Header *header, HeaderKey key, Text value) {
    switch (key) {
    case HEADER_KEY_VIEW:
        return view_named(value, &header->view);
    case HEADER_KEY_ZONE:
        return read_zone(value, &header->info->zone);
    case HEADER_KEY_EVENT:
        return read_event(value, &header->info->event);
    case HEADER_KEY_GOAL:
        return read_goal(value, &header->info->goal);
    case HEADER_KEY_FORK:
        header->info->has_fork = true;
        return level_take_tile(&value, &header->info->fork_tile) && text_trim(value).length == 0;
    case HEADER_KEY_MEDALS:
        return medals_parse(value, &header->reader->level->medals);
    case HEADER_KEY_LIGHT:
        header->info->lit = text_is(value, "lit");
        return header->info->lit || text_is(value, "dark");
    default:
        return text_is(value, "none") ||
               text_to_int(value, 0, LEVEL_MAX_TORCH_SECONDS, &header->info->torch_seconds);
    }
}

static bool read_pair(Header *header, Text name, Text value) {
    Reader *reader = header->reader;
    const Text line = header->line;
    const int key = ROW_NAMED(header_key_types, name);
    Position position = lines_position(&header->lines, line, text_trim(line));
    if (key < 0) {
        return READER_FAIL(reader, position, "unknown key '%.*s'; use %s", EXCERPT_PRINTF(name),
                           key_names().text);
    }
    if (header->given[key]) {
        return READER_FAIL(reader, position, "a second '%s'; keep one, on one line",
                           header_key_types[key].name);
    }
    header->given[key] = true;

    // inih ends a value at a semicolon or the end of its buffer, so prose comes from the line.
    const Text prose = text_trim(text_skip(line, find_separator(line) + 1));
    position = lines_position(&header->lines, line, prose);
    if (key == HEADER_KEY_NAME) {
        return reader_copy_text(reader, position, prose, header->info->name, LEVEL_NAME_SIZE);
    }
    if (key == HEADER_KEY_AUTHOR) {
        return reader_copy_text(reader, position, prose, header->info->author, LEVEL_AUTHOR_SIZE);
    }
    if (key == HEADER_KEY_HINT) {
        return reader_copy_text(reader, position, prose, header->info->hint, LEVEL_HINT_SIZE);
    }
    if (key == HEADER_KEY_GOAL) {
        reader->goal_position = position;
    }
    if (key == HEADER_KEY_FORK) {
        reader->fork_position = position;
    }
    return read_choice(header, (HeaderKey)key, value) ||
           READER_FAIL(reader, position, "'%.*s' is not %s; use %s", EXCERPT_PRINTF(value),
                       header_key_types[key].noun, header_key_values((HeaderKey)key).text);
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
        if (header.line.length > 0 && !reader_goes_on(reader, read_line(&header))) {
            return false;
        }
    }
    *view = header.view;
    return true;
}
