#include "server/key_options.h"

#include <arpa/inet.h>
#include <limits.h>
#include <string.h>

#include "underheel/base/phrase.h"

typedef enum {
    OPTION_UNUSED, // It concerns what the game never offers.
    OPTION_KEPT,
    OPTION_AUTHORITY,
    OPTION_PRINCIPALS,
    OPTION_FROM,
    OPTION_EXPIRY,
    OPTION_KIND_COUNT,
} OptionKind;

typedef struct {
    const char *name;
    OptionKind kind;
    bool has_value;
    bool has_negation; // "no-" may go before it.
} KeyOption;

static const KeyOption known_options[] = {
    {.name = "agent-forwarding", .has_negation = true},
    {.name = "cert-authority", .kind = OPTION_AUTHORITY},
    {.name = "command", .has_value = true},
    {.name = "environment", .has_value = true},
    {.name = "expiry-time", .kind = OPTION_EXPIRY, .has_value = true},
    {.name = "from", .kind = OPTION_FROM, .has_value = true},
    {.name = "permitlisten", .has_value = true},
    {.name = "permitopen", .has_value = true},
    {.name = "port-forwarding", .has_negation = true},
    {.name = "principals", .kind = OPTION_PRINCIPALS, .has_value = true},
    {.name = "pty", .has_negation = true},
    {.name = "restrict"},
    {.name = "touch-required", .kind = OPTION_KEPT, .has_negation = true},
    {.name = "tunnel", .has_value = true},
    {.name = "user-rc", .has_negation = true},
    {.name = "verify-required", .kind = OPTION_KEPT, .has_negation = true},
    {.name = "x11-forwarding", .has_negation = true},
};

Text key_options_take_field(Text *rest, const char *ends) {
    size_t length = 0;
    for (bool is_quoted = false; length < rest->length; length++) {
        const char byte = rest->start[length];
        if (!is_quoted && strchr(ends, byte) != NULL) {
            break;
        }
        is_quoted ^= byte == '"' && (length == 0 || rest->start[length - 1] != '\\');
    }
    const Text field = {rest->start, length};
    *rest = text_skip(*rest, length < rest->length ? length + 1 : length);
    return field;
}

static const KeyOption *find_option(Text name) {
    for (int i = 0; i < COUNT_OF(known_options); i++) {
        const KeyOption *option = &known_options[i];
        const Phrase negation = phrase_of("no-%s", option->name);
        if (text_is(name, option->name) || (option->has_negation && text_is(name, negation.text))) {
            return option;
        }
    }
    return NULL;
}

// One pair of quotes around all of it, and a backslash before any other.
static bool is_quoted(Text value) {
    size_t end = 1;
    while (end < value.length && (value.start[end] != '"' || value.start[end - 1] == '\\')) {
        end++;
    }
    return end + 1 == value.length && value.start[0] == '"';
}

static bool read_expiry(Text value, KeyOptions *options, Problem *problem) {
    static const char *const formats[] = {"%Y%m%d", "%Y%m%d%H%M", "%Y%m%d%H%M%S"};
    static const size_t lengths[] = {sizeof "YYYYMMDD" - 1, sizeof "YYYYMMDDHHMM" - 1,
                                     sizeof "YYYYMMDDHHMMSS" - 1};
    const Phrase typed = phrase_of("%.*s", EXCERPT_PRINTF(value));
    const size_t digits = strspn(typed.text, "0123456789");
    const Text zone = text_of(typed.text + digits);
    const bool is_utc = text_is(zone, "Z") || text_is(zone, "UTC");
    for (int i = 0; i < COUNT_OF(formats) && (is_utc || zone.length == 0); i++) {
        struct tm date = {.tm_isdst = -1};
        if (digits == lengths[i] && strptime(typed.text, formats[i], &date) == zone.start) {
            const time_t stated = is_utc ? timegm(&date) : mktime(&date);
            const time_t expiry = stated > 0 ? stated : 1;
            if (options->expires_at == 0 || expiry < options->expires_at) {
                options->expires_at = expiry;
            }
            return true;
        }
    }
    return problem_set(problem, 0, 0,
                       "expiry-time takes YYYYMMDD[HHMM[SS]][Z], as in \"20300101\", not \"%s\"",
                       typed.text);
}

typedef enum {
    PATTERN_ADDRESSES,
    PATTERN_HOST_NAME,   // sshd looks up no names, so it matches nobody.
    PATTERN_BAD_NETWORK, // sshd refuses the whole line.
} PatternKind;

static bool has_bits_from(const unsigned char *address, int64_t first_bit, int bit_count) {
    bool has_any = false;
    for (int64_t bit = first_bit; bit < bit_count; bit++) {
        has_any |= (address[bit / CHAR_BIT] & (1U << (CHAR_BIT - 1 - bit % CHAR_BIT))) != 0;
    }
    return has_any;
}

static PatternKind classify_pattern(Text pattern) {
    Text host;
    const bool has_mask = text_take_part(&pattern, '/', &host);
    const Phrase name = phrase_of("%.*s", TEXT_PRINTF(host));
    const bool is_v6 = text_has_any(host, ":");
    const int bit_count = CHAR_BIT * (int)(is_v6 ? sizeof(struct in6_addr) : sizeof(in_addr_t));
    unsigned char address[sizeof(struct in6_addr)];
    if (inet_pton(is_v6 ? AF_INET6 : AF_INET, name.text, address) != 1) {
        const char *digits = is_v6 ? "0123456789abcdefABCDEF:.*?" : "0123456789.*?";
        const bool is_wildcard =
            !has_mask && text_has_any(host, "*?") && strspn(name.text, digits) == host.length;
        return is_wildcard ? PATTERN_ADDRESSES : PATTERN_HOST_NAME;
    }
    int64_t mask_bits = bit_count;
    const bool is_network = (!has_mask || text_to_integer(pattern, &mask_bits)) && mask_bits >= 0 &&
                            mask_bits <= bit_count && !has_bits_from(address, mask_bits, bit_count);
    return is_network ? PATTERN_ADDRESSES : PATTERN_BAD_NETWORK;
}

static bool read_from(Text patterns, KeyOptions *options, Problem *problem) {
    bool admits_some = false;
    bool denies_all = false;
    for (bool has_more = true; has_more;) {
        Text typed;
        has_more = text_take_part(&patterns, ',', &typed);
        const bool denies = typed.length > 0 && typed.start[0] == '!';
        const Text pattern = text_skip(typed, denies ? 1 : 0);
        const PatternKind kind = classify_pattern(pattern);
        if (pattern.length == 0 || kind == PATTERN_BAD_NETWORK) {
            return problem_set(problem, 0, 0,
                               "from takes addresses and networks, as in \"192.0.2.7,10.0.0.0/8\", "
                               "not \"%.*s\"",
                               EXCERPT_PRINTF(typed));
        }
        admits_some |= !denies && kind == PATTERN_ADDRESSES;
        denies_all |= denies && text_is(pattern, "*");
    }
    options->matches_no_address = denies_all || !admits_some;
    return true;
}

static bool read_option(Text typed, int counts[OPTION_KIND_COUNT], KeyOptions *options,
                        Problem *problem) {
    Text name;
    Text value = typed;
    const bool has_value = text_take_part(&value, '=', &name);
    const KeyOption *option = find_option(name);
    if (option == NULL) {
        return problem_set(problem, 0, 0,
                           "'%.*s' is not an option that sshd knows; a name goes after the key",
                           EXCERPT_PRINTF(name));
    }
    if (has_value != option->has_value || (has_value && !is_quoted(value))) {
        return problem_set(problem, 0, 0, "%.*s takes %s", TEXT_PRINTF(name),
                           option->has_value ? "a value in double quotes" : "no value");
    }
    counts[option->kind]++;
    options->is_authority |= option->kind == OPTION_AUTHORITY;
    if (option->kind != OPTION_UNUSED) {
        buffer_format(&options->kept, ",%.*s", TEXT_PRINTF(typed));
    }
    return (option->kind != OPTION_FROM || read_from(text_unquoted(value), options, problem)) &&
           (option->kind != OPTION_EXPIRY || read_expiry(text_unquoted(value), options, problem));
}

bool key_options_read(Text text, KeyOptions *options, Problem *problem) {
    int counts[OPTION_KIND_COUNT] = {0};
    while (text.length > 0) {
        const Text typed = key_options_take_field(&text, ",");
        if (typed.length > 0 && !read_option(typed, counts, options, problem)) {
            return false;
        }
    }
    if (counts[OPTION_FROM] > 1 || counts[OPTION_PRINCIPALS] > 1) {
        return problem_set(problem, 0, 0, "give %s once, with commas between its values",
                           counts[OPTION_FROM] > 1 ? "from" : "principals");
    }
    return counts[OPTION_PRINCIPALS] == 0 || counts[OPTION_AUTHORITY] > 0 ||
           problem_set(problem, 0, 0, "principals is only for a key with cert-authority");
}
