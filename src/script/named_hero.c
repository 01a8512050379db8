#include "script/named_hero.h"

bool named_hero_take(Cursor *cursor, int hero_count, int *hero_index) {
    Text rest = cursor->rest;
    Text word = text_take_word(&rest);
    Text list;
    if (!text_take_part(&word, '.', &list) || !text_is(list, "heroes")) {
        return true;
    }
    cursor_word(cursor);
    if (!text_to_int(word, 0, hero_count - 1, hero_index)) {
        return problem_set(cursor->problem, 0, 0,
                           "there is no heroes.%.*s; the run has %d, counted from 0, and --party N "
                           "gives more",
                           EXCERPT_PRINTF(word), hero_count);
    }
    return true;
}
