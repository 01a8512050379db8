#include "underheel/base/text.h"

#include <string.h>
#include <utf8proc.h>

#include "underheel/base/ascii.h"
#include "underheel/base/memory.h"

static inline bool is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

static inline char fold_name(char byte) {
    return (char)(byte == '_' || byte == '-' ? ' ' : ascii_small(byte));
}

static inline bool equals_folded(Text text, const char *string, char (*fold)(char)) {
    for (size_t i = 0; i < text.length; i++) {
        if (string[i] == '\0' ||
            (text.start[i] != string[i] && fold(text.start[i]) != fold(string[i]))) {
            return false;
        }
    }
    return string[text.length] == '\0';
}

static inline Text trim_start(Text text) {
    while (text.length > 0 && is_blank(text.start[0])) {
        text = text_skip(text, 1);
    }
    return text;
}

Text text_of(const char *string) {
    return (Text){string, strlen(string)};
}

char *text_duplicate(Text text) {
    return memcpy(memory_zeroed(text.length + 1, 1), text.start, text.length);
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
    static const char mark[] = "\xEF\xBB\xBF";
    const size_t bytes = sizeof mark - 1;
    const bool marked =
        text.length >= bytes && text.start[0] == mark[0] && memcmp(text.start, mark, bytes) == 0;
    return marked ? text_skip(text, bytes) : text;
}

Text text_unquoted(Text text) {
    const bool is_quoted = text.length >= 2 && (text.start[0] == '"' || text.start[0] == '\'') &&
                           text.start[text.length - 1] == text.start[0];
    return is_quoted ? (Text){text.start + 1, text.length - 2} : text;
}

bool text_equals(Text a, Text b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.start, b.start, a.length) == 0);
}

bool text_is_utf8(Text text) {
    while (text.length > 0) {
        const size_t before = text.length;
        if (text_take_character(&text) == TEXT_BAD_CHARACTER && before - text.length == 1) {
            return false;
        }
    }
    return true;
}

bool text_has_any(Text text, const char *bytes) {
    for (; *bytes != '\0'; bytes++) {
        if (memchr(text.start, *bytes, text.length) != NULL) {
            return true;
        }
    }
    return false;
}

const char *text_find(Text text, Text wanted) {
    for (; text.length >= wanted.length; text = text_skip(text, 1)) {
        if (wanted.length == 0 || (text.start[0] == wanted.start[0] &&
                                   memcmp(text.start, wanted.start, wanted.length) == 0)) {
            return text.start;
        }
    }
    return NULL;
}

bool text_has_keyword(Text text, const char *keyword) {
    const size_t length = strlen(keyword);
    for (; text.length >= length; text = text_skip(text, 1)) {
        if (equals_folded((Text){text.start, length}, keyword, ascii_small)) {
            return true;
        }
    }
    return false;
}

Text text_through_last(Text text, char byte) {
    while (text.length > 0 && text.start[text.length - 1] != byte) {
        text.length--;
    }
    return text;
}

int text_column(Text line, const char *place) {
    int column = 1;
    for (; line.length > 0 && line.start < place; column++) {
        text_take_character(&line);
    }
    return column;
}

int text_cut_length(Text text, size_t bytes) {
    Text rest = text;
    while (rest.length > 0 && text.length - rest.length < bytes) {
        text_take_character(&rest);
    }
    return (int)(text.length - rest.length);
}

bool text_is(Text text, const char *keyword) {
    return equals_folded(text, keyword, ascii_small);
}

bool text_is_name(Text text, const char *name) {
    return equals_folded(text, name, fold_name);
}

int text_find_name(Text text, const char *const *first_name, size_t stride_bytes, int count) {
    const char *row = (const char *)first_name;
    for (int i = 0; i < count; i++, row += stride_bytes) {
        if (text_is_name(text, *(const char *const *)row)) {
            return i;
        }
    }
    return -1;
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

bool text_to_int(Text text, int lowest, int highest, int *value) {
    int64_t number = 0;
    const bool is_good = text_to_integer(text, &number) && number >= lowest && number <= highest;
    *value = is_good ? (int)number : *value;
    return is_good;
}

bool text_take_part(Text *rest, char separator, Text *part) {
    const char *found = memchr(rest->start, separator, rest->length);
    *part = (Text){rest->start, found != NULL ? (size_t)(found - rest->start) : rest->length};
    *rest = text_skip(*rest, found != NULL ? part->length + 1 : part->length);
    return found != NULL;
}

bool text_take_line(Text *rest, Text *line) {
    if (rest->length == 0) {
        return false;
    }
    text_take_part(rest, '\n', line);
    while (line->length > 0 && line->start[line->length - 1] == '\r') {
        line->length--;
    }
    return true;
}

Text text_take_word(Text *rest) {
    const Text text = trim_start(*rest);
    size_t length = 0;
    while (length < text.length && !is_blank(text.start[length])) {
        length++;
    }
    *rest = text_skip(text, length);
    return (Text){text.start, length};
}

uint32_t text_take_character(Text *rest) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t bytes = utf8proc_iterate((const utf8proc_uint8_t *)rest->start,
                                                    (utf8proc_ssize_t)rest->length, &character);
    *rest = text_skip(*rest, bytes > 0 ? (size_t)bytes : 1);
    return bytes > 0 ? (uint32_t)character : TEXT_BAD_CHARACTER;
}

bool text_is_joiner(uint32_t character) {
    return character == U'\u200C' || character == U'\u200D';
}

bool text_is_printable(uint32_t character) {
    if (text_is_simple(character)) {
        return true;
    }
    const utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)character);
    return character != TEXT_BAD_CHARACTER && category != UTF8PROC_CATEGORY_CC &&
           (category != UTF8PROC_CATEGORY_CF || text_is_joiner(character)) &&
           category != UTF8PROC_CATEGORY_ZL && category != UTF8PROC_CATEGORY_ZP;
}

bool text_is_spacing_mark(uint32_t character) {
    return !text_is_simple(character) &&
           utf8proc_category((utf8proc_int32_t)character) == UTF8PROC_CATEGORY_MC;
}

// Not wcwidth(), which depends on the locale. The cases are where it differs from utf8proc.
int text_character_columns(uint32_t character) {
    static const struct {
        uint32_t first;
        uint32_t last;
        int columns;
    } ranges[] = {
        {.first = 0x1160, .last = 0x11FF, .columns = 0}, // Hangul vowels and finals.
        {.first = 0xD7B0, .last = 0xD7FF, .columns = 0},
        {.first = 0x3248, .last = 0x324F, .columns = 2}, // Numbers on black squares.
        {.first = 0x4DC0, .last = 0x4DFF, .columns = 2}, // Hexagrams.
    };
    if (text_is_simple(character)) {
        return 1;
    }
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        if (character >= ranges[i].first && character <= ranges[i].last) {
            return ranges[i].columns;
        }
    }
    const int columns = utf8proc_charwidth((utf8proc_int32_t)character);
    return columns == 0 && text_is_spacing_mark(character) ? 1 : columns;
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
