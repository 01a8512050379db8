// Cutting a level file at its [headings].
#include <inttypes.h>

#include "level/reader.h"
#include "underheel/base/ascii.h"

// Shorter words in brackets, such as `[o]`, are rows of a grid.
enum { SHORTEST_HEADING = 3 };

const char *const section_names[SECTION_HEADER] = {
    [SECTION_MAP] = "map",       [SECTION_BACK] = "back",         [SECTION_FRONT] = "front",
    [SECTION_THINGS] = "things", [SECTION_SOLUTION] = "solution",
};

bool section_read_heading(Text line, Text *name) {
    line = text_trim(line);
    if (line.length < 2 || line.start[0] != '[' || line.start[line.length - 1] != ']') {
        return false;
    }
    *name = text_trim((Text){line.start + 1, line.length - 2});
    for (size_t i = 0; i < name->length; i++) {
        if (!ascii_is_letter(name->start[i])) {
            return false;
        }
    }
    return name->length >= SHORTEST_HEADING;
}

static bool open_section(Reader *reader, Lines lines, Text line, Text name, Section *section) {
    const Position position = lines_position(&lines, line, text_trim(line));
    for (*section = 0; *section < SECTION_HEADER; (*section)++) {
        if (!text_is(name, section_names[*section])) {
            continue;
        }
        if (reader->sections[*section].line > 0) {
            return READER_FAIL(reader, position,
                               "a second [%s]; join it to the one on line %" PRId64,
                               section_names[*section], reader->sections[*section].line);
        }
        reader->sections[*section] = lines;
        return true;
    }
    return READER_FAIL(reader, position,
                       "unknown section [%.*s]; use [map], [back], [front], [things] or [solution]",
                       EXCERPT_PRINTF(name));
}

// With no [map], what would have been the header is the grid.
static bool take_header_as_map(Reader *reader) {
    Lines lines = reader->sections[SECTION_HEADER];
    reader->sections[SECTION_MAP] = lines;
    reader->sections[SECTION_HEADER].rest.length = 0;
    HeaderKey key = 0;
    for (Text line, value; lines_take(&lines, &line);) {
        if (header_split_line(line, &key, &value) && !reader->dialect->skips_faults) {
            return READER_FAIL(reader, lines_position(&lines, line, text_trim(line)),
                               "a header, but no [map] line; put [map] on a line above the grid");
        }
    }
    return true;
}

bool reader_split(Reader *reader, Text text) {
    Lines lines = {.rest = text};
    Section section = SECTION_HEADER;
    bool is_open = true;
    reader->sections[section] = lines;
    for (Text line, name; lines_take(&lines, &line);) {
        if (!section_read_heading(line, &name)) {
            continue;
        }
        if (is_open) {
            Text *ended = &reader->sections[section].rest;
            ended->length = (size_t)(line.start - ended->start);
        }
        is_open = open_section(reader, lines, line, name, &section);
        if (!reader_goes_on(reader, is_open)) {
            return false;
        }
    }
    return reader->sections[SECTION_MAP].line > 0 || take_header_as_map(reader);
}
