// Telling a comment from a row of monsters.
#include "underheel/base/ascii.h"
#include "underheel/level/level_format.h"

enum {
    SHORTEST_WORD = 2,
    SHORTEST_UNSPACED_WORD = 4,
};

// Whether the letters are more like a word than like a group of monsters.
static bool is_word(Text letters, size_t shortest) {
    bool is_varied = false;
    for (size_t i = 1; i < letters.length; i++) {
        is_varied |= letters.start[i] != letters.start[0];
    }
    return is_varied && letters.length >= shortest && text_has_any(letters, "aeiouyAEIOUY");
}

// Whether it is all words, with single spaces between, and one of them is this long.
static bool is_prose(Text text, size_t shortest_word) {
    bool has_word = false;
    for (bool has_more = true; has_more;) {
        Text part;
        has_more = text_take_part(&text, ' ', &part);
        Text letters = {part.start, 0};
        while (letters.length < part.length && ascii_is_letter(part.start[letters.length])) {
            letters.length++;
        }
        const Text rest = text_skip(part, letters.length);
        if (part.length == 0 || text_has_any(rest, "#@>=|~^_") ||
            (rest.length > 1 && text_has_any(rest, "."))) {
            return false;
        }
        has_word |= is_word(letters, shortest_word);
    }
    return has_word;
}

const char *grid_comment_find(Text row) {
    for (size_t i = 0; i + 1 < row.length; i++) {
        const bool is_sign = row.start[i] == '#' || row.start[i] == ';';
        const Text rest = text_skip(row, i + 1);
        if (is_sign && (rest.start[0] == ' ' ? is_prose(text_skip(rest, 1), SHORTEST_WORD)
                                             : is_prose(rest, SHORTEST_UNSPACED_WORD))) {
            return row.start + i;
        }
    }
    return NULL;
}
