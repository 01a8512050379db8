#include "script/line_reader.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

// The first test settles nearly every byte.
static inline bool ends_line(unsigned char byte) {
    return byte <= '\r' && (byte == '\n' || byte == '\r');
}

static inline bool take_piece(LineReader *reader, Text *line) {
    const char *bytes = reader->bytes;
    if (reader->after_return && reader->start < reader->end) {
        reader->after_return = false;
        reader->start += bytes[reader->start] == '\n' ? 1 : 0;
        reader->scanned = reader->start;
    }
    size_t stop = reader->scanned;
    while (stop < reader->end && !ends_line((unsigned char)bytes[stop])) {
        stop++;
    }
    reader->scanned = stop;
    *line = (Text){bytes + reader->start, stop - reader->start};
    if (stop < reader->end) {
        reader->after_return = bytes[stop] == '\r';
        reader->scanned++;
    } else if (line->length <= (reader->has_ended ? 0 : SCRIPT_MAX_LINE_BYTES)) {
        return false;
    }
    reader->start = reader->scanned;
    reader->is_cut = stop == reader->end;
    return true;
}

bool line_reader_take(LineReader *reader, Text *line) {
    while (reader->is_cut) {
        if (!take_piece(reader, line)) {
            return false;
        }
    }
    const bool is_taken = take_piece(reader, line);
    reader->line_number += is_taken ? 1 : 0;
    return is_taken;
}

static void fill_from_text(LineReader *reader) {
    const size_t room = sizeof reader->bytes - reader->end;
    const size_t taken = reader->unread.length < room ? reader->unread.length : room;
    memcpy(reader->bytes + reader->end, reader->unread.start, taken);
    reader->unread = text_skip(reader->unread, taken);
    reader->end += taken;
    reader->has_ended = taken == 0;
}

bool line_reader_fill(LineReader *reader, Problem *problem) {
    memmove(reader->bytes, reader->bytes + reader->start, reader->end - reader->start);
    reader->end -= reader->start;
    reader->scanned -= reader->start;
    reader->start = 0;
    if (reader->descriptor < 0) {
        fill_from_text(reader);
        return true;
    }

    // Whoever made the pipe may have made it non-blocking.
    poll(&(struct pollfd){.fd = reader->descriptor, .events = POLLIN}, 1, -1);
    const ssize_t got =
        read(reader->descriptor, reader->bytes + reader->end, sizeof reader->bytes - reader->end);
    if (got < 0) {
        return errno == EINTR || errno == EAGAIN ||
               problem_set(problem, 0, 0, "cannot read the script: %s", strerror(errno));
    }
    reader->end += (size_t)got;
    reader->has_ended = got == 0;
    return true;
}
