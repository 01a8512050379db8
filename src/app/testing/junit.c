#include "app/testing/junit.h"

#include <inttypes.h>

static void add_escaped(Buffer *xml, Text text) {
    enum { FIRST_NONCHARACTER = 0xFFFE, LAST_NONCHARACTER = 0xFFFF };
    static const char *const entities[ASCII_COUNT] = {
        ['<'] = "&lt;", ['>'] = "&gt;", ['&'] = "&amp;", ['"'] = "&quot;", ['\n'] = "\n"};
    while (text.length > 0) {
        const uint32_t character = text_take_character(&text);
        const bool is_allowed = text_is_printable(character) && character != FIRST_NONCHARACTER &&
                                character != LAST_NONCHARACTER;
        if (character < ASCII_COUNT && entities[character] != NULL) {
            buffer_add_string(xml, entities[character]);
        } else {
            buffer_add_character(xml, is_allowed ? character : '?');
        }
    }
}

static void add_attribute(Buffer *xml, const char *name, const char *value) {
    buffer_format(xml, " %s=\"", name);
    add_escaped(xml, text_of(value));
    buffer_add_string(xml, "\"");
}

static void add_log(Buffer *xml, const TestResult *result) {
    static const char *const elements[] = {
        [TEST_PASSED] = "system-out", [TEST_FAILED] = "failure", [TEST_REFUSED] = "error"};
    buffer_format(xml, "      <%s", elements[result->verdict]);
    if (result->verdict != TEST_PASSED) {
        char described[PROBLEM_TEXT_SIZE];
        problem_describe(&result->problem, described);
        add_attribute(xml, "message", described);
    }
    buffer_add_string(xml, ">");
    add_escaped(xml, buffer_text(&result->log));
    buffer_format(xml, "</%s>\n", elements[result->verdict]);
}

void junit_add(Junit *junit, const char *path, const TestResult *result) {
    Buffer *xml = &junit->cases;
    junit->counts[result->verdict]++;
    junit->duration_ms += result->duration_ms;
    buffer_add_string(xml, "    <testcase classname=\"playtests\"");
    add_attribute(xml, "name", path);
    add_attribute(xml, "file", path);
    buffer_format(xml, " assertions=\"%" PRId64 "\" time=\"%.3f\">\n", result->expectations,
                  (double)result->duration_ms / (double)MS_PER_SECOND);
    if (result->log.length > 0) {
        add_log(xml, result);
    }
    buffer_add_string(xml, "    </testcase>\n");
}

void junit_write(const Junit *junit, FILE *file) {
    const int *counts = junit->counts;
    (void)fprintf(file,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
                  "  <testsuite name=\"underheel\" tests=\"%d\" failures=\"%d\" errors=\"%d\" "
                  "skipped=\"0\" time=\"%.3f\">\n%s  </testsuite>\n</testsuites>\n",
                  counts[TEST_PASSED] + counts[TEST_FAILED] + counts[TEST_REFUSED],
                  counts[TEST_FAILED], counts[TEST_REFUSED],
                  (double)junit->duration_ms / (double)MS_PER_SECOND,
                  buffer_text(&junit->cases).start);
}
