#include "underheel/cli/options.h"

#include <assert.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "underheel/base/hash.h"
#include "underheel/base/suggestion.h"
#include "underheel/content/path_letters.h"

enum {
    MOST_OPTIONS = 64,
    FIRST_OPTION_CODE = 256, // Past every short option's letter.
};

static const char DIGITS[] = "0123456789";

static bool refuse_unknown(const Option *options, const char *word, Problem *problem) {
    const char *name = word + strspn(word, "-");
    Suggestion suggestion = {.typed = {name, strcspn(name, "=")}, .prefix = "--"};
    for (const Option *option = options; option->name != NULL; option++) {
        suggestion_offer(&suggestion, option->name);
    }
    return suggestion_refuse(&suggestion, "option", problem);
}

// Explains what getopt_long has just refused.
static bool refuse(const Option *options, char **argv, Problem *problem) {
    if (optopt == 0) {
        return refuse_unknown(options, argv[optind - 1], problem);
    }
    if (optopt < FIRST_OPTION_CODE) {
        return problem_set(problem, 0, 0,
                           "unknown option '-%c'; options have two dashes, as in --%s", optopt,
                           options->name);
    }
    const Option *option = &options[optopt - FIRST_OPTION_CODE];
    return problem_set(problem, 0, 0, "--%s %s", option->name,
                       option->flag == NULL ? "needs a value after it" : "takes no value");
}

static bool take(const Option *option, Problem *problem) {
    if (option->flag != NULL) {
        *option->flag = true;
    } else if (option->values == NULL) {
        assert(option->value != NULL);
        *option->value = optarg;
    } else if (option->values->count < MOST_ARGUMENTS) {
        option->values->all[option->values->count++] = optarg;
    } else {
        return problem_set(problem, 0, 0, "--%s can be given at most %d times", option->name,
                           MOST_ARGUMENTS);
    }
    return true;
}

static bool parse_table(const Option *options, int argc, char **argv, Operands *operands,
                        Problem *problem) {
    struct option table[MOST_OPTIONS + 1] = {0};
    for (int i = 0; options[i].name != NULL; i++) {
        table[i] =
            (struct option){.name = options[i].name,
                            .has_arg = options[i].flag == NULL ? required_argument : no_argument,
                            .val = FIRST_OPTION_CODE + i};
    }
    opterr = 0;
    optind = 0; // Makes getopt_long forget any earlier command line.
    for (int code = 0; (code = getopt_long(argc, argv, "", table, NULL)) != -1;) {
        if (code < FIRST_OPTION_CODE) {
            return refuse(options, argv, problem);
        }
        if (!take(&options[code - FIRST_OPTION_CODE], problem)) {
            return false;
        }
    }
    if (operands != NULL) {
        *operands = (Operands){.words = argv + optind, .count = argc - optind};
        return true;
    }
    return optind >= argc ||
           problem_set(problem, 0, 0, "unexpected '%.*s'; only options such as --%s go here",
                       EXCERPT_PRINTF(text_of(argv[optind])), options->name);
}

bool options_parse(const Option *options, int argc, char **argv, Operands *operands,
                   Problem *problem) {
    // getopt_long keeps its place in globals.
    static pthread_mutex_t getopt_lock = PTHREAD_MUTEX_INITIALIZER;
    Option joined[MOST_OPTIONS + 1] = {0};
    for (int count = 0; options != NULL; options = options->more) {
        for (; options->name != NULL; options++) {
            assert(count < MOST_OPTIONS);
            joined[count++] = *options;
        }
    }
    pthread_mutex_lock(&getopt_lock);
    const bool parsed = parse_table(joined, argc, argv, operands, problem);
    pthread_mutex_unlock(&getopt_lock);
    return parsed;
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
    int64_t number = 0;
    if (text == NULL) {
        return true;
    }
    if (!text_to_integer(text_of(text), &number) || number < lowest || number > highest) {
        return problem_set(problem, 0, 0, "--%s takes a whole number from %d to %d, not '%.*s'",
                           name, lowest, highest, EXCERPT_PRINTF(text_of(text)));
    }
    *value = (int)number;
    return true;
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
