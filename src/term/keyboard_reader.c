#include "term/keyboard_reader.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "underheel/io/clock.h"

void keyboard_reader_read(KeyboardReader *keyboard) {
    const ssize_t got = read(keyboard->descriptor, keyboard->bytes, sizeof keyboard->bytes);
    if (got > 0) {
        keyboard->undecoded = (Text){keyboard->bytes, (size_t)got};
        keyboard->read_ms = clock_now_ms();
    } else if (got == 0 || (errno != EAGAIN && errno != EINTR)) {
        keyboard->has_ended = true;
    }
}

int64_t keyboard_reader_deadline_ms(const KeyboardReader *keyboard) {
    return input_is_pending(&keyboard->decoder)
               ? keyboard->read_ms + input_timeout_ms(&keyboard->decoder)
               : CLOCK_NEVER;
}

// On a busy machine the rest of a sequence may have come in time, and be waiting unread.
static bool has_waited_in_vain(const KeyboardReader *keyboard) {
    struct pollfd more = {.fd = keyboard->descriptor, .events = POLLIN};
    return clock_now_ms() >= keyboard_reader_deadline_ms(keyboard) && poll(&more, 1, 0) == 0;
}

bool keyboard_reader_take(KeyboardReader *keyboard, Input *input) {
    return input_decode(&keyboard->decoder, &keyboard->undecoded, input) ||
           (has_waited_in_vain(keyboard) && input_flush(&keyboard->decoder, input));
}
