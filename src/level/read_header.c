// The `key: value` lines above the map.
#include "level/reader.h"
#include "underheel/level/header_keys.h"

typedef struct {
    Reader *reader;
    LevelInfo *info;
    View view;
    Lines lines;
    bool given[HEADER_KEY_COUNT];
} Header;

static size_t find_separator(Text line) {
    size_t at = 0;
    while (at < line.length && line.start[at] != ':' && line.start[at] != '=') {
        at++;
    }
    return at;
}

// Text that is put in front of a file leaves the file's byte order mark on a later line.
static Text bare_line(Text line) {
    return text_trim(text_without_byte_order_mark(text_trim(line)));
}

static bool is_prose(HeaderKey key) {
    return key == HEADER_KEY_NAME || key == HEADER_KEY_AUTHOR || key == HEADER_KEY_HINT;
}

// A semicolon after a blank starts a comment.
static Text without_comment(Text value) {
    Text rest = value;
    for (Text word = text_take_word(&rest); word.length > 0; word = text_take_word(&rest)) {
        if (word.start[0] == ';') {
            return text_trim_end((Text){value.start, (size_t)(word.start - value.start)});
        }
    }
    return value;
}

bool header_split_line(Text line, HeaderKey *key, Text *value) {
    line = bare_line(line);
    const size_t at = find_separator(line);
    const int found =
        at < line.length ? ROW_NAMED(header_key_types, text_trim((Text){line.start, at})) : -1;
    if (found >= 0) {
        *key = (HeaderKey)found;
        const Text rest = text_trim(text_skip(line, at + 1));
        *value = is_prose(*key) ? rest : without_comment(rest);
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

static bool refuse_line(Reader *reader, Position position, Text line) {
    const size_t at = find_separator(line);
    if (at == line.length || line.start[0] == '[') {
        return READER_FAIL(reader, position,
                           "expected 'key: value' above [map], such as 'view: side'");
    }
    const Text name = text_trim((Text){line.start, at});
    return READER_FAIL(reader, position, "unknown key '%.*s'; use %s", EXCERPT_PRINTF(name),
                       key_names().text);
}

static bool read_line(Header *header, Text line) {
    Reader *reader = header->reader;
    const Text entry = bare_line(line);
    Position position = lines_position(&header->lines, line, entry);
    HeaderKey key = 0;
    Text value;
    if (entry.length == 0 || entry.start[0] == '#' || entry.start[0] == ';') {
        return true;
    }
    if (!header_split_line(entry, &key, &value)) {
        return refuse_line(reader, position, entry);
    }
    if (header->given[key]) {
        return READER_FAIL(reader, position, "a second '%s'; keep one, on one line",
                           header_key_types[key].name);
    }
    header->given[key] = true;
    position = lines_position(&header->lines, line, value);
    if (key == HEADER_KEY_NAME) {
        return reader_copy_text(reader, position, value, header->info->name, LEVEL_NAME_SIZE);
    }
    if (key == HEADER_KEY_AUTHOR) {
        return reader_copy_text(reader, position, value, header->info->author, LEVEL_AUTHOR_SIZE);
    }
    if (key == HEADER_KEY_HINT) {
        return reader_copy_text(reader, position, value, header->info->hint, LEVEL_HINT_SIZE);
    }
    if (key == HEADER_KEY_GOAL) {
        reader->goal_position = position;
    }
    if (key == HEADER_KEY_FORK) {
        reader->fork_position = position;
    }
    return read_choice(header, key, value) ||
           READER_FAIL(reader, position, "'%.*s' is not %s; use %s", EXCERPT_PRINTF(value),
                       header_key_types[key].noun, header_key_values(key).text);
}

bool reader_read_header(Reader *reader, LevelInfo *info, View *view) {
    Header header = {.reader = reader, .info = info, .lines = reader->sections[SECTION_HEADER]};
    for (Text line; lines_take(&header.lines, &line);) {
        if (!reader_goes_on(reader, read_line(&header, line))) {
            return false;
        }
    }
    *view = header.view;
    return true;
}
