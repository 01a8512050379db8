#include "underheel/ui/input.h"

#include "underheel/base/array.h"

enum {
    FIELDS_MAX = 3,
    PARTS_MAX = 2,
    LAST_CHARACTER = 0x10FFFF,
    CONTROL_MASK = 0x1F,

    MODIFIER_SHIFT = 1,
    MODIFIER_CONTROL = 4,
    MODIFIER_LOCKS = 64 | 128,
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
} KeyRow;

// clang-format off
static const KeyRow key_rows[] = {
    {'A', 0, KEY_CODE_UP},    {'B', 0, KEY_CODE_DOWN},      {'C', 0, KEY_CODE_RIGHT},
    {'D', 0, KEY_CODE_LEFT},  {'H', 0, KEY_CODE_HOME},      {'F', 0, KEY_CODE_END},
    {'E', 0, '5'},            {'G', 0, '5'},                {'Z', 0, KEY_CODE_TAB},
    // Shifted arrows in rxvt.
    {'a', 0, KEY_CODE_UP},    {'b', 0, KEY_CODE_DOWN},      {'c', 0, KEY_CODE_RIGHT},
    {'d', 0, KEY_CODE_LEFT},
    {'~', 1, KEY_CODE_HOME},  {'~', 3, KEY_CODE_DELETE},    {'~', 4, KEY_CODE_END},
    {'~', 7, KEY_CODE_HOME},  {'~', 5, KEY_CODE_PAGE_UP},   {'~', 6, KEY_CODE_PAGE_DOWN},
    {'~', 8, KEY_CODE_END},   {'~', 57427, '5'},
    // The keypad under the kitty protocol, beyond its digits.
    {'u', 57409, '.'},              {'u', 57414, KEY_CODE_ENTER},
    {'u', 57412, '-'},              {'u', 57413, '+'},
    {'u', 57417, KEY_CODE_LEFT},    {'u', 57418, KEY_CODE_RIGHT},
    {'u', 57419, KEY_CODE_UP},      {'u', 57420, KEY_CODE_DOWN},
    {'u', 57421, KEY_CODE_PAGE_UP}, {'u', 57422, KEY_CODE_PAGE_DOWN},
    {'u', 57423, KEY_CODE_HOME},    {'u', 57424, KEY_CODE_END},
    {'u', 57426, KEY_CODE_DELETE},  {'u', 57427, '5'},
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

// CSI code:shifted;modifiers:event;text u. A letter ignores its text, which CapsLock changes.
static Key kitty_key(const Sequence *sequence, bool shift) {
    const uint32_t code = sequence->numbers[0][0];
    const uint32_t shifted = sequence->numbers[0][1];
    const uint32_t text = sequence->numbers[2][0];
    if (is_within(code, KITTY_KEYPAD_0, KITTY_KEYPAD_0 + DECIMAL - 1)) {
        return code - KITTY_KEYPAD_0 + '0';
    }
    if (is_within(code, 'a', 'z')) {
        return shift ? code - 'a' + 'A' : code;
    }
    const Key untyped = shift && shifted != 0 ? shifted : code;
    const Key key = text != 0 ? text : untyped;
    return is_within(key, KITTY_FIRST_KEY, KITTY_LAST_KEY) || key > LAST_CHARACTER ? 0 : key;
}

// 0 if it is no key that the game knows.
static Key sequence_key(const Sequence *sequence, bool shift) {
    const uint32_t final = (uint32_t)sequence->final;
    if (sequence->introducer == 'O' && (is_within(final, 'j', 'y') || final == 'M')) {
        return final - '@'; // The application keypad sends each character 64 higher.
    }
    for (int i = 0; i < COUNT_OF(key_rows); i++) {
        const KeyRow *row = &key_rows[i];
        if (row->final == sequence->final &&
            (row->code == 0 || row->code == sequence->numbers[0][0])) {
            return row->key;
        }
    }
    return final == 'u' ? kitty_key(sequence, shift) : 0;
}

static bool sequence_keystroke(const Sequence *sequence, Input *input) {
    const uint32_t reported = sequence->numbers[1][0];
    const uint32_t modifiers = (reported > 0 ? reported - 1 : 0) & ~(uint32_t)MODIFIER_LOCKS;
    const uint32_t event = sequence->numbers[1][1];
    const bool shift =
        (modifiers & MODIFIER_SHIFT) != 0 || is_within((uint32_t)sequence->final, 'a', 'd');
    *input = (Input){.kind = event == EVENT_REPEAT ? INPUT_REPEAT : INPUT_PRESS,
                     .key = sequence_key(sequence, shift),
                     .shift = shift};
    if (event == EVENT_RELEASE) {
        input->kind = INPUT_RELEASE; // Whatever else is held by now, or the key would stick.
    } else if (modifiers == MODIFIER_CONTROL && is_within(input->key, 'a', 'z')) {
        input->key &= CONTROL_MASK;
    } else if (modifiers > MODIFIER_SHIFT && input->key <= LAST_CHARACTER) {
        return false;
    }
    return sequence->marker == '\0' && input->key != 0;
}

static bool decode_sequence(InputDecoder *decoder, Text text, Input *input) {
    const Sequence sequence = sequence_parse(text);
    const uint32_t first = sequence.numbers[0][0];
    if (sequence.final == '~' && (first == PASTE_START || first == PASTE_END)) {
        decoder->pasting = first == PASTE_START;
        return false;
    }
    // An answer can arrive in the middle of a paste.
    if (sequence.introducer == '[' && sequence_report(&sequence, input)) {
        return true;
    }
    return sequence_keystroke(&sequence, input) && !decoder->pasting;
}

static bool decode_character(const InputDecoder *decoder, Text text, Input *input) {
    Key key = text_take_character(&text);
    if (key == '\n' || key == '\b') {
        key = key == '\n' ? KEY_CODE_ENTER : KEY_CODE_BACKSPACE;
    }
    *input = (Input){.kind = INPUT_PRESS, .key = key, .shift = is_within(key, 'A', 'Z')};
    return key != 0 && key != TEXT_BAD_CHARACTER && !decoder->pasting;
}

static bool holds_sequence(const InputDecoder *decoder) {
    return decoder->pending_length > 0 && decoder->pending[0] == KEY_CODE_ESCAPE;
}

// Whether the byte can carry on what is pending.
static bool continues(const InputDecoder *decoder, uint8_t byte) {
    if (!holds_sequence(decoder)) {
        return decoder->pending_length == 0 || is_within(byte, 0x80, 0xBF);
    }
    return decoder->pending_length == 1 ? byte == '[' || byte == 'O' : is_within(byte, ' ', '~');
}

static bool is_whole(const InputDecoder *decoder) {
    const size_t length = decoder->pending_length;
    if (holds_sequence(decoder)) {
        // The Linux console's function keys are ESC [ [ and a letter.
        const char last = decoder->pending[length - 1];
        return length > 2 && last >= '@' && !(length == 3 && last == '[');
    }
    const uint8_t lead = (uint8_t)decoder->pending[0];
    return length == 1U + (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
}

// Ends what is pending, whole or not.
static bool take_pending(InputDecoder *decoder, Input *input) {
    const Text text = {decoder->pending, decoder->pending_length};
    const bool is_sequence = holds_sequence(decoder) && text.length > 1;
    const bool is_usable = !is_sequence || (is_whole(decoder) && text.length < INPUT_SEQUENCE_SIZE);
    decoder->pending_length = 0;
    if (text.length == 0 || !is_usable) {
        return false;
    }
    return is_sequence ? decode_sequence(decoder, text, input)
                       : decode_character(decoder, text, input);
}

bool input_decode(InputDecoder *decoder, Text *rest, Input *input) {
    while (rest->length > 0) {
        const char byte = rest->start[0];
        const bool belongs = continues(decoder, (uint8_t)byte);
        if (belongs) {
            // An overlong sequence keeps only its latest byte, to find where it ends.
            decoder->pending_length += decoder->pending_length < INPUT_SEQUENCE_SIZE ? 1 : 0;
            decoder->pending[decoder->pending_length - 1] = byte;
            *rest = text_skip(*rest, 1);
        }
        if ((!belongs || is_whole(decoder)) && take_pending(decoder, input)) {
            return true;
        }
    }
    return false;
}

bool input_is_pending(const InputDecoder *decoder) {
    return decoder->pending_length > 0 || decoder->pasting;
}

int input_patience_ms(const InputDecoder *decoder) {
    const bool may_be_escape =
        holds_sequence(decoder) && decoder->pending_length == 1 && !decoder->pasting;
    return may_be_escape ? INPUT_ESCAPE_PATIENCE_MS : INPUT_SEQUENCE_PATIENCE_MS;
}

bool input_flush(InputDecoder *decoder, Input *input) {
    const bool made_input = take_pending(decoder, input);
    decoder->pasting = false;
    return made_input;
}
