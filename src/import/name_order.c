#include "underheel/import/name_order.h"

#include <string.h>
#include <utf8proc.h>

#include "underheel/base/ascii.h"
#include "underheel/base/buffer.h"

static const char DIGITS[] = "0123456789";

char *name_order_key(Text name) {
    Buffer valid = {0};
    buffer_add_string(&valid, "");
    buffer_add_printable(&valid, name);
    utf8proc_uint8_t *key = NULL;
    const utf8proc_option_t options =
        UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK;
    if (utf8proc_map((const utf8proc_uint8_t *)valid.bytes, (utf8proc_ssize_t)valid.length, &key,
                     options) < 0) {
        return valid.bytes;
    }
    buffer_free(&valid);
    return (char *)key;
}

// Takes a number of any length, without its leading zeros.
static Text take_number(const char **rest) {
    *rest += strspn(*rest, "0");
    const Text digits = {*rest, strspn(*rest, DIGITS)};
    *rest += digits.length;
    return digits;
}

static int compare_numbers(Text first, Text second) {
    if (first.length != second.length) {
        return first.length < second.length ? -1 : 1;
    }
    return memcmp(first.start, second.start, first.length);
}

// People mix these freely between the words of a name.
static int rank_of(char byte) {
    return byte == '-' || byte == '_' ? ' ' : (unsigned char)byte;
}

int name_order_compare(const char *first, const char *second) {
    int order = 0;
    while (order == 0 && (*first != '\0' || *second != '\0')) {
        if (ascii_is_digit(*first) && ascii_is_digit(*second)) {
            order = compare_numbers(take_number(&first), take_number(&second));
        } else {
            order = rank_of(*first++) - rank_of(*second++);
        }
    }
    return order;
}
