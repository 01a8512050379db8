#include "player/config_line.h"

#include <ini.h>
#include <string.h>

#include "underheel/level/encoding.h"

static bool starts_with_any(Text text, const char *bytes) {
    return text.length > 0 && text_has_any((Text){text.start, 1}, bytes);
}

static bool starts_with_comment_sign(Text text) {
    return starts_with_any(text, "#;");
}

static bool is_list_of_keys(Text words) {
    Key key = 0;
    for (Text word = text_take_word(&words); word.length > 0; word = text_take_word(&words)) {
        if (!key_named(word, &key)) {
            return false;
        }
    }
    return true;
}

// A name or a key may have a comment sign in it: "C#", "Player #1", "space ;".
static bool comment_starts_at(SettingKind kind, Text value, size_t offset) {
    const Text rest = text_skip(value, offset);
    const bool starts_word = offset == 0 || starts_with_any(text_skip(value, offset - 1), " \t");
    if (!starts_with_comment_sign(rest)) {
        return false;
    }
    switch (kind) {
    case SETTING_TEXT:
        return starts_word && !starts_with_any(text_skip(rest, 1), "0123456789");
    case SETTING_KEYS:
        return starts_word && offset > 0 && !is_list_of_keys(rest);
    default:
        return true;
    }
}

// With both quotes. 0 unless a closing quote comes last, or just before a comment.
static size_t quoted_length(Text value) {
    for (size_t length = 2; starts_with_any(value, "\"'") && length <= value.length; length++) {
        const Text rest = text_trim(text_skip(value, length));
        if (value.start[length - 1] == value.start[0] &&
            (rest.length == 0 || starts_with_comment_sign(rest))) {
            return length;
        }
    }
    return 0;
}

static Text without_comment(SettingKind kind, Text value) {
    size_t length = quoted_length(value);
    if (length == 0) {
        while (length < value.length && !comment_starts_at(kind, value, length)) {
            length++;
        }
    }
    return text_trim_end((Text){value.start, length});
}

// They come with text that is pasted from a web page.
static Text without_leading_no_break_spaces(Text text) {
    const Text space = text_of("\u00A0");
    while (text.length >= space.length && memcmp(text.start, space.start, space.length) == 0) {
        text = text_trim(text_skip(text, space.length));
    }
    return text;
}

static int take_pair(void *context, const char *section, const char *name, const char *value) {
    (void)section;
    (void)value;
    ConfigLine *line = context;
    line->setting = setting_named(text_of(name));
    return line->setting != NULL ||
           problem_set(&line->problem, 0, 0,
                       "unknown setting '%s'; docs/files.md and the manual page list them", name);
}

ConfigLine config_line_read(Text text) {
    ConfigLine line = {0};
    char copy[INI_MAX_LINE - 2] = "";
    text = text_trim(text);
    // In a file with bare CRs for line ends, a first comment would swallow all the rest.
    const bool is_comment = starts_with_comment_sign(text) && !text_has_any(text, "\r");
    if (text.length == 0 || is_comment || !encoding_check(text, &line.problem)) {
        return line;
    }
    if (text.length >= sizeof copy) {
        problem_set(&line.problem, 0, 0, "the line is longer than %zu bytes", sizeof copy - 1);
        return line;
    }
    memcpy(copy, text.start, text.length);
    if (ini_parse_string(copy, take_pair, &line) != 0 && line.problem.message[0] == '\0') {
        problem_set(&line.problem, 0, 0, "expected 'setting = value', such as 'theme = light'");
    }
    // inih neither knows of quotes nor says where in the line a value is.
    if (line.setting != NULL) {
        const Text rest = text_trim(text_skip(text, strcspn(copy, "=:") + 1));
        line.value = without_comment(line.setting->kind, without_leading_no_break_spaces(rest));
    }
    return line;
}

void config_line_add_value(Buffer *text, const Setting *setting, const Settings *settings) {
    static const char *const quotes[] = {"", "\"", "'"};
    char value[SETTING_TEXT_SIZE];
    setting_read(setting, settings, value);
    Buffer written = {0};
    bool reads_back = false;
    for (int i = 0; i < COUNT_OF(quotes) && !reads_back; i++) {
        buffer_clear(&written);
        buffer_format(&written, "%s%s%s", quotes[i], value, quotes[i]);
        const Text read = text_unquoted(without_comment(setting->kind, buffer_text(&written)));
        reads_back = read.length == strlen(value);
    }
    buffer_add(text, buffer_text(&written));
    buffer_free(&written);
}
