#include "underheel/app/hosting/key_list.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "underheel/app/hosting/program.h"
#include "underheel/io/file.h"
#include "underheel/level/encoding.h"

enum { MOST_BYTES = 16 << 20 };

// Every key's data starts with the length of its type's name, which is small.
static const char KEY_DATA_START[] = "AAAA";

bool key_list_open(KeyList *list, const char *path, Problem *problem) {
    *list = (KeyList){.path = path, .descriptor = open(path, O_RDONLY | O_CLOEXEC)};
    return list->descriptor >= 0 || file_problem(problem, path, "open it");
}

void key_list_close(KeyList *list) {
    close(list->descriptor);
    buffer_free(&list->admitted);
}

static bool contains(Text text, const char *part) {
    return memmem(text.start, text.length, part, strlen(part)) != NULL;
}

// A word, with any blanks that it has between quotes.
static Text take_field(Text *rest) {
    *rest = text_trim(*rest);
    size_t length = 0;
    for (bool is_quoted = false; length < rest->length; length++) {
        const char byte = rest->start[length];
        if (!is_quoted && (byte == ' ' || byte == '\t')) {
            break;
        }
        is_quoted ^= byte == '"' && (length == 0 || rest->start[length - 1] != '\\');
    }
    const Text field = {rest->start, length};
    *rest = text_skip(*rest, length);
    return field;
}

// Options such as from= still bind, but none may deny the game its terminal. The line's number
// takes the place of the comment.
static void add_key(Buffer *admitted, Text line, int64_t number) {
    Text type = take_field(&line);
    Text data = take_field(&line);
    if (data.length < strlen(KEY_DATA_START) ||
        memcmp(data.start, KEY_DATA_START, strlen(KEY_DATA_START)) != 0) {
        buffer_format(admitted, "%.*s,pty ", TEXT_PRINTF(type));
        type = data;
        data = take_field(&line);
    }
    buffer_format(admitted, "%.*s %.*s %" PRId64 "\n", TEXT_PRINTF(type), TEXT_PRINTF(data),
                  number);
}

static bool refuse_line(Text line, int64_t number, Problem *problem) {
    return problem_set(problem, number, 0, "%s",
                       contains(line, "BEGIN SSH2 PUBLIC KEY")
                           ? "this key is in PuTTY's format; convert it with: ssh-keygen -i -f FILE"
                           : "this is not a whole public key; each goes on one line, as in a .pub "
                             "file: ssh-ed25519 AAAA...");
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

// The next line that is neither blank nor a comment. Joined files have a mark at each join.
static bool take_key_line(Text *rest, Text *line, int64_t *number) {
    while (text_take_line(rest, line)) {
        ++*number;
        *line = text_trim(text_without_byte_order_mark(*line));
        if (line->length > 0 && line->start[0] != '#') {
            return true;
        }
    }
    return false;
}

// OpenSSH itself judges what is a key.
static bool admit_keys(KeyList *list, Text text, Problem *problem) {
    Buffer candidates = {0};
    Buffer fingerprints = {0};
    Text line;
    int64_t number = 0;
    for (Text rest = text; take_key_line(&rest, &line, &number);) {
        add_key(&candidates, line, number);
    }
    program_run((Program){.arguments = (const char *[]){SSH_KEYGEN, "-l", "-f", "-", NULL},
                          .input = buffer_text(&candidates)},
                &fingerprints);

    bool all_good = true;
    Text unmatched = buffer_text(&fingerprints);
    int64_t accepted = take_accepted_number(&unmatched);
    for (number = 0; take_key_line(&text, &line, &number);) {
        if (number == accepted) {
            add_key(&list->admitted, line, number);
            list->count++;
            accepted = take_accepted_number(&unmatched);
        } else if (all_good) {
            all_good = refuse_line(line, number, problem);
        }
    }
    buffer_free(&candidates);
    buffer_free(&fingerprints);
    return all_good;
}

static bool admit_text(KeyList *list, Text text, Problem *problem) {
    if (text.length > MOST_BYTES) {
        return problem_set(problem, 0, 0, "the file is larger than the limit of %d bytes",
                           MOST_BYTES);
    }
    if (memchr(text.start, '\0', text.length) != NULL) {
        return encoding_check(text, problem);
    }
    const bool all_good = admit_keys(list, text, problem);
    if (!all_good && (contains(text, "PRIVATE KEY-----") || contains(text, "PuTTY-User-Key"))) {
        return problem_set(problem, 0, 0,
                           "this holds a private key, which must stay with its owner; give the "
                           "public one, from the file that ends in .pub");
    }
    return all_good && (list->count > 0 ||
                        problem_set(problem, 0, 0,
                                    "there is no key in it; add a line for each player, from "
                                    "their ~/.ssh/id_ed25519.pub"));
}

bool key_list_read(KeyList *list, Problem *problem) {
    Buffer text = {0};
    buffer_clear(&list->admitted);
    list->count = 0;
    fstat(list->descriptor, &list->as_read);
    lseek(list->descriptor, 0, SEEK_SET);
    const bool is_good = file_read_up_to(list->descriptor, MOST_BYTES, &text)
                             ? admit_text(list, buffer_text(&text), problem)
                             : file_problem(problem, list->path, "read it");
    buffer_free(&text);
    return is_good || problem_in_file(problem, list->path);
}

bool key_list_has_changed(KeyList *list) {
    const struct stat *then = &list->as_read;
    if (!S_ISREG(then->st_mode)) {
        return false;
    }
    const int reopened = open(list->path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (reopened >= 0) {
        close(list->descriptor);
        list->descriptor = reopened;
    }
    struct stat now;
    return fstat(list->descriptor, &now) == 0 &&
           (now.st_ino != then->st_ino || now.st_size != then->st_size ||
            memcmp(&now.st_ctim, &then->st_ctim, sizeof now.st_ctim) != 0);
}

bool key_list_is_cut_off(const KeyList *list) {
    return S_ISREG(list->as_read.st_mode) && access(list->path, R_OK) != 0;
}
