#include "underheel/cli/options.h"

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "underheel/base/hash.h"
#include "underheel/base/suggestion.h"
#include "underheel/content/path_letters.h"

enum { MOST_OPTIONS = 64 };

static const char DIGITS[] = "0123456789";

// A command line, as far as it has been read. Its operands so far lie just before `next`.
typedef struct {
    char **next;
    char **end;
    int operand_count;
} CommandLine;

// Moves the next word in front of the operands, so that those stay together.
static char *take_word(CommandLine *line) {
    char *word = *line->next;
    char **operands = line->next++ - line->operand_count;
    memmove((void *)(operands + 1), (void *)operands, (size_t)line->operand_count * sizeof word);
    return *operands = word;
}

// The option of that name, or else the only one that starts so. NULL if there is none.
static const Option *find(const Option *options, Text name, Problem *problem) {
    const Option *found = NULL;
    int found_count = 0;
    for (const Option *option = options; option->name != NULL; option++) {
        if (strncmp(option->name, name.start, name.length) == 0) {
            if (option->name[name.length] == '\0') {
                return option;
            }
            found = option;
            found_count++;
        }
    }
    if (found_count == 1 && name.length > 0) {
        return found;
    }
    Suggestion suggestion = {.typed = name, .prefix = "--"};
    for (const Option *option = options; option->name != NULL; option++) {
        suggestion_offer(&suggestion, option->name);
    }
    suggestion_refuse(&suggestion, "option", problem);
    return NULL;
}

static bool store(const Option *option, char *value, Problem *problem) {
    if (option->values == NULL) {
        assert(option->value != NULL);
        *option->value = value;
    } else if (option->values->count < MOST_ARGUMENTS) {
        option->values->all[option->values->count++] = value;
    } else {
        return problem_set(problem, 0, 0, "--%s can be given at most %d times", option->name,
                           MOST_ARGUMENTS);
    }
    return true;
}

static bool take_option(const Option *options, CommandLine *line, Problem *problem) {
    char *word = take_word(line);
    if (word[1] != '-') {
        return problem_set(problem, 0, 0,
                           "unknown option '-%.*s'; options have two dashes, as in --%s",
                           text_cut_length(text_of(word + 1), 1), word + 1, options->name);
    }
    char *name = word + 2;
    char *equals = strchr(name, '=');
    const Option *option = find(options, (Text){name, strcspn(name, "=")}, problem);
    if (option == NULL) {
        return false;
    }
    if (option->flag != NULL) {
        *option->flag = true;
        return equals == NULL || problem_set(problem, 0, 0, "--%s takes no value", option->name);
    }
    if (equals == NULL && line->next == line->end) {
        return problem_set(problem, 0, 0, "--%s needs a value after it", option->name);
    }
    return store(option, equals != NULL ? equals + 1 : take_word(line), problem);
}

// Leaves the operands at the end of the line.
static bool take_options(const Option *options, CommandLine *line, Problem *problem) {
    for (bool has_ended = false; line->next < line->end;) {
        const char *word = *line->next;
        if (has_ended || word[0] != '-' || word[1] == '\0') {
            line->next++;
            line->operand_count++;
        } else if (strcmp(word, "--") == 0) {
            take_word(line);
            has_ended = true;
        } else if (!take_option(options, line, problem)) {
            return false;
        }
    }
    return true;
}

bool options_parse(const Option *options, int argc, char **argv, Operands *operands,
                   Problem *problem) {
    Option joined[MOST_OPTIONS + 1] = {0};
    for (int count = 0; options != NULL; options = options->more) {
        for (; options->name != NULL; options++) {
            assert(count < MOST_OPTIONS);
            joined[count++] = *options;
        }
    }
    CommandLine line = {.next = argv + 1, .end = argv + argc};
    if (!take_options(joined, &line, problem)) {
        return false;
    }
    const Operands found = {.words = line.end - line.operand_count, .count = line.operand_count};
    if (operands != NULL) {
        *operands = found;
        return true;
    }
    return found.count == 0 ||
           problem_set(problem, 0, 0, "unexpected '%.*s'; only options such as --%s go here",
                       EXCERPT_PRINTF(text_of(found.words[0])), joined->name);
}

bool options_split(char *line, Arguments *arguments, Problem *problem) {
    char *end = line;
    for (line += strspn(line, " \t"); *line != '\0'; line += strspn(line, " \t")) {
        if (arguments->count == MOST_ARGUMENTS) {
            return problem_set(problem, 0, 0, "too many words; give fewer than %d", MOST_ARGUMENTS);
        }
        arguments->all[arguments->count++] = end;
        int quote = 0;
        for (; *line != '\0' && (quote != 0 || strchr(" \t", *line) == NULL); line++) {
            if (quote != 0 ? *line == quote : strchr("\"'", *line) != NULL) {
                quote = quote != 0 ? 0 : (unsigned char)*line;
            } else {
                *end++ = *line;
            }
        }
        if (quote != 0) {
            return problem_set(problem, 0, 0, "a quote is never closed; add another %c", quote);
        }
        line += *line != '\0' ? 1 : 0;
        *end++ = '\0';
    }
    return true;
}

bool option_integer(const char *name, const char *text, int lowest, int highest, int *value,
                    Problem *problem) {
    return text == NULL || text_to_int(text_of(text), lowest, highest, value) ||
           problem_set(problem, 0, 0, "--%s takes a whole number from %d to %d, not '%.*s'", name,
                       lowest, highest, EXCERPT_PRINTF(text_of(text)));
}

bool option_path(const char *text, int *path, Problem *problem) {
    return text == NULL || path_read(text_of(text), path) ||
           problem_set(problem, 0, 0,
                       "--path takes up to %d letters, a or b for each floor's exit, not '%.*s'",
                       PATH_MOST_LETTERS, EXCERPT_PRINTF(text_of(text)));
}

// Whether the text's first `length` bytes are a number that fits.
static bool read_number(const char *text, size_t length, uint64_t *number) {
    errno = 0;
    *number = strtoull(text, NULL, DECIMAL);
    return length > 0 && strspn(text, DIGITS) == length && errno == 0;
}

static bool hash_word(const char *word, uint64_t *seed) {
    char *folded = (char *)utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)word);
    if (folded == NULL) {
        return false;
    }
    *seed = hash_finish(hash_text(0, text_of(folded)));
    free(folded);
    return true;
}

bool option_seed(const char *text, uint64_t *seed, Problem *problem) {
    if (text == NULL) {
        return true;
    }
    // A mistyped number, or the next option, must not pass for a word.
    const bool is_word = text[0] != '-' && text[strspn(text, "0123456789+-., ")] != '\0';
    return (is_word ? hash_word(text, seed) : read_number(text, strlen(text), seed)) ||
           problem_set(problem, 0, 0,
                       "a seed is a word, or a whole number from 0 to %" PRIu64 ", not '%.*s'",
                       UINT64_MAX, EXCERPT_PRINTF(text_of(text)));
}

bool option_seed_range(const char *text, SeedRange *range, Problem *problem) {
    if (text == NULL) {
        return true;
    }
    const char *dots = strstr(text, "..");
    if (dots == NULL && option_seed(text, &range->first, problem)) {
        range->last = range->first;
        return true;
    }
    if (dots == NULL || !read_number(text, (size_t)(dots - text), &range->first) ||
        !read_number(dots + 2, strlen(dots + 2), &range->last)) {
        return problem_set(problem, 0, 0, "--seeds takes a range such as 1..100, not '%.*s'",
                           EXCERPT_PRINTF(text_of(text)));
    }
    if (range->first == 0 && range->last == UINT64_MAX) {
        return problem_set(problem, 0, 0, "--seeds names every seed there is; give fewer");
    }
    return range->first <= range->last ||
           problem_set(problem, 0, 0, "the range runs backwards; write %" PRIu64 "..%" PRIu64,
                       range->last, range->first);
}
