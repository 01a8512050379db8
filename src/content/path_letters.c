#include "underheel/content/path_letters.h"

bool path_read(Text letters, int *path) {
    if (letters.length > PATH_MOST_LETTERS) {
        return false;
    }
    int bits = 0;
    for (size_t i = 0; i < letters.length; i++) {
        const Text letter = {letters.start + i, 1};
        if (text_is(letter, "b")) {
            bits |= 1 << i;
        } else if (!text_is(letter, "a")) {
            return false;
        }
    }
    *path = bits;
    return true;
}

static PathLetters first_letters(int path, int count) {
    PathLetters letters = {{0}};
    for (int i = 0; i < count; i++) {
        letters.text[i] = (path >> i & 1) != 0 ? 'b' : 'a';
    }
    return letters;
}

PathLetters path_letters(int path) {
    int count = 1;
    while (path >> count != 0) {
        count++;
    }
    return first_letters(path, count);
}

PathLetters path_letters_above(FloorId floor) {
    return first_letters(
        floor.path, floor.mode == MODE_DUNGEON ? int_min(floor.depth - 1, PATH_MOST_LETTERS) : 0);
}
