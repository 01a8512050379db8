#include "underheel/document/sections.h"

#include <string.h>

// Where a section is. One that is missing is empty, at the place for it.
typedef struct {
    bool exists;
    Text heading; // With its ending. The header has none, and nor may the map.
    Text body;
} Place;

static const char *end_of(Text text) {
    return text.start + text.length;
}

static Text between(const char *start, const char *end) {
    return (Text){start, (size_t)(end - start)};
}

static bool ends_line(Text text) {
    return text.length > 0 && end_of(text)[-1] == '\n';
}

const char *line_ending_of(Text text) {
    const char *first = text.length > 0 ? memchr(text.start, '\n', text.length) : NULL;
    return first != NULL && first > text.start && first[-1] == '\r' ? "\r\n" : "\n";
}

bool line_take_whole(Text *rest, Text *line) {
    const bool has_line = text_take_line(rest, line);
    *line = has_line ? between(line->start, rest->start) : *rest;
    return has_line;
}

static void end_last_line(Buffer *lines, const char *ending) {
    if (lines->length > 0 && !ends_line(buffer_text(lines))) {
        buffer_add_string(lines, ending);
    }
}

void lines_append(Buffer *lines, Text line, const char *ending) {
    end_last_line(lines, ending);
    buffer_add(lines, line);
    buffer_add_string(lines, ends_line(line) ? "" : ending);
}

void text_splice(Buffer *text, Text part, Text replacement) {
    const Text whole = buffer_text(text);
    Buffer spliced = {0};
    buffer_add(&spliced, between(whole.start, part.start));
    buffer_add(&spliced, replacement);
    buffer_add(&spliced, between(end_of(part), end_of(whole)));
    buffer_free(text);
    *text = spliced;
}

void line_remove(Buffer *text, Text line) {
    Text rest = between(line.start, end_of(buffer_text(text)));
    line_take_whole(&rest, &line);
    text_splice(text, line, text_of(""));
}

// Takes the lines up to the next heading.
static Text take_body(Text *rest) {
    const char *start = rest->start;
    Text ahead = *rest;
    for (Text line, name; line_take_whole(&ahead, &line) && !section_read_heading(line, &name);) {
        *rest = ahead;
    }
    return between(start, rest->start);
}

// The first under that heading. A missing one belongs before the first that is listed after it.
static Place find_headed(Text rest, Section section) {
    Text gap = {end_of(rest), 0};
    take_body(&rest);
    for (Text heading, name; line_take_whole(&rest, &heading);) {
        const Text body = take_body(&rest);
        section_read_heading(heading, &name);
        if (text_is(name, section_names[section])) {
            return (Place){.exists = true, .heading = heading, .body = body};
        }
        for (Section later = section + 1; later < SECTION_HEADER; later++) {
            if (heading.start < gap.start && text_is(name, section_names[later])) {
                gap.start = heading.start;
            }
        }
    }
    return (Place){.heading = gap, .body = gap};
}

static Place find(Text text, Section section) {
    text = text_without_byte_order_mark(text);
    if (section != SECTION_HEADER && section != SECTION_MAP) {
        return find_headed(text, section);
    }
    const Place map = find_headed(text, SECTION_MAP);
    const Text start = {text.start, 0};
    if (map.exists && section == SECTION_MAP) {
        return map;
    }
    if (!map.exists && section == SECTION_HEADER) {
        return (Place){.heading = start, .body = start};
    }
    return (Place){.exists = true, .heading = start, .body = take_body(&text)};
}

Text section_body(Text text, Section section) {
    return find(text, section).body;
}

bool section_find_line(Text text, Section section, int64_t number, Text *line) {
    const Text body = section_body(text, section);
    Text rest = text_without_byte_order_mark(text);
    bool exists = number > 0;
    for (; exists && number > 0; number--) {
        exists = text_take_line(&rest, line);
    }
    return exists && line->start >= body.start && line->start < end_of(body);
}

Text lines_without_last_blanks(Text lines) {
    Text blanks = text_skip(lines, text_trim_end(lines).length);
    Text rest_of_line;
    if (blanks.length < lines.length) {
        line_take_whole(&blanks, &rest_of_line);
    }
    return between(lines.start, blanks.start);
}

static void add_new_section(Buffer *lines, Section section, Text body, bool is_last,
                            const char *ending) {
    if (section == SECTION_HEADER) {
        lines_append(lines, body, ending);
        buffer_format(lines, "%s[%s]%s", ending, section_names[SECTION_MAP], ending);
        return;
    }
    if (lines->length > 0 &&
        lines_without_last_blanks(buffer_text(lines)).length == lines->length) {
        lines_append(lines, text_of(""), ending);
    }
    buffer_format(lines, "[%s]%s", section_names[section], ending);
    lines_append(lines, body, ending);
    buffer_add_string(lines, is_last ? "" : ending);
}

// Without its last line's ending, and so without any blank lines at its end.
static Text without_last_endings(Text text) {
    while (text.length > 0 && (end_of(text)[-1] == '\n' || end_of(text)[-1] == '\r')) {
        text.length--;
    }
    return text;
}

static void drop_last_endings(Buffer *lines) {
    const Text whole = buffer_text(lines);
    text_splice(lines, text_skip(whole, without_last_endings(whole).length), text_of(""));
}

void section_replace(Buffer *text, Section section, Text body) {
    const Text whole = text_without_byte_order_mark(buffer_text(text));
    const Place place = find(whole, section);
    if (text_equals(without_last_endings(place.body), without_last_endings(body))) {
        return;
    }
    const char *ending = line_ending_of(whole);
    const Text after = between(end_of(place.body), end_of(whole));
    const bool is_dropped =
        text_trim(body).length == 0 && section != SECTION_MAP && section != SECTION_HEADER;
    Buffer lines = {0};
    buffer_add(&lines, between(whole.start, is_dropped ? place.heading.start : place.body.start));
    if (!is_dropped && !place.exists) {
        add_new_section(&lines, section, body, after.length == 0, ending);
    } else if (!is_dropped && body.length > 0) {
        lines_append(&lines, body, ending);
    }
    buffer_add(&lines, after);
    if (after.length == 0 && (is_dropped || !ends_line(whole))) {
        drop_last_endings(&lines);
        end_last_line(&lines, ends_line(whole) ? ending : "");
    }
    text_splice(text, whole, buffer_text(&lines));
    buffer_free(&lines);
}

void section_add_line(Buffer *text, Section section, Text line) {
    const char *ending = line_ending_of(buffer_text(text));
    const Text body = section_body(buffer_text(text), section);
    const Text kept = lines_without_last_blanks(body);
    Buffer lines = {0};
    buffer_add(&lines, kept);
    lines_append(&lines, line, ending);
    buffer_add(&lines, text_skip(body, kept.length));
    section_replace(text, section, buffer_text(&lines));
    buffer_free(&lines);
}

void section_set_lines(Buffer *text, Section section, Text lines) {
    const char *ending = line_ending_of(buffer_text(text));
    const Text old = section_body(buffer_text(text), section);
    Buffer body = {0};
    for (Text rest = old, line; line_take_whole(&rest, &line);) {
        const Text words = text_trim(line);
        if (words.length > 0 && words.start[0] == '#') {
            lines_append(&body, line, ending);
        }
    }
    for (Text line; text_take_line(&lines, &line);) {
        lines_append(&body, line, ending);
    }
    buffer_add(&body, text_skip(old, lines_without_last_blanks(old).length));
    section_replace(text, section, buffer_text(&body));
    buffer_free(&body);
}
