#include "script/typed_keys.h"

#include "underheel/base/array.h"

static const struct {
    const char *name;
    const char *bytes;
} named_keys[] = {
    {"space", " "},
    {"esc", "\033"},
    {"enter", "\r"},
    {"left", "\033[D"},
    {"right", "\033[C"},
    {"up", "\033[A"},
    {"down", "\033[B"},
    {"wait", ""},
    {"shift-left", "\033[1;2D"},
    {"shift-right", "\033[1;2C"},
    {"shift-up", "\033[1;2A"},
    {"shift-down", "\033[1;2B"},
    {"tab", "\t"},
    {"backspace", "\177"},
    {"delete", "\033[3~"},
    {"home", "\033[H"},
    {"end", "\033[F"},
    {"pageup", "\033[5~"},
    {"pagedown", "\033[6~"},
    {"lt", "<"},
    {"escape", "\033"},
    {"return", "\r"},
};

static const char *key_label(int index) {
    return named_keys[index].name;
}

static const Vocabulary key_names = {
    .noun = "key", .name_of = key_label, .count = COUNT_OF(named_keys)};

typedef struct {
    Text bytes;    // What a terminal sends.
    bool is_whole; // No more bytes follow at once, even if these could begin a longer sequence.
    int64_t idle_ticks;
} Token;

// `inside` is what stood between the angle brackets.
static bool read_named(Text inside, Token *token, Problem *problem) {
    Cursor cursor = cursor_start(inside, problem);
    int index = 0;
    if (!vocabulary_find(&key_names, cursor_word(&cursor), &index, problem)) {
        return false;
    }
    const Text bytes = text_of(named_keys[index].bytes);
    *token = (Token){.bytes = bytes, .is_whole = true, .idle_ticks = bytes.length == 0 ? 1 : 0};
    if (!cursor_has_more(&cursor)) {
        return true;
    }
    if (token->idle_ticks == 0) {
        return problem_set(problem, 0, 0, "only <wait> takes a number; write other keys out again");
    }
    return cursor_number(&cursor, "the number of ticks", 1, KEYS_MAX_WAIT_TICKS,
                         &token->idle_ticks) &&
           cursor_end(&cursor);
}

static bool take_token(Text *rest, Token *token, Problem *problem) {
    const char *start = rest->start;
    if (text_take_character(rest) != '<' || rest->length == 0) {
        *token =
            (Token){.bytes = {start, (size_t)(rest->start - start)}, .is_whole = rest->length == 0};
        return true;
    }
    Text inside;
    if (!text_take_part(rest, '>', &inside)) {
        return problem_set(problem, 0, 0, "this '<' has no '>'; write <lt> for the key itself");
    }
    return read_named(inside, token, problem);
}

static void add_press(TypedKeys *typed_keys, Input input) {
    if (input.kind == INPUT_PRESS) {
        ARRAY_APPEND(typed_keys->all, typed_keys->count, (TypedKey){.input = input});
    }
}

bool typed_keys_read(TypedKeys *typed_keys, Cursor *cursor) {
    Text rest = cursor_rest(cursor);
    if (rest.length == 0) {
        return problem_set(cursor->problem, 0, 0, "the keys are missing, as in 'keys ll<space>'");
    }
    typed_keys->count = 0;
    InputDecoder decoder = {0};
    while (rest.length > 0) {
        Token token = {0};
        Input input;
        cursor->error_at = rest.start;
        if (!take_token(&rest, &token, cursor->problem)) {
            return false;
        }
        while (input_decode(&decoder, &token.bytes, &input)) {
            add_press(typed_keys, input);
        }
        if (token.is_whole && input_flush(&decoder, &input)) {
            add_press(typed_keys, input);
        }
        if (token.idle_ticks > 0) {
            ARRAY_APPEND(typed_keys->all, typed_keys->count,
                         (TypedKey){.idle_ticks = (int)token.idle_ticks});
        }
    }
    return true;
}
