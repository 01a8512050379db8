// Bytes from a terminal, decoded into keys and reports.
#pragma once

#include "underheel/base/text.h"

// A Unicode character, or one of these.
typedef uint32_t Key;
enum {
    KEY_CODE_CTRL_C = 3,
    KEY_CODE_TAB = '\t',
    KEY_CODE_CTRL_L = 12,
    KEY_CODE_ENTER = '\r',
    KEY_CODE_CTRL_Z = 26,
    KEY_CODE_ESCAPE = 27,
    KEY_CODE_BACKSPACE = 127,
    KEY_CODE_FIRST_SPECIAL = 0x110000, // From here on, no key is a character.
    KEY_CODE_LEFT = KEY_CODE_FIRST_SPECIAL,
    KEY_CODE_UP,
    KEY_CODE_RIGHT,
    KEY_CODE_DOWN,
    KEY_CODE_HOME,
    KEY_CODE_END,
    KEY_CODE_PAGE_UP,
    KEY_CODE_PAGE_DOWN,
    KEY_CODE_DELETE,
    KEY_CODE_INSERT,
};

typedef enum {
    INPUT_PRESS,  // Or an auto-repeat, where the terminal does not tell them apart.
    INPUT_REPEAT, // Only under the kitty protocol, like a release.
    INPUT_RELEASE,
    INPUT_FOCUS_LOST,
    INPUT_STATUS_ANSWER,     // To CSI 5n.
    INPUT_KEYBOARD_ANSWER,   // To CSI ? u. `value` holds the flags.
    INPUT_SYNC_ANSWER,       // To the query for mode 2026. `value` is 1 if it is offered.
    INPUT_CURSOR_ANSWER,     // To CSI 6n. `value` is the column, from 1.
    INPUT_BACKGROUND_ANSWER, // To OSC 11. `value` is 0xRRGGBB.
    INPUT_SHADE_ANSWER,      // To OSC 4, for `colour_number`. Likewise.
} InputKind;

typedef struct {
    InputKind kind;
    Key key; // What it types, after the layout, Shift and the locks.
    // The unshifted character at the key's place on a US keyboard, or 0 if the terminal does not
    // tell. Unlike `key`, it is the same in a press and its release.
    Key physical_key;
    bool shift; // Where the terminal does not tell, any capital has it.
    int value;
    int colour_number;
} Input;

enum {
    INPUT_SEQUENCE_SIZE = 64,
    INPUT_ESCAPE_TIMEOUT_MS = 200,
    INPUT_SEQUENCE_TIMEOUT_MS = 1000,
};

// Start from {0}.
typedef struct {
    char pending[INPUT_SEQUENCE_SIZE];
    size_t pending_length;
    // A sequence that was cut off, or a lone Escape. Its tail may come until the next key does.
    char abandoned[INPUT_SEQUENCE_SIZE];
    size_t abandoned_length;
    bool is_late_tail; // What is pending began with an Escape that was given out as a key.
    bool pasting;
    bool escape_is_sequence; // The terminal has said that it never sends a lone Escape.
} InputDecoder;

// Takes bytes from the front of `rest` until they make an input. False when they run out.
// Pasted text and unknown sequences are dropped.
bool input_decode(InputDecoder *decoder, Text *rest, Input *input);
// Whether it holds the start of a sequence or a paste, which may yet be a lone Escape.
bool input_is_pending(const InputDecoder *decoder);
// Whether all that it holds is an Escape, outside a paste.
bool input_holds_escape(const InputDecoder *decoder);
// How long to wait for the rest of what is pending: briefly only where it may be a lone Escape.
int input_timeout_ms(const InputDecoder *decoder);
// Call it when no more bytes came in time. True if that makes an input. Should the rest of the
// sequence come after all, before any other key, it is decoded whole and not as typed characters.
bool input_flush(InputDecoder *decoder, Input *input);
