// Text that is too long for its place is cut where it does least harm.
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "underheel/base/phrase.h"
#include "underheel/level/level_text.h"
#include "underheel/store/store.h"

// Release it with buffer_free.
static Buffer repeated(const char *start, const char *piece, int count, const char *end) {
    Buffer text = {0};
    buffer_add_string(&text, start);
    for (int i = 0; i < count; i++) {
        buffer_add_string(&text, piece);
    }
    buffer_add_string(&text, end);
    return text;
}

TEST(a_phrase_ends_on_a_whole_character) {
    Buffer text = repeated("", "€", PHRASE_SIZE, "");
    for (int padding = 0; padding < LONGEST_CHARACTER_BYTES; padding++) {
        const Phrase phrase = phrase_of("%*s%s", padding, "", text.bytes);
        const size_t length = strlen(phrase.text);
        assert_in_range(length, PHRASE_SIZE - LONGEST_CHARACTER_BYTES, PHRASE_SIZE - 1);
        assert_string_equal(phrase.text + length - strlen("€"), "€");
    }
    buffer_free(&text);
}

TEST(a_phrase_is_cut_alike_however_it_is_made) {
    for (int count = PHRASE_SIZE / 3 - 4; count < PHRASE_SIZE / 3 + 2; count++) {
        Buffer text = repeated("a", "€", count, "");
        Phrase phrase = phrase_copy(text.bytes);
        assert_string_equal(phrase.text, phrase_of("%s", text.bytes).text);
        const Phrase longer = phrase_of("%s%s%s", phrase.text, " → ", "éé");
        phrase_add(&phrase, " → ", "éé");
        assert_string_equal(phrase.text, longer.text);
        buffer_free(&text);
    }
}

TEST(a_word_quoted_from_a_level_ends_on_a_whole_character) {
    Buffer text = repeated("zone: x", "é", 40, "\n[map]\n@>\n");
    Level *level = level_create();
    Problem problem;
    assert_false(level_parse(level, buffer_text(&text), &problem));
    assert_non_null(strstr(problem.message, "é' is not a zone"));
    free(level);
    buffer_free(&text);
}

TEST(a_problem_names_the_end_of_a_long_path) {
    Buffer path = repeated("", "é/", PROBLEM_FILE_SIZE, "mine.txt");
    Problem problem;
    problem_in_file(&problem, path.bytes);
    assert_memory_equal(problem.file, "...", 3);
    assert_string_equal(strrchr(problem.file, '/'), "/mine.txt");
    assert_null(strchr(problem.file, '?'));
    buffer_free(&path);
}

TEST(a_path_under_one_that_is_too_long_leads_nowhere) {
    Buffer name = repeated("", "a/", PATH_MAX, "");
    const Path folder = path_of("%s", name.bytes);
    const Path under = path_of("%s/.", folder.text);
    assert_int_equal(access(under.text, F_OK), -1);
    assert_int_equal(errno, ENAMETOOLONG);
    buffer_free(&name);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_phrase_ends_on_a_whole_character),
        cmocka_unit_test(a_phrase_is_cut_alike_however_it_is_made),
        cmocka_unit_test(a_word_quoted_from_a_level_ends_on_a_whole_character),
        cmocka_unit_test(a_problem_names_the_end_of_a_long_path),
        cmocka_unit_test(a_path_under_one_that_is_too_long_leads_nowhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
