// What the game assumes of characters is what Unicode says.
#include <string.h>
#include <utf8proc.h>

#include "../support/cmocka_all.h"
#include "underheel/base/text.h"

TEST(a_simple_character_is_a_visible_one_of_one_column) {
    int count = 0;
    for (int32_t character = 0; character <= UINT16_MAX; character++) {
        if (text_is_simple((uint32_t)character)) {
            const char *category = utf8proc_category_string(character);
            assert_non_null(strchr("LNPS", character == ' ' ? 'L' : category[0]));
            assert_int_equal(utf8proc_charwidth(character), 1);
            count++;
        }
    }
    assert_true(count > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_simple_character_is_a_visible_one_of_one_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
