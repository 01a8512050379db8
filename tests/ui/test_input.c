#include <string.h>

#include "../support/cmocka_all.h"
#include "underheel/base/array.h"
#include "underheel/ui/keyboard/input.h"

enum { INPUTS_MAX = 8 };

typedef struct {
    Input inputs[INPUTS_MAX];
    int count;
} Decoded;

// Feeds the bytes in reads of `read_bytes`, then falls silent.
static Decoded decode(const char *bytes, size_t read_bytes) {
    InputDecoder decoder = {0};
    Decoded decoded = {0};
    for (Text all = text_of(bytes); all.length > 0;) {
        Text rest = {all.start, all.length < read_bytes ? all.length : read_bytes};
        all = text_skip(all, rest.length);
        while (input_decode(&decoder, &rest, &decoded.inputs[decoded.count])) {
            assert_true(++decoded.count < INPUTS_MAX);
        }
    }
    decoded.count += input_flush(&decoder, &decoded.inputs[decoded.count]) ? 1 : 0;
    assert_false(input_is_pending(&decoder));
    return decoded;
}

static void expect_one(const char *bytes, Input wanted) {
    for (size_t read_bytes = 1; read_bytes <= strlen(bytes); read_bytes++) {
        const Decoded decoded = decode(bytes, read_bytes);
        const Input found = decoded.inputs[0];
        if (decoded.count != 1 || found.kind != wanted.kind || found.key != wanted.key ||
            found.physical_key != wanted.physical_key || found.shift != wanted.shift ||
            found.value != wanted.value) {
            fail_msg("after its first byte, %s gave %d inputs, the first of kind %d and key %u",
                     bytes + 1, decoded.count, found.kind, found.key);
        }
    }
}

TEST(keys_decode_however_reads_split_them) {
    expect_one("l", (Input){.key = 'l'});
    expect_one("L", (Input){.key = 'L', .shift = true});
    expect_one("\xC3\xA9", (Input){.key = 0xE9});
    expect_one("\xF0\x9F\x90\x80", (Input){.key = 0x1F400});
    expect_one("\n", (Input){.key = KEY_CODE_ENTER});
    expect_one("\b", (Input){.key = KEY_CODE_BACKSPACE});
    expect_one("\033", (Input){.key = KEY_CODE_ESCAPE});
    expect_one("\033[C", (Input){.key = KEY_CODE_RIGHT});
    expect_one("\033OA", (Input){.key = KEY_CODE_UP});
    expect_one("\033[1;2D", (Input){.key = KEY_CODE_LEFT, .shift = true});
    expect_one("\033[b", (Input){.key = KEY_CODE_DOWN, .shift = true});
    expect_one("\033[6~", (Input){.key = KEY_CODE_PAGE_DOWN});
    expect_one("\033Oq", (Input){.key = '1'});
    expect_one("\033Oy", (Input){.key = '9'});
    expect_one("\033On", (Input){.key = '.'});
    expect_one("\033OM", (Input){.key = KEY_CODE_ENTER});
}

TEST(the_kitty_protocol_decodes) {
    expect_one("\033[97;;97u", (Input){.key = 'a', .physical_key = 'a'});
    expect_one("\033[97;1:2u", (Input){.kind = INPUT_REPEAT, .key = 'a', .physical_key = 'a'});
    expect_one("\033[97;1:3u", (Input){.kind = INPUT_RELEASE, .key = 'a', .physical_key = 'a'});
    expect_one("\033[97;5:3u", (Input){.kind = INPUT_RELEASE, .key = 'a', .physical_key = 'a'});
    expect_one("\033[1;129:3C", (Input){.kind = INPUT_RELEASE, .key = KEY_CODE_RIGHT});
    expect_one("\033[97:65;2u", (Input){.key = 'A', .physical_key = 'a', .shift = true});
    expect_one("\033[47:63;2u", (Input){.key = '?', .physical_key = '/', .shift = true});
    expect_one("\033[99;133u", (Input){.key = KEY_CODE_CTRL_C});
    expect_one("\033[27u", (Input){.key = KEY_CODE_ESCAPE, .physical_key = KEY_CODE_ESCAPE});
    expect_one("\033[57405;129u", (Input){.key = '6', .physical_key = '6'});
    expect_one("\033[57417u", (Input){.key = KEY_CODE_LEFT, .physical_key = '4'});
}

TEST(caps_lock_types_capitals_and_is_not_shift) {
    expect_one("\033[97;65;65u", (Input){.key = 'A', .physical_key = 'a'});
    expect_one("\033[97;66;97u", (Input){.key = 'a', .physical_key = 'a', .shift = true});
    expect_one("\033[1074::100;65u", (Input){.key = U'В', .physical_key = 'd'});
    expect_one("\033[1074:1042:100;66u", (Input){.key = U'в', .physical_key = 'd', .shift = true});
    expect_one("\033[52;65u", (Input){.key = '4', .physical_key = '4'});
    expect_one("\033[99;69u", (Input){.key = KEY_CODE_CTRL_C});
}

TEST(control_keys_go_by_their_letter_or_else_by_their_place) {
    expect_one("\033[1089::99;5u", (Input){.key = KEY_CODE_CTRL_C});
    expect_one("\033[1103::122;69u", (Input){.key = KEY_CODE_CTRL_Z});
    expect_one("\033[955::108;5u", (Input){.key = KEY_CODE_CTRL_L});
    expect_one("\033[122::119;5u", (Input){.key = KEY_CODE_CTRL_Z}); // AZERTY.
}

TEST(reports_decode) {
    expect_one("\033[O", (Input){.kind = INPUT_FOCUS_LOST});
    expect_one("\033[0n", (Input){.kind = INPUT_STATUS_ANSWER});
    expect_one("\033[?31u", (Input){.kind = INPUT_KEYBOARD_ANSWER, .value = 31});
    expect_one("\033[?2026;2$y", (Input){.kind = INPUT_SYNC_ANSWER, .value = 1});
    expect_one("\033[?2026;0$y", (Input){.kind = INPUT_SYNC_ANSWER, .value = 0});
    expect_one("\033[2;3R", (Input){.kind = INPUT_CURSOR_ANSWER, .value = 3});
    expect_one("\033]11;rgb:0000/2b2b/3636\033\\",
               (Input){.kind = INPUT_BACKGROUND_ANSWER, .value = 0x002B36});
    expect_one("\033]11;rgb:F/e/d\a", (Input){.kind = INPUT_BACKGROUND_ANSWER, .value = 0xFFEEDD});
    expect_one("\033]4;1;rgba:cd/00/00/ff\a",
               (Input){.kind = INPUT_SHADE_ANSWER, .colour_number = 1, .value = 0xCD0000});
    expect_one("\033[200~ab\033[0ncd\033[201~", (Input){.kind = INPUT_STATUS_ANSWER});
}

TEST(what_is_no_key_is_dropped_and_the_next_key_kept) {
    const char *const noises[] = {
        "\033[Ix",
        "\033[15~x",
        "\033[?1;2cx",
        "\033[57441;2ux",
        "\033[97;3ux",
        "\033[99999999999999999999ux",
        "\033[200~q\r\033[A\033\003\033[201~x",
        "\033[1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1Cx",
        "\033[[Ax",
        "\033[1;3Rx",
        "\033]x",
        "\033]11;rgb:00/q\ax",
        "\033]10;rgb:00/00/00\033\\x",
        "\xC3x",
        "\xFF\x80x",
        "x\033[1;",
    };
    for (int i = 0; i < COUNT_OF(noises); i++) {
        expect_one(noises[i], (Input){.key = 'x'});
    }
}

TEST(a_key_straight_after_escape_is_two_keys) {
    const Decoded decoded = decode("\033\033[Al", 8);
    assert_int_equal(decoded.count, 3);
    assert_int_equal(decoded.inputs[0].key, KEY_CODE_ESCAPE);
    assert_int_equal(decoded.inputs[1].key, KEY_CODE_UP);
    assert_int_equal(decoded.inputs[2].key, 'l');
}

TEST(only_a_lone_escape_is_hurried) {
    InputDecoder decoder = {0};
    Input input;
    Text rest = text_of("\033");
    assert_false(input_decode(&decoder, &rest, &input));
    assert_true(input_holds_escape(&decoder));
    assert_in_range(input_timeout_ms(&decoder), 150, 250);
    rest = text_of("[?3");
    assert_false(input_decode(&decoder, &rest, &input));
    assert_false(input_holds_escape(&decoder));
    assert_true(input_timeout_ms(&decoder) > 500);

    rest = text_of("1u\033"); // Under the kitty protocol it is never alone.
    assert_true(input_decode(&decoder, &rest, &input));
    assert_false(input_decode(&decoder, &rest, &input));
    assert_true(input_timeout_ms(&decoder) > 500);
}

TEST(a_tail_that_comes_too_late_is_not_typed) {
    const struct {
        const char *head;
        const char *later;
        Key key;
    } cases[] = {
        {"\033", "[D", KEY_CODE_LEFT},
        {"\033", "OA", KEY_CODE_UP},
        {"\033[", "D", KEY_CODE_LEFT},
        {"\033[1;", "2A", KEY_CODE_UP},
        {"\033", "[15~x", 'x'},
        // These are keys of their own.
        {"\033", "l", 'l'},
        {"\033[", " ", ' '},
        {"\033[", "l", 'l'},
        {"\033[", "\033[C", KEY_CODE_RIGHT},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        InputDecoder decoder = {0};
        Input input;
        Text rest = text_of(cases[i].head);
        assert_false(input_decode(&decoder, &rest, &input));
        input_flush(&decoder, &input);
        rest = text_of(cases[i].later);
        assert_true(input_decode(&decoder, &rest, &input));
        assert_int_equal(input.key, cases[i].key);
        assert_int_equal(rest.length, 0);
    }
}

// Each part is a read, and an empty one is a wait in vain. Returns the keys, without Escapes.
static int keys_of_parts(const char *const *parts, Key keys[4]) {
    InputDecoder decoder = {0};
    int count = 0;
    for (; *parts != NULL; parts++) {
        Input input;
        Text rest = text_of(*parts);
        for (bool waits = rest.length == 0;
             waits ? input_flush(&decoder, &input) : input_decode(&decoder, &rest, &input);
             waits = false) {
            if (input.kind == INPUT_PRESS && input.key != KEY_CODE_ESCAPE && count < 4) {
                keys[count++] = input.key;
            }
        }
    }
    return count;
}

TEST(a_late_tail_is_whole_in_any_pieces_and_after_any_answers) {
    const struct {
        const char *parts[10];
        Key key;
    } cases[] = {
        {{"\033", "", "[", "D"}, KEY_CODE_LEFT},
        {{"\033", "", "O", "A"}, KEY_CODE_UP},
        {{"\033", "", "[", "1", ";", "", "2", "D"}, KEY_CODE_LEFT},
        {{"\033", "", "[5", "~"}, KEY_CODE_PAGE_UP},
        {{"\033", "", "\033[0n", "[D"}, KEY_CODE_LEFT},
        {{"\033\033[0n[D"}, KEY_CODE_LEFT},
        {{"\033[", "\033[0n", "D"}, KEY_CODE_LEFT},
        {{"\033", "", "]11;rgb:dd", "/aa/dd\a", "x"}, 'x'},
        // These are keys of their own.
        {{"\033", "", "[", ""}, '['},
        {{"\033", "", "O", ""}, 'O'},
        {{"\033", "", "D"}, 'D'},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Key keys[4];
        assert_int_equal(keys_of_parts(cases[i].parts, keys), 1);
        assert_int_equal(keys[0], cases[i].key);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_decode_however_reads_split_them),
        cmocka_unit_test(the_kitty_protocol_decodes),
        cmocka_unit_test(caps_lock_types_capitals_and_is_not_shift),
        cmocka_unit_test(control_keys_go_by_their_letter_or_else_by_their_place),
        cmocka_unit_test(reports_decode),
        cmocka_unit_test(what_is_no_key_is_dropped_and_the_next_key_kept),
        cmocka_unit_test(a_key_straight_after_escape_is_two_keys),
        cmocka_unit_test(only_a_lone_escape_is_hurried),
        cmocka_unit_test(a_tail_that_comes_too_late_is_not_typed),
        cmocka_unit_test(a_late_tail_is_whole_in_any_pieces_and_after_any_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
