#include "ui/keyboard/escape_sequence.h"

#include <limits.h>
#include <string.h>
#include <utf8proc.h>

#include "underheel/ui/keyboard/keys.h"

enum {
    FIELDS_MAX = 3,
    PARTS_MAX = 3,
    LAST_CHARACTER = 0x10FFFF,
    CONTROL_MASK = 0x1F,
    RGB_CHANNEL_COUNT = 3,

    MODIFIER_SHIFT = 1,
    MODIFIER_CONTROL = 4,
    MODIFIER_CAPS_LOCK = 64,
    MODIFIER_NUM_LOCK = 128,
    EVENT_REPEAT = 2,
    EVENT_RELEASE = 3,

    PASTE_START = 200,
    PASTE_END = 201,
    SYNC_MODE = 2026,
    MODE_PERMANENTLY_OFF = 4,

    // The kitty protocol numbers the keys that type nothing in Unicode's private area.
    KITTY_FIRST_KEY = 0xE000,
    KITTY_LAST_KEY = 0xF8FF,
    KITTY_KEYPAD_0 = 57399,
};

// ESC [ marker field:part;field:part final, or ESC O final. A missing number is 0.
typedef struct {
    char introducer;
    char marker;
    uint32_t numbers[FIELDS_MAX][PARTS_MAX];
    char final;
} Sequence;

// The sequences that end in `final` and whose first number is `code` (0 stands for any).
typedef struct {
    char final;
    uint32_t code;
    Key key;
    Key physical_key;
} KeyRow;

// clang-format off
static const KeyRow key_rows[] = {
    {'A', 0, KEY_CODE_UP, 0},     {'B', 0, KEY_CODE_DOWN, 0},   {'C', 0, KEY_CODE_RIGHT, 0},
    {'D', 0, KEY_CODE_LEFT, 0},   {'H', 0, KEY_CODE_HOME, 0},   {'F', 0, KEY_CODE_END, 0},
    {'E', 0, '5', 0},             {'G', 0, '5', 0},             {'Z', 0, KEY_CODE_TAB, 0},
    // Shifted arrows in rxvt.
    {'a', 0, KEY_CODE_UP, 0},     {'b', 0, KEY_CODE_DOWN, 0},   {'c', 0, KEY_CODE_RIGHT, 0},
    {'d', 0, KEY_CODE_LEFT, 0},
    {'~', 1, KEY_CODE_HOME, 0},   {'~', 4, KEY_CODE_END, 0},    {'~', 5, KEY_CODE_PAGE_UP, 0},
    {'~', 7, KEY_CODE_HOME, 0},   {'~', 8, KEY_CODE_END, 0},    {'~', 6, KEY_CODE_PAGE_DOWN, 0},
    // With NumLock off, the keypad's 0 and point cannot be told from these.
    {'~', 2, KEY_CODE_INSERT, '0'},        {'~', 3, KEY_CODE_DELETE, '.'},
    // The keypad under the kitty protocol, beyond its digits.
    {'u', 57409, '.', '.'},                {'u', 57414, KEY_CODE_ENTER, 0},
    {'u', 57412, '-', 0},                  {'u', 57413, '+', 0},
    {'u', 57417, KEY_CODE_LEFT, '4'},      {'u', 57418, KEY_CODE_RIGHT, '6'},
    {'u', 57419, KEY_CODE_UP, '8'},        {'u', 57420, KEY_CODE_DOWN, '2'},
    {'u', 57421, KEY_CODE_PAGE_UP, '9'},   {'u', 57422, KEY_CODE_PAGE_DOWN, '3'},
    {'u', 57423, KEY_CODE_HOME, '7'},      {'u', 57424, KEY_CODE_END, '1'},
    {'u', 57425, KEY_CODE_INSERT, '0'},    {'u', 57426, KEY_CODE_DELETE, '.'},
    {'u', 57427, '5', '5'},                {'~', 57427, '5', '5'},
};
// clang-format on

static bool is_within(uint32_t value, uint32_t first, uint32_t last) {
    return value >= first && value <= last;
}

static Sequence sequence_parse(Text text) {
    Sequence sequence = {.introducer = text.start[1], .final = text.start[text.length - 1]};
    int field = 0;
    int part = 0;
    for (size_t i = 2; i + 1 < text.length; i++) {
        const char byte = text.start[i];
        if (byte == ';') {
            field++;
            part = 0;
        } else if (byte == ':') {
            part++;
        } else if (byte >= '<') {
            sequence.marker = byte;
        } else if (byte >= '0' && field < FIELDS_MAX && part < PARTS_MAX) {
            uint32_t *number = &sequence.numbers[field][part];
            *number =
                *number > LAST_CHARACTER ? *number : *number * DECIMAL + (uint32_t)(byte - '0');
        }
    }
    return sequence;
}

static bool sequence_report(const Sequence *sequence, Input *input) {
    const uint32_t first = sequence->numbers[0][0];
    const bool is_private = sequence->marker == '?';
    if (sequence->final == 'O' && !is_private) {
        *input = (Input){.kind = INPUT_FOCUS_LOST};
    } else if (sequence->final == 'n' && !is_private && first == 0) {
        *input = (Input){.kind = INPUT_STATUS_ANSWER};
    } else if (sequence->final == 'R' && first > 1) { // With a 1 it is F3.
        *input = (Input){.kind = INPUT_CURSOR_ANSWER, .value = (int)sequence->numbers[1][0]};
    } else if (sequence->final == 'u' && is_private) {
        *input = (Input){.kind = INPUT_KEYBOARD_ANSWER, .value = (int)first};
    } else if (sequence->final == 'y' && is_private && first == SYNC_MODE) {
        const bool offered = is_within(sequence->numbers[1][0], 1, MODE_PERMANENTLY_OFF - 1);
        *input = (Input){.kind = INPUT_SYNC_ANSWER, .value = offered ? 1 : 0};
    } else {
        return false;
    }
    return true;
}

static int hex_digit(char byte) {
    static const char digits[] = "0123456789abcdef0123456789ABCDEF";
    const char *found = byte != '\0' ? strchr(digits, byte) : NULL;
    return found != NULL ? (int)(found - digits) % HEXADECIMAL : -1;
}

// rgb:R/G/B, with one to four hexadecimal digits a channel. An alpha may follow.
static bool read_rgb(Text text, int *rgb) {
    Text part;
    text_take_part(&text, ':', &part);
    bool is_sound = text_is(part, "rgb") || text_is(part, "rgba");
    *rgb = 0;
    for (int channel = 0; channel < RGB_CHANNEL_COUNT && is_sound; channel++) {
        text_take_part(&text, '/', &part);
        const int high = part.length > 0 ? hex_digit(part.start[0]) : -1;
        const int low = part.length > 1 ? hex_digit(part.start[1]) : -1;
        is_sound = high >= 0;
        *rgb = *rgb << CHAR_BIT | (high * HEXADECIMAL + (low >= 0 ? low : high));
    }
    return is_sound;
}

// ESC ] 11 ; colour, or ESC ] 4 ; number ; colour.
static bool colour_report(Text text, Input *input) {
    Text code;
    text = text_skip(text, strlen("\033]"));
    text_take_part(&text, ';', &code);
    if (text_is(code, "11")) {
        *input = (Input){.kind = INPUT_BACKGROUND_ANSWER};
        return read_rgb(text, &input->value);
    }
    Text index;
    text_take_part(&text, ';', &index);
    *input = (Input){.kind = INPUT_SHADE_ANSWER};
    return text_is(code, "4") && text_to_int(index, 0, UINT8_MAX, &input->colour_number) &&
           read_rgb(text, &input->value);
}

static uint32_t sequence_modifiers(const Sequence *sequence) {
    const uint32_t reported = sequence->numbers[1][0];
    return reported > 0 ? reported - 1 : 0;
}

// 0 for a code that stands for no character.
static Key kitty_character(uint32_t code) {
    return is_within(code, KITTY_FIRST_KEY, KITTY_LAST_KEY) || code > LAST_CHARACTER ? 0 : code;
}

// For a key that comes without its text, as a release does, and in some versions all but ASCII.
static Key kitty_inferred_text(const Sequence *sequence) {
    const Key plain = kitty_character(sequence->numbers[0][0]);
    const Key shifted = kitty_character(sequence->numbers[0][1]);
    const Key capital = (Key)utf8proc_toupper((utf8proc_int32_t)plain);
    const bool shift = (sequence_modifiers(sequence) & MODIFIER_SHIFT) != 0;
    const bool caps_lock = (sequence_modifiers(sequence) & MODIFIER_CAPS_LOCK) != 0;
    if (shift && shifted != 0 && key_folded(shifted) != plain) {
        return shifted;
    }
    return shift != caps_lock && key_folded(capital) == plain ? capital : plain;
}

// CSI code:shifted:base;modifiers:event;text u. The base is left out where it equals the code.
static Input kitty_key(const Sequence *sequence) {
    const uint32_t code = sequence->numbers[0][0];
    const uint32_t base = sequence->numbers[0][2];
    const uint32_t text = sequence->numbers[2][0];
    if (is_within(code, KITTY_KEYPAD_0, KITTY_KEYPAD_0 + DECIMAL - 1)) {
        const Key digit = code - KITTY_KEYPAD_0 + '0';
        return (Input){.key = digit, .physical_key = digit};
    }
    return (Input){.key = text != 0 ? kitty_character(text) : kitty_inferred_text(sequence),
                   .physical_key = key_folded(kitty_character(base != 0 ? base : code))};
}

// Only the key and its place. The key is 0 if the game does not know it.
static Input sequence_key(const Sequence *sequence) {
    const uint32_t final = (uint32_t)sequence->final;
    if (sequence->introducer == 'O' && (is_within(final, 'j', 'y') || final == 'M')) {
        return (Input){.key = final - '@'}; // The application keypad adds 64 to each character.
    }
    for (int i = 0; i < COUNT_OF(key_rows); i++) {
        const KeyRow *row = &key_rows[i];
        if (row->final == sequence->final &&
            (row->code == 0 || row->code == sequence->numbers[0][0])) {
            return (Input){.key = row->key, .physical_key = row->physical_key};
        }
    }
    return final == 'u' ? kitty_key(sequence) : (Input){0};
}

static bool sequence_keystroke(const Sequence *sequence, Input *input) {
    const uint32_t modifiers =
        sequence_modifiers(sequence) & ~(uint32_t)(MODIFIER_CAPS_LOCK | MODIFIER_NUM_LOCK);
    const uint32_t event = sequence->numbers[1][1];
    *input = sequence_key(sequence);
    input->kind = event == EVENT_REPEAT ? INPUT_REPEAT : INPUT_PRESS;
    input->shift =
        (modifiers & MODIFIER_SHIFT) != 0 || is_within((uint32_t)sequence->final, 'a', 'd');
    const Key letter = key_is_ascii_letter(input->key) ? input->key : input->physical_key;
    if (event == EVENT_RELEASE) {
        input->kind = INPUT_RELEASE; // Whatever else is held by now, or the key would stick.
    } else if (modifiers == MODIFIER_CONTROL && key_is_ascii_letter(letter)) {
        *input = (Input){.kind = input->kind, .key = letter & CONTROL_MASK};
    } else if (modifiers > MODIFIER_SHIFT && input->key <= LAST_CHARACTER) {
        return false;
    }
    return sequence->marker == '\0' && input->key != 0;
}

SequenceKind sequence_decode(Text text, Input *input) {
    if (text.start[1] == ']') {
        return colour_report(text, input) ? SEQUENCE_REPORT : SEQUENCE_UNKNOWN;
    }
    const Sequence sequence = sequence_parse(text);
    const uint32_t first = sequence.numbers[0][0];
    if (sequence.final == '~' && (first == PASTE_START || first == PASTE_END)) {
        return first == PASTE_START ? SEQUENCE_PASTE_START : SEQUENCE_PASTE_END;
    }
    if (sequence.introducer == '[' && sequence_report(&sequence, input)) {
        return SEQUENCE_REPORT;
    }
    return sequence_keystroke(&sequence, input) ? SEQUENCE_KEY : SEQUENCE_UNKNOWN;
}
