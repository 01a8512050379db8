#include "underheel/base/text.h"

#include <string.h>
#include <utf8proc.h>

enum { DECIMAL = 10 };

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

// Not tolower(), which would let the locale change what a keyword is.
static int fold_case(char byte) {
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

static int fold_name(char byte) {
    return byte == '_' || byte == '-' ? ' ' : fold_case(byte);
}

static bool equals_folded(Text text, const char *string, int (*fold)(char)) {
    for (size_t i = 0; i < text.length; i++) {
        if (string[i] == '\0' || fold(text.start[i]) != fold(string[i])) {
            return false;
        }
    }
    return string[text.length] == '\0';
}

static Text trim_start(Text text) {
    while (text.length > 0 && is_blank(text.start[0])) {
        text = text_skip(text, 1);
    }
    return text;
}

Text text_of(const char *string) {
    return (Text){string, strlen(string)};
}

Text text_skip(Text text, size_t bytes) {
    return (Text){text.start + bytes, text.length - bytes};
}

Text text_trim(Text text) {
    return text_trim_end(trim_start(text));
}

Text text_trim_end(Text text) {
    while (text.length > 0 && is_blank(text.start[text.length - 1])) {
        text.length--;
    }
    return text;
}

Text text_without_byte_order_mark(Text text) {
    const Text mark = text_of("\xEF\xBB\xBF");
    const bool marked =
        text.length >= mark.length && memcmp(text.start, mark.start, mark.length) == 0;
    return marked ? text_skip(text, mark.length) : text;
}

bool text_is(Text text, const char *keyword) {
    return equals_folded(text, keyword, fold_case);
}

bool text_is_name(Text text, const char *name) {
    return equals_folded(text, name, fold_name);
}

bool text_to_integer(Text text, int64_t *value) {
    const bool has_sign = text.length > 0 && (text.start[0] == '-' || text.start[0] == '+');
    const Text digits = has_sign ? text_skip(text, 1) : text;
    int64_t total = 0;
    for (size_t i = 0; i < digits.length; i++) {
        const int digit = digits.start[i] - '0';
        if (digit < 0 || digit >= DECIMAL || total > (INT64_MAX - digit) / DECIMAL) {
            return false;
        }
        total = total * DECIMAL + digit;
    }
    *value = has_sign && text.start[0] == '-' ? -total : total;
    return digits.length > 0;
}

bool text_take_line(Text *rest, Text *line) {
    if (rest->length == 0) {
        return false;
    }
    const char *newline = memchr(rest->start, '\n', rest->length);
    *line = (Text){rest->start, newline != NULL ? (size_t)(newline - rest->start) : rest->length};
    *rest = text_skip(*rest, newline != NULL ? line->length + 1 : line->length);
    while (line->length > 0 && line->start[line->length - 1] == '\r') {
        line->length--;
    }
    return true;
}

Text text_take_word(Text *rest) {
    *rest = trim_start(*rest);
    Text word = {rest->start, 0};
    while (word.length < rest->length && !is_blank(word.start[word.length])) {
        word.length++;
    }
    *rest = text_skip(*rest, word.length);
    return word;
}

uint32_t text_take_character(Text *rest) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t bytes = utf8proc_iterate((const utf8proc_uint8_t *)rest->start,
                                                    (utf8proc_ssize_t)rest->length, &character);
    *rest = text_skip(*rest, bytes > 0 ? (size_t)bytes : 1);
    return bytes > 0 ? (uint32_t)character : TEXT_BAD_CHARACTER;
}

bool text_is_printable(uint32_t character) {
    const utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)character);
    return character != TEXT_BAD_CHARACTER && category != UTF8PROC_CATEGORY_CC &&
           category != UTF8PROC_CATEGORY_CF && category != UTF8PROC_CATEGORY_ZL &&
           category != UTF8PROC_CATEGORY_ZP;
}

void text_copy_printable(char *destination, size_t size, Text text) {
    size_t used = 0;
    while (text.length > 0) {
        const char *start = text.start;
        const bool printable = text_is_printable(text_take_character(&text));
        const Text shown = printable ? (Text){start, (size_t)(text.start - start)} : text_of("?");
        if (used + shown.length >= size) {
            break;
        }
        memcpy(destination + used, shown.start, shown.length);
        used += shown.length;
    }
    destination[used] = '\0';
}
