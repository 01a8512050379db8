#include "ui/keyboard/key_advice.h"

#include <utf8proc.h>

#include "underheel/ui/keyboard/keys.h"

enum {
    FIRST_NON_LATIN_LETTER = 0x370, // Where Greek starts.
    MOST_DELIBERATE_STEPS = 3,
};

static bool is_letter_or_mark(Key key) {
    const utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)key);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME;
}

const char *key_advice_on_layout(Input input) {
    const Key key = key_shortcut(input);
    return key >= FIRST_NON_LATIN_LETTER && is_letter_or_mark(key)
               ? "Letter keys need a Latin keyboard layout. Switch, or use the arrows."
               : NULL;
}

const char *key_advice_on_caps_lock(KeyAdvisor *advisor, Input input) {
    if (input.physical_key != 0 || !is_letter_or_mark(input.key)) {
        return NULL;
    }
    if (!input.shift) {
        *advisor =
            (KeyAdvisor){.knows_shift = advisor->knows_shift || advisor->capitals_in_a_row > 0};
        return NULL;
    }
    advisor->capitals_in_a_row++;
    return !advisor->knows_shift || advisor->capitals_in_a_row > MOST_DELIBERATE_STEPS
               ? "Capitals go one tile. If Caps Lock is on, turn it off to run."
               : NULL;
}
