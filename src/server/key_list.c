#include "server/key_list.h"

#include <inttypes.h>
#include <string.h>

#include "server/key_options.h"
#include "underheel/io/file.h"
#include "underheel/io/report.h"
#include "underheel/level/encoding.h"
#include "underheel/server/admission.h"
#include "underheel/server/key_id.h"

enum { MOST_BYTES = 16 << 20 };

// Every key's data starts with the length of its type's name, which is small.
static const char KEY_DATA_START[] = "AAAA";

typedef struct {
    const char *path;
    int64_t number;
    Text whole;
    Text options;
    Text type;
    Text data;
} KeyLine;

static bool contains(Text text, const char *part) {
    return memmem(text.start, text.length, part, strlen(part)) != NULL;
}

static bool is_certificate(Text type) {
    return contains(type, "-cert-v");
}

static Text take_field(Text *rest) {
    *rest = text_trim(*rest);
    return key_options_take_field(rest, " \t");
}

// The next line that is neither blank nor a comment. Joined files have a mark at each join.
static bool take_key_line(Text *rest, KeyLine *line) {
    for (Text fields; text_take_line(rest, &fields);) {
        line->number++;
        line->whole = fields = text_trim(text_without_byte_order_mark(fields));
        if (fields.length == 0 || fields.start[0] == '#') {
            continue;
        }
        const Text first = take_field(&fields);
        const Text second = take_field(&fields);
        const bool has_options = second.length < strlen(KEY_DATA_START) ||
                                 memcmp(second.start, KEY_DATA_START, strlen(KEY_DATA_START)) != 0;
        line->options = has_options ? first : text_of("");
        line->type = has_options ? second : first;
        line->data = has_options ? take_field(&fields) : second;
        return true;
    }
    return false;
}

static bool check_key(const KeyLine *line, bool is_key, Problem *problem) {
    if (contains(line->whole, "BEGIN SSH2 PUBLIC KEY")) {
        return problem_set(problem, 0, 0,
                           "this key is in PuTTY's format; convert it with: ssh-keygen -i -f FILE");
    }
    if (is_certificate(line->type)) {
        return problem_set(problem, 0, 0,
                           "this is a certificate; give the plain key, or the signer's after "
                           "cert-authority");
    }
    if (text_is(line->type, "ssh-dss")) {
        return problem_set(problem, 0, 0, "sshd takes no DSA key; make another with ssh-keygen");
    }
    return is_key || problem_set(problem, 0, 0,
                                 "this is not a whole public key; each goes on one line, as in a "
                                 ".pub file: ssh-ed25519 AAAA...");
}

static void note_skipped(const KeyLine *line, const char *reason) {
    Problem note;
    problem_set(&note, line->number, 0, "this key is not admitted: %s", reason);
    problem_in_file(&note, line->path);
    report_problem(&note);
}

static bool has_passed(time_t expiry) {
    return expiry != 0 && time(NULL) > expiry;
}

static void admit(AdmittedKeys *list, const KeyLine *line, KeyOptions *options) {
    const time_t expiry = options->expires_at;
    buffer_format(&options->kept, " %.*s %.*s", TEXT_PRINTF(line->type), TEXT_PRINTF(line->data));
    admission_add_line(&list->admitted, buffer_text(&options->kept));
    if (expiry != 0 && (list->next_expiry == 0 || expiry < list->next_expiry)) {
        list->next_expiry = expiry;
    }
}

static void admit_if_usable(AdmittedKeys *list, const KeyLine *line, KeyOptions *options) {
    if (has_passed(options->expires_at)) {
        note_skipped(line, "it has expired");
    } else if (options->matches_no_address) {
        note_skipped(line, "its from= matches no address, and host names are not looked up");
    } else {
        admit(list, line, options);
    }
}

static bool admit_line(AdmittedKeys *list, const KeyLine *line, bool is_key, Problem *problem) {
    KeyOptions options = {0};
    const bool is_good =
        check_key(line, is_key, problem) && key_options_read(line->options, &options, problem);
    if (is_good) {
        admit_if_usable(list, line, &options);
    } else {
        problem->line = line->number;
    }
    buffer_free(&options.kept);
    return is_good;
}

// OpenSSH itself judges what is a key. Each goes to it with its line's number as the comment.
static void list_fingerprints(Text text, Buffer *fingerprints) {
    Buffer candidates = {0};
    for (KeyLine line = {0}; take_key_line(&text, &line);) {
        buffer_format(&candidates, "%.*s %.*s %" PRId64 "\n", TEXT_PRINTF(line.type),
                      TEXT_PRINTF(line.data), line.number);
    }
    key_fingerprints(buffer_text(&candidates), fingerprints);
    buffer_free(&candidates);
}

// Each is a line of ssh-keygen's: "256 SHA256:... COMMENT (ED25519)". 0 when none is left.
static int64_t take_accepted_number(Text *fingerprints) {
    int64_t number = 0;
    for (Text line; number == 0 && text_take_line(fingerprints, &line);) {
        text_take_word(&line);
        text_take_word(&line);
        number = text_to_integer(text_take_word(&line), &number) ? number : 0;
    }
    return number;
}

static bool admit_keys(AdmittedKeys *list, const char *path, Text text, Problem *problem) {
    Buffer fingerprints = {0};
    list_fingerprints(text, &fingerprints);
    Text unmatched = buffer_text(&fingerprints);
    int64_t accepted = take_accepted_number(&unmatched);
    bool all_good = true;
    for (KeyLine line = {.path = path}; take_key_line(&text, &line);) {
        const bool is_key = line.number == accepted;
        Problem later;
        all_good &= admit_line(list, &line, is_key, all_good ? problem : &later);
        accepted = is_key ? take_accepted_number(&unmatched) : accepted;
    }
    buffer_free(&fingerprints);
    return all_good;
}

static bool admit_text(AdmittedKeys *list, const char *path, Text text, Problem *problem) {
    if (memchr(text.start, '\0', text.length) != NULL) {
        return encoding_check(text, problem);
    }
    const bool all_good = admit_keys(list, path, text, problem);
    if (!all_good && (contains(text, "PRIVATE KEY-----") || contains(text, "PuTTY-User-Key"))) {
        return problem_set(problem, 0, 0,
                           "this holds a private key, which must stay with its owner; give the "
                           "public one, from the file that ends in .pub");
    }
    return all_good &&
           (list->admitted.length > 0 ||
            problem_set(problem, 0, 0,
                        "there is no key in it to admit; add a line for each player, from "
                        "their ~/.ssh/id_ed25519.pub"));
}

bool key_list_read(AdmittedKeys *list, const char *path, Problem *problem) {
    Buffer text = {0};
    buffer_clear(&list->admitted);
    list->next_expiry = 0;
    const bool is_good = file_read(path, MOST_BYTES, &text, problem) &&
                         admit_text(list, path, buffer_text(&text), problem);
    buffer_free(&text);
    return is_good || problem_in_file(problem, path);
}

bool key_list_has_lapsed(const AdmittedKeys *list) {
    return has_passed(list->next_expiry);
}

static void match_line(KeyMatches *matches, const KeyLine *line, Text type, Text data) {
    KeyOptions options = {0};
    Problem ignored;
    const bool is_sound = key_options_read(line->options, &options, &ignored);

    if (options.is_authority ? is_certificate(type) : text_equals(line->data, data)) {
        if (!is_sound) {
            // Another sshd may know more options, and any of them may decide who gets in.
            buffer_format(&options.kept, ",%.*s", TEXT_PRINTF(line->options));
        }
        matches->is_listed = true;
        matches->has_conditions |= options.kept.length > 0;
        if (!has_passed(options.expires_at)) {
            admit(&matches->keys, line, &options);
        }
    }
    buffer_free(&options.kept);
}

void key_list_match(KeyMatches *matches, const char *path, Text public_key) {
    const Text type = text_take_word(&public_key);
    const Text data = text_take_word(&public_key);
    Buffer contents = {0};
    Problem ignored;
    file_read(path, MOST_BYTES, &contents, &ignored);
    Text rest = buffer_text(&contents);
    for (KeyLine line = {.path = path}; take_key_line(&rest, &line);) {
        match_line(matches, &line, type, data);
    }
    buffer_free(&contents);
}

int key_list_count(const AdmittedKeys *list) {
    int count = 0;
    Text rest = buffer_text(&list->admitted);
    for (Text line; text_take_line(&rest, &line);) {
        count++;
    }
    return count;
}
