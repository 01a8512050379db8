#include "terminal_emulator.h"

enum { PIECE_BYTES = 256 }; // Few enough that their answers fit libvterm's buffer.

static int on_property(VTermProp property, VTermValue *value, void *context) {
    Emulator *emulator = context;
    if (property == VTERM_PROP_ALTSCREEN) {
        emulator->on_alternate_screen = value->boolean != 0;
    } else if (property == VTERM_PROP_CURSORVISIBLE) {
        emulator->cursor_is_hidden = value->boolean == 0;
    }
    return 1;
}

void emulator_start(Emulator *emulator, Point size) {
    static const VTermScreenCallbacks callbacks = {.settermprop = on_property};
    *emulator = (Emulator){.vterm = vterm_new(size.y, size.x)};
    vterm_set_utf8(emulator->vterm, 1);
    emulator->screen = vterm_obtain_screen(emulator->vterm);
    vterm_screen_set_callbacks(emulator->screen, &callbacks, emulator);
    vterm_screen_enable_altscreen(emulator->screen, 1);
    vterm_screen_reset(emulator->screen, 1);
}

void emulator_free(Emulator *emulator) {
    vterm_free(emulator->vterm);
    buffer_free(&emulator->text);
}

// libvterm 0.1 can garble a character that is split between two writes.
static size_t piece_length(Text bytes) {
    size_t length = bytes.length < PIECE_BYTES ? bytes.length : PIECE_BYTES;
    while (length < bytes.length && (bytes.start[length] & 0xC0) == 0x80) {
        length++;
    }
    return length;
}

void emulator_feed(Emulator *emulator, Text bytes, Buffer *answers) {
    while (bytes.length > 0) {
        const size_t length = piece_length(bytes);
        vterm_input_write(emulator->vterm, bytes.start, length);
        bytes = text_skip(bytes, length);
        const size_t waiting = vterm_output_get_buffer_current(emulator->vterm);
        char *room = buffer_reserve(answers, waiting);
        buffer_commit(answers, vterm_output_read(emulator->vterm, room, waiting));
    }
}

VTermScreenCell emulator_cell(const Emulator *emulator, Point at) {
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(emulator->screen, (VTermPos){.row = at.y, .col = at.x}, &cell);
    return cell;
}

const char *emulator_text(Emulator *emulator) {
    Buffer *text = &emulator->text;
    Point size;
    vterm_get_size(emulator->vterm, &size.y, &size.x);
    buffer_clear(text);
    for (Point at = {0}; at.y < size.y; at.y++) {
        for (at.x = 0; at.x < size.x;) {
            const VTermScreenCell cell = emulator_cell(emulator, at);
            buffer_add_character(text, cell.chars[0] != 0 ? cell.chars[0] : ' ');
            for (int i = 1; i < VTERM_MAX_CHARS_PER_CELL && cell.chars[i] != 0; i++) {
                buffer_add_character(text, cell.chars[i]);
            }
            at.x += cell.width;
        }
        while (text->length > 0 && text->bytes[text->length - 1] == ' ') {
            text->length--;
        }
        buffer_add_string(text, "\n");
    }
    return text->bytes;
}
