#include "import/cell_reader.h"

#include <string.h>

static const struct {
    const char *corrected;
    const char *typed;
} autocorrections[] = {
    {"\u2018", "'"},  {"\u2019", "'"}, {"\u201A", "'"}, {"\u201C", "\""}, {"\u201D", "\""},
    {"\u201E", "\""}, {"\u2013", "-"}, {"\u2014", "-"}, {"\u2212", "-"},
};

// No-break spaces too.
static Text trim(Text text) {
    for (size_t before = 0; before != text.length;) {
        text = text_trim(text);
        before = text.length;
        text_take_prefix(&text, "\u00A0");
        Text end = text_skip(text, text.length >= 2 ? text.length - 2 : 0);
        text.length -= text_take_prefix(&end, "\u00A0") ? 2 : 0;
    }
    return text;
}

static Text up_to_end_of_cell(const CellReader *reader, Text text) {
    size_t length = 0;
    while (length < text.length && text.start[length] != reader->separator &&
           text.start[length] != '\n' && text.start[length] != '\r') {
        length++;
    }
    return (Text){text.start, length};
}

// `rest` begins after the opening quote. False, with nothing taken, if it is no quoted cell.
static bool take_quoted(CellReader *reader, Text rest) {
    buffer_clear(&reader->unquoted);
    for (Text part; text_take_part(&rest, '"', &part);) {
        buffer_add(&reader->unquoted, part);
        if (!text_take_prefix(&rest, "\"")) {
            const Text after = up_to_end_of_cell(reader, rest);
            const bool is_whole = trim(after).length == 0;
            reader->rest = is_whole ? text_skip(rest, after.length) : reader->rest;
            return is_whole;
        }
        buffer_add_string(&reader->unquoted, "\"");
    }
    return false;
}

// LF, CRLF, the old Mac's CR, or the CR CR LF of a file that was converted twice.
static void take_row_ending(Text *rest) {
    if (!text_take_prefix(rest, "\n") && !text_take_prefix(rest, "\r\n") &&
        !text_take_prefix(rest, "\r\r\n")) {
        text_take_prefix(rest, "\r");
    }
}

bool cell_reader_take(CellReader *reader, Text *cell) {
    if (reader->rest.length == 0 && !reader->is_in_row) {
        return false;
    }
    const Text bare = up_to_end_of_cell(reader, reader->rest);
    *cell = trim(bare);
    if (cell->length > 1 && cell->start[0] == '"' &&
        take_quoted(reader, text_skip(reader->rest, (size_t)(cell->start - bare.start) + 1))) {
        *cell = trim(buffer_text(&reader->unquoted));
    } else {
        reader->rest = text_skip(reader->rest, bare.length);
    }
    reader->is_in_row = text_take_prefix(&reader->rest, (const char[]){reader->separator, '\0'});
    if (!reader->is_in_row) {
        take_row_ending(&reader->rest);
    }
    return true;
}

Text cell_as_typed(Text cell) {
    if (cell.length <= 1) {
        return cell;
    }
    Text rest = cell;
    if (text_take_prefix(&rest, "=") && text_unquoted(rest).length < rest.length) {
        cell = text_is(rest, "\"\"\"\"") ? text_of("\"") : trim(text_unquoted(rest));
    } else if (text_take_prefix(&cell, "'")) {
        cell = trim(cell);
    }
    for (int i = 0; i < COUNT_OF(autocorrections); i++) {
        if (text_is(cell, autocorrections[i].corrected)) {
            return text_of(autocorrections[i].typed);
        }
    }
    return cell;
}
