// Released saves carry checksums of jansson's text, so the writer must match it byte for byte.
#include <jansson.h>
#include <stdlib.h>

#include "../support/cmocka_all.h"
#include "underheel/base/json_writer.h"
#include "underheel/base/phrase.h"
#include "underheel/base/random.h"

static json_t *write_random_text(JsonWriter *json, const char *name, Random *random) {
    static const uint32_t wide[] = {0xE9, 0x2028, 0xFFFD, 0x1F600};
    Buffer text = {0};
    for (int left = (int)random_below(random, 40); left > 0; left--) {
        const uint32_t pick = (uint32_t)random_below(random, ASCII_COUNT + COUNT_OF(wide));
        buffer_add_character(&text, pick < ASCII_COUNT ? pick : wide[pick - ASCII_COUNT]);
    }
    json_write_text(json, name, buffer_text(&text));
    json_t *string = json_stringn(buffer_text(&text).start, text.length);
    buffer_free(&text);
    return string;
}

// Each returns the tree of what it wrote.
// NOLINTBEGIN(misc-no-recursion): the depth is bounded.
static json_t *write_random(JsonWriter *json, const char *name, Random *random);

static json_t *write_random_array(JsonWriter *json, const char *name, Random *random) {
    json_t *array = json_array();
    json_begin_array(json, name);
    for (int left = (int)random_below(random, 5); left > 0; left--) {
        json_array_append_new(array, write_random(json, NULL, random));
    }
    json_end_array(json);
    return array;
}

static json_t *write_random_object(JsonWriter *json, const char *name, Random *random) {
    json_t *object = json_object();
    json_begin_object(json, name);
    for (int left = (int)random_below(random, 5); left > 1; left--) {
        const Phrase member = phrase_of("%0*d", left == 2 ? JSON_MAX_NAME_BYTES : 1, left);
        json_object_set_new(object, member.text, write_random(json, member.text, random));
    }
    if (random_below(random, 2) == 0) {
        json_write_name(json, text_of("\"\\\n"));
        json_object_set_new(object, "\"\\\n", write_random(json, NULL, random));
    }
    if (random_below(random, 2) == 0) {
        static const JsonKey key = JSON_KEY("prepared");
        json_write_key(json, &key);
        json_object_set_new(object, "prepared", write_random(json, NULL, random));
    }
    json_end_object(json);
    return object;
}

static json_t *write_random(JsonWriter *json, const char *name, Random *random) {
    static const int64_t numbers[] = {0, 9, 10, -1, -10, 99, 100, 12345, INT64_MIN, INT64_MAX};
    const int64_t number = numbers[random_below(random, COUNT_OF(numbers))];
    switch (random_below(random, json->depth < 4 ? 8 : 4)) {
    case 0:
        json_write_string(json, name, NULL);
        return json_null();
    case 1:
        json_write_bool(json, name, number > 0);
        return json_boolean(number > 0);
    case 2:
        json_write_integer(json, name, number);
        return json_integer(number);
    case 3:
        return write_random_text(json, name, random);
    case 4:
        return write_random_array(json, name, random);
    default:
        return write_random_object(json, name, random);
    }
}
// NOLINTEND(misc-no-recursion)

TEST(every_layout_is_as_jansson_writes_it) {
    static const size_t flags[] = {[JSON_LAYOUT_SPACED] = 0,
                                   [JSON_LAYOUT_COMPACT] = JSON_COMPACT,
                                   [JSON_LAYOUT_INDENTED] = JSON_INDENT(1)};
    Random random = {1};
    for (int i = 0; i < 3000; i++) {
        Buffer text = {0};
        JsonWriter json = {.output = &text, .layout = (JsonLayout)(i % COUNT_OF(flags))};
        json_t *tree = write_random(&json, NULL, &random);
        char *wanted = json_dumps(tree, flags[json.layout] | JSON_ENCODE_ANY);
        assert_string_equal(text.bytes, wanted);
        free(wanted);
        json_decref(tree);
        buffer_free(&text);
    }
}

TEST(a_string_is_whole_wherever_its_first_escape_comes) {
    for (int letters = 0; letters < 100; letters++) {
        Buffer text = {0};
        JsonWriter json = {.output = &text};
        json_write_string(&json, NULL, phrase_of("%*s", letters, "").text);
        json_write_string(&json, NULL, phrase_of("%*s\1z", letters, "").text);
        assert_string_equal(text.bytes,
                            phrase_of("\"%*s\", \"%*s\\u0001z\"", letters, "", letters, "").text);
        buffer_free(&text);
    }
}

TEST(bad_bytes_are_replaced_and_lines_stand_alone) {
    Buffer text = {0};
    JsonWriter json = {.output = &text};
    json_write_string(&json, NULL, "a\xFF\xED\xA0\x80z\xC3");
    json_end_line(&json);
    json_write_number(&json, NULL, "0.25");
    assert_string_equal(text.bytes, "\"a\uFFFD\uFFFD\uFFFD\uFFFDz\uFFFD\"\n0.25");
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_is_as_jansson_writes_it),
        cmocka_unit_test(a_string_is_whole_wherever_its_first_escape_comes),
        cmocka_unit_test(bad_bytes_are_replaced_and_lines_stand_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
