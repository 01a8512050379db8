#include "term/spacing_marks.h"

#include "term/plain_characters.h"
#include "term/sequences.h"

bool spacing_marks_in_row(const ClusterTable *clusters, const Glyph *row, int columns) {
    for (int x = 0; x < columns; x++) {
        if (!is_plain_character(row[x].character) &&
            text_is_spacing_mark(cluster_base(clusters, row[x].character))) {
            return true;
        }
    }
    return false;
}

static void add_word(Buffer *output, Text word) {
    bool has_marks = false;
    int columns = 0;
    for (Text rest = word; rest.length > 0;) {
        const uint32_t character = text_take_character(&rest);
        has_marks = has_marks || text_is_spacing_mark(character);
        columns += text_character_columns(character);
    }
    if (has_marks) {
        buffer_format(output, SAVE_CURSOR "%*s" RESTORE_CURSOR "%.*s" RESTORE_CURSOR "\033[%dC",
                      columns, "", TEXT_PRINTF(word), columns);
    } else {
        buffer_add(output, word);
    }
}

void spacing_marks_add_text(Buffer *output, Text text) {
    for (bool has_more = true; has_more;) {
        Text word;
        has_more = text_take_part(&text, ' ', &word);
        add_word(output, word);
        buffer_add_string(output, has_more ? " " : "");
    }
}
