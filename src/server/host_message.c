#include "server/host_message.h"

#include <string.h>

#include "underheel/io/file.h"
#include "underheel/view/canvas_text.h"

enum { MOST_FILE_BYTES = 1 << 16 };

static Path message_path(const char *root) {
    return path_of("%s/message", root);
}

// Blank lines go, and a tab becomes a space.
static void add_plain(Buffer *plain, Text text) {
    buffer_add_string(plain, "");
    text = text_without_byte_order_mark(text);
    for (Text line; text_take_line(&text, &line);) {
        line = text_trim(line);
        buffer_add_string(plain, line.length > 0 && plain->length > 0 ? "\n" : "");
        for (Text part; line.length > 0;) {
            const bool has_tab = text_take_part(&line, '\t', &part);
            buffer_add_printable(plain, part);
            buffer_add_string(plain, has_tab ? " " : "");
        }
    }
}

void host_message_load(const char *root, char message[BULLETIN_MESSAGE_SIZE]) {
    Buffer text = {0};
    Buffer plain = {0};
    Problem ignored; // Of a file that is too large, the start has been read.
    file_read(message_path(root).text, MOST_FILE_BYTES, &text, &ignored);
    add_plain(&plain, buffer_text(&text));
    const int length =
        text_cut_length(buffer_text(&plain), BULLETIN_MESSAGE_SIZE - LONGEST_CHARACTER_BYTES);
    memcpy(message, plain.bytes, (size_t)length);
    message[length] = '\0';
    buffer_free(&text);
    buffer_free(&plain);
}

static bool check_fit(const Buffer *plain, Problem *problem) {
    enum { MOST_BYTES = BULLETIN_MESSAGE_SIZE - LONGEST_CHARACTER_BYTES };
    return (plain->length <= MOST_BYTES &&
            text_wrapped_rows(plain->bytes, BULLETIN_COLUMNS) <= BULLETIN_MESSAGE_ROWS) ||
           problem_set(problem, 0, 0,
                       "the message is too long; the title has room for %d lines of %d columns, "
                       "in %d bytes",
                       BULLETIN_MESSAGE_ROWS, BULLETIN_COLUMNS, MOST_BYTES);
}

bool host_message_set(const char *root, Text typed, Problem *problem) {
    if (!text_is_utf8(typed)) {
        return problem_set(problem, 0, 0, "the message is not UTF-8 text");
    }
    Buffer plain = {0};
    add_plain(&plain, typed);
    const bool is_set = check_fit(&plain, problem) &&
                        file_replace(message_path(root).text, buffer_text(&plain), problem);
    buffer_free(&plain);
    return is_set;
}
