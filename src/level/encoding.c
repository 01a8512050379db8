#include "underheel/level/encoding.h"

#include <string.h>

static bool looks_like_utf16(Text text) {
    if (text.length < 2) {
        return false;
    }
    const char *bytes = text.start;
    const bool marked = memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0;
    const bool alternates = text.length >= 4 && (bytes[0] == '\0') != (bytes[1] == '\0') &&
                            (bytes[0] == '\0') == (bytes[2] == '\0') &&
                            (bytes[1] == '\0') == (bytes[3] == '\0');
    return marked || alternates;
}

static bool check_line(Text line, int64_t number, Problem *problem) {
    for (int column = 1; line.length > 0; column++) {
        const unsigned char byte = (unsigned char)line.start[0];
        const uint32_t character = text_take_character(&line);
        if (character == TEXT_BAD_CHARACTER) {
            return problem_set(problem, number, column,
                               "the byte 0x%02X is not UTF-8 text; save the file as UTF-8", byte);
        }
        if (character == '\r') {
            return problem_set(problem, number, column,
                               "a line ends with a bare CR; save the file with LF or CRLF endings");
        }
    }
    return true;
}

bool encoding_check(Text text, Problem *problem) {
    if (looks_like_utf16(text)) {
        return problem_set(problem, 0, 0, "the file is in UTF-16; save it as UTF-8");
    }
    if (text.length > 0 && memchr(text.start, '\0', text.length) != NULL) {
        return problem_set(problem, 0, 0,
                           "this is a binary file, with NUL bytes in it; give a plain text file");
    }
    Text line;
    for (int64_t number = 1; text_take_line(&text, &line); number++) {
        if (!check_line(text_trim_end(line), number, problem)) {
            return false;
        }
    }
    return true;
}
