#include "underheel/view/sequences.h"
#include "underheel/base/ascii.h"

void sequence_add_number(Buffer *output, int number, char ending) {
    const size_t digits = (size_t)sequence_digits(number);
    char *start = buffer_reserve(output, digits + 1);
    for (size_t i = digits; i > 0; i--, number /= DECIMAL) {
        start[i - 1] = (char)('0' + number % DECIMAL);
    }
    start[digits] = ending;
    buffer_commit(output, digits + 1);
}

void sequence_add_count(Buffer *output, int count, char ending) {
    if (count > 1) {
        sequence_add_number(output, count, ending);
    } else {
        buffer_add(output, (Text){&ending, 1});
    }
}

int sequence_take_number(Text *rest) {
    int number = 0;
    size_t i = 0;
    for (; i < rest->length && ascii_is_digit(rest->start[i]); i++) {
        number = number * DECIMAL + rest->start[i] - '0';
    }
    *rest = text_skip(*rest, i < rest->length ? i + 1 : i);
    return number;
}
