#include "underheel/base/suggestion.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "underheel/base/geometry.h"

enum {
    LONGEST_WORD = 24,
    LETTERS_PER_SLIP = 3,
};

static bool same_letter(const char *a, const char *b) {
    return strncasecmp(a, b, 1) == 0;
}

// The letters to add, drop, change or swap with a neighbour, to turn one word into the other.
static int count_edits(Text typed, Text word) {
    int edits[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= typed.length; i++) {
        for (size_t j = 0; j <= word.length; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = (int)(i + j);
                continue;
            }
            const char *a = &typed.start[i - 1];
            const char *b = &word.start[j - 1];
            edits[i][j] = int_min(int_min(edits[i - 1][j], edits[i][j - 1]) + 1,
                                  edits[i - 1][j - 1] + (same_letter(a, b) ? 0 : 1));
            if (i > 1 && j > 1 && same_letter(a, b - 1) && same_letter(a - 1, b)) {
                edits[i][j] = int_min(edits[i][j], edits[i - 2][j - 2] + 1);
            }
        }
    }
    return edits[typed.length][word.length];
}

static const char *prefix_of(const Suggestion *suggestion) {
    return suggestion->prefix != NULL ? suggestion->prefix : "";
}

static void list_word(Suggestion *suggestion, const char *word) {
    const size_t used = strlen(suggestion->listing);
    const size_t room = sizeof suggestion->listing - used;
    if (!suggestion->listing_is_full &&
        (size_t)snprintf(suggestion->listing + used, room, "%s%s%s", used > 0 ? ", " : "",
                         prefix_of(suggestion), word) >= room) {
        suggestion->listing[used] = '\0';
        suggestion->listing_is_full = true;
    }
}

void suggestion_offer(Suggestion *suggestion, const char *word) {
    const Text typed = suggestion->typed;
    const Text known = text_of(word);
    list_word(suggestion, word);
    if (typed.length == 0 || typed.length > LONGEST_WORD || known.length > LONGEST_WORD) {
        return;
    }
    const int edits = count_edits(typed, known);
    const bool abbreviates = typed.length > 1 && strncasecmp(typed.start, word, typed.length) == 0;
    const bool is_close = abbreviates || edits <= int_max((int)typed.length / LETTERS_PER_SLIP, 1);
    if (is_close && (suggestion->nearest == NULL || edits < suggestion->edits)) {
        suggestion->nearest = word;
        suggestion->edits = edits;
    }
}

bool suggestion_refuse(const Suggestion *suggestion, const char *noun, Problem *problem) {
    const char *prefix = prefix_of(suggestion);
    const char *more = suggestion->listing_is_full ? ", ..." : "";
    if (suggestion->typed.length == 0) {
        return problem_set(problem, 0, 0, "the %s is missing; choose from %s%s", noun,
                           suggestion->listing, more);
    }
    if (suggestion->nearest != NULL) {
        return problem_set(problem, 0, 0, "unknown %s '%s%.*s'; did you mean '%s%s'?", noun, prefix,
                           EXCERPT_PRINTF(suggestion->typed), prefix, suggestion->nearest);
    }
    return problem_set(problem, 0, 0, "unknown %s '%s%.*s'; choose from %s%s", noun, prefix,
                       EXCERPT_PRINTF(suggestion->typed), suggestion->listing, more);
}

bool vocabulary_find(const Vocabulary *vocabulary, Text name, int *value, Problem *problem) {
    for (int i = 0; i < vocabulary->count; i++) {
        if (vocabulary->name_of(i) != NULL && text_is_name(name, vocabulary->name_of(i))) {
            *value = i;
            return true;
        }
    }
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < vocabulary->count; i++) {
        if (vocabulary->name_of(i) != NULL) {
            suggestion_offer(&suggestion, vocabulary->name_of(i));
        }
    }
    return suggestion_refuse(&suggestion, vocabulary->noun, problem);
}
