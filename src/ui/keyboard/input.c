#include "underheel/ui/keyboard/input.h"

#include <string.h>

#include "ui/keyboard/escape_sequence.h"
#include "underheel/ui/keyboard/keys.h"

enum { KITTY_ESCAPE_IS_SEQUENCE = 1 }; // One of the protocol's flags.

static bool is_within(uint8_t byte, uint8_t first, uint8_t last) {
    return byte >= first && byte <= last;
}

static bool decode_sequence(InputDecoder *decoder, Text text, Input *input) {
    const SequenceKind kind = sequence_decode(text, input);
    if (kind == SEQUENCE_PASTE_START || kind == SEQUENCE_PASTE_END) {
        decoder->pasting = kind == SEQUENCE_PASTE_START;
    } else if (kind == SEQUENCE_REPORT && input->kind == INPUT_KEYBOARD_ANSWER) {
        decoder->escape_is_sequence = (input->value & KITTY_ESCAPE_IS_SEQUENCE) != 0;
    }
    // An answer can arrive in the middle of a paste.
    return kind == SEQUENCE_REPORT || (kind == SEQUENCE_KEY && !decoder->pasting);
}

static bool decode_character(const InputDecoder *decoder, Text text, Input *input) {
    Key key = text_take_character(&text);
    if (key == '\n' || key == '\b') {
        key = key == '\n' ? KEY_CODE_ENTER : KEY_CODE_BACKSPACE;
    }
    *input = (Input){.kind = INPUT_PRESS, .key = key, .shift = key != key_folded(key)};
    return key != 0 && key != TEXT_BAD_CHARACTER && !decoder->pasting;
}

static bool holds_sequence(const InputDecoder *decoder) {
    return decoder->pending_length > 0 && decoder->pending[0] == KEY_CODE_ESCAPE;
}

// ESC ], a number and text, and then BEL or ESC and a backslash.
static bool holds_osc(const InputDecoder *decoder) {
    return holds_sequence(decoder) && decoder->pending_length > 1 && decoder->pending[1] == ']';
}

static bool continues_osc(const InputDecoder *decoder, uint8_t byte) {
    if (decoder->pending_length == 2) {
        return is_within(byte, '0', '9'); // Or else it was Alt and a bracket.
    }
    const bool is_ending = decoder->pending[decoder->pending_length - 1] == KEY_CODE_ESCAPE;
    return is_ending ? byte == '\\'
                     : byte == '\a' || byte == KEY_CODE_ESCAPE || is_within(byte, ' ', '~');
}

// Whether the byte can carry on what is pending.
static bool continues(const InputDecoder *decoder, uint8_t byte) {
    if (!holds_sequence(decoder)) {
        return decoder->pending_length == 0 || is_within(byte, 0x80, 0xBF);
    }
    if (decoder->pending_length == 1) {
        return byte == '[' || byte == 'O' || byte == ']';
    }
    return holds_osc(decoder) ? continues_osc(decoder, byte) : is_within(byte, ' ', '~');
}

static bool is_whole(const InputDecoder *decoder) {
    const size_t length = decoder->pending_length;
    if (holds_osc(decoder)) {
        return decoder->pending[length - 1] == '\a' || decoder->pending[length - 1] == '\\';
    }
    if (holds_sequence(decoder)) {
        // The Linux console's function keys are ESC [ [ and a letter.
        const char last = decoder->pending[length - 1];
        return length > 2 && last >= '@' && !(length == 3 && last == '[');
    }
    const uint8_t lead = (uint8_t)decoder->pending[0];
    return length == 1U + (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
}

static bool is_report(Input input) {
    return input.kind != INPUT_PRESS && input.kind != INPUT_REPEAT && input.kind != INPUT_RELEASE;
}

static bool decode_pending(InputDecoder *decoder, Input *input) {
    const Text text = {decoder->pending, decoder->pending_length};
    if (!holds_sequence(decoder) || text.length == 1) {
        return text.length > 0 && decode_character(decoder, text, input);
    }
    if (decoder->is_late_tail && text.length == 2) {
        // Nothing followed, so it was a key of its own.
        return decode_character(decoder, text_skip(text, 1), input);
    }
    return is_whole(decoder) && text.length < INPUT_SEQUENCE_SIZE &&
           decode_sequence(decoder, text, input);
}

// Ends what is pending, whole or not. tmux, screen and mosh answer queries themselves, so a report
// can come between a sequence's head and its tail.
static bool take_pending(InputDecoder *decoder, Input *input) {
    const bool made_input = decode_pending(decoder, input);
    if (holds_sequence(decoder) && !is_whole(decoder)) {
        memcpy(decoder->abandoned, decoder->pending, decoder->pending_length);
        decoder->abandoned_length = decoder->pending_length;
    } else if (made_input && !is_report(*input)) {
        decoder->abandoned_length = 0;
    }
    decoder->pending_length = 0;
    decoder->is_late_tail = false;
    return made_input;
}

static void take_byte(InputDecoder *decoder, Text *rest) {
    // An overlong sequence keeps only its latest byte, to find where it ends.
    decoder->pending_length += decoder->pending_length < INPUT_SEQUENCE_SIZE ? 1 : 0;
    decoder->pending[decoder->pending_length - 1] = rest->start[0];
    *rest = text_skip(*rest, 1);
}

static void take_up_abandoned(InputDecoder *decoder) {
    memcpy(decoder->pending, decoder->abandoned, decoder->abandoned_length);
    decoder->pending_length = decoder->abandoned_length;
    decoder->is_late_tail = decoder->abandoned_length == 1;
    decoder->abandoned_length = 0;
}

// Typed keys come one at a time, so several bytes that end the abandoned sequence are its tail.
// A single byte that ends it is its tail only if that makes something known.
static bool starts_with_late_tail(InputDecoder trial, Text rest) {
    const char *start = rest.start;
    take_up_abandoned(&trial);
    while (rest.length > 0 && !is_whole(&trial) && continues(&trial, (uint8_t)rest.start[0])) {
        take_byte(&trial, &rest);
    }
    if (!is_whole(&trial)) {
        // More may be on its way. But no key's sequence has a space, which is a jump.
        return rest.start > start && start[0] != ' ' &&
               (rest.length == 0 || rest.start[0] == KEY_CODE_ESCAPE);
    }
    Input input;
    return rest.start - start > 1 || take_pending(&trial, &input);
}

bool input_decode(InputDecoder *decoder, Text *rest, Input *input) {
    while (rest->length > 0) {
        if (decoder->pending_length == 0 && decoder->abandoned_length > 0 &&
            rest->start[0] != KEY_CODE_ESCAPE && starts_with_late_tail(*decoder, *rest)) {
            take_up_abandoned(decoder);
        }
        const bool belongs = continues(decoder, (uint8_t)rest->start[0]);
        if (belongs) {
            take_byte(decoder, rest);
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

bool input_holds_escape(const InputDecoder *decoder) {
    return holds_sequence(decoder) && decoder->pending_length == 1 && !decoder->pasting;
}

int input_timeout_ms(const InputDecoder *decoder) {
    return input_holds_escape(decoder) && !decoder->escape_is_sequence ? INPUT_ESCAPE_TIMEOUT_MS
                                                                       : INPUT_SEQUENCE_TIMEOUT_MS;
}

bool input_flush(InputDecoder *decoder, Input *input) {
    const bool made_input = take_pending(decoder, input);
    decoder->pasting = false;
    return made_input;
}
