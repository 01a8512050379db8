#include "term/spacing_marks.h"

#include "underheel/view/sequences.h"

static bool has_disputed_width(uint32_t character) {
    const bool modifies_emoji =
        character == U'\uFE0F' ||                                   // Drawn as a picture.
        (character >= U'\U0001F3FB' && character <= U'\U0001F3FF'); // Skin tones.
    return modifies_emoji || text_is_joiner(character) || text_is_spacing_mark(character);
}

static bool cluster_has_disputed_width(const ClusterTable *clusters, uint32_t cluster) {
    uint32_t characters[CLUSTER_MAX_CHARACTERS] = {0};
    const int count = cluster_characters(clusters, cluster, characters);
    for (int i = 0; i < count; i++) {
        if (has_disputed_width(characters[i])) {
            return true;
        }
    }
    return false;
}

bool spacing_marks_in_row(const ClusterTable *clusters, const Glyph *row, int columns) {
    for (int x = 0; x < columns; x++) {
        if (!text_is_simple(row[x].character) &&
            cluster_has_disputed_width(clusters, row[x].character)) {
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
        has_marks = has_marks || has_disputed_width(character);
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
