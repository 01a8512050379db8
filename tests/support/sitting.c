#include "sitting.h"

#include <ctype.h>
#include <string.h>

#include "cmocka_all.h"
#include "underheel/base/memory.h"
#include "underheel/level/level_text.h"
#include "worlds.h"

enum {
    UNHURRIED_MS = 200,
    MOST_MENU_ROWS = 40,
    FIRST_FRESH_SEED = 7000,
};

static uint64_t fresh_seed(void *context) {
    return FIRST_FRESH_SEED + (uint64_t)((Sitting *)context)->now_ms;
}

static bool reload_level(void *context, Level *level, Problem *problem) {
    return level_parse(level, text_of(((Sitting *)context)->level_file), problem) ||
           problem_in_file(problem, "some/folder/mine.txt");
}

static void settings_changed(void *context, const Settings *settings) {
    Sitting *sitting = context;
    sitting->settings_changes++;
    sitting->saved_settings = *settings;
}

Sitting *sitting_open(const char *level_text) {
    Sitting *sitting = memory_zeroed(1, sizeof *sitting);
    const Host host = {.context = sitting,
                       .fresh_seed = fresh_seed,
                       .reload_level = reload_level,
                       .settings_changed = settings_changed};
    const Settings settings = settings_default();
    sitting->session = session_create(&host, &settings);
    sitting->level_file = level_text;
    if (level_text != NULL) {
        Level *level = level_from_text(level_text);
        const RunPlan plan = {
            .options = {.seed = 1, .depth = 1}, .level = level, .reloadable = true};
        session_start(sitting->session, &plan);
        free(level);
    }
    return sitting;
}

Sitting *sitting_open_with(const Host *host) {
    Sitting *sitting = memory_zeroed(1, sizeof *sitting);
    const Settings settings = settings_default();
    sitting->session = session_create(host, &settings);
    return sitting;
}

void sitting_close(Sitting *sitting) {
    session_free(sitting->session);
    canvas_free(&sitting->canvas);
    buffer_free(&sitting->text);
    free(sitting);
}

void sitting_set(Sitting *sitting, const char *setting, const char *value) {
    Settings settings = *session_settings(sitting->session);
    Problem problem;
    assert_true(
        setting_write(setting_named(text_of(setting)), &settings, text_of(value), &problem));
    session_set_settings(sitting->session, &settings);
}

World *sitting_world(Sitting *sitting) {
    return session_world(sitting->session);
}

void sitting_wait(Sitting *sitting, int ms) {
    const int64_t until_ms = sitting->now_ms + ms;
    if (sitting->next_beat_ms < sitting->now_ms) {
        sitting->next_beat_ms = sitting->now_ms;
    }
    while (session_beat_ms(sitting->session) > 0 && sitting->next_beat_ms < until_ms) {
        sitting->next_beat_ms += session_beat_ms(sitting->session);
        sitting->beats++;
        session_beat(sitting->session);
    }
    sitting->now_ms = until_ms;
}

void sitting_send(Sitting *sitting, InputKind kind, Key key) {
    const Input input = {.kind = kind, .key = key, .shift = key <= 'Z' && isupper((int)key)};
    session_input(sitting->session, input, sitting->now_ms);
}

void sitting_tap(Sitting *sitting, Key key, int wait_ms) {
    sitting_send(sitting, INPUT_PRESS, key);
    sitting_wait(sitting, wait_ms);
}

void sitting_type(Sitting *sitting, const char *keys) {
    for (Text rest = text_of(keys); rest.length > 0;) {
        sitting_tap(sitting, text_take_character(&rest), UNHURRIED_MS);
    }
}

void sitting_hold(Sitting *sitting, Key key, int delay_ms, int interval_ms, int total_ms) {
    sitting_tap(sitting, key, delay_ms);
    for (int ms = delay_ms; ms < total_ms; ms += interval_ms) {
        sitting_tap(sitting, key, interval_ms);
    }
}

static bool is_selected(Sitting *sitting, const char *label) {
    const char *screen = sitting_screen(sitting, SCREEN_COLUMNS, SCREEN_ROWS);
    for (const char *mark = strstr(screen, "> "); mark != NULL; mark = strstr(mark + 1, "> ")) {
        if (strncmp(mark + strspn(mark, "> "), label, strlen(label)) == 0) {
            return true;
        }
    }
    return false;
}

void sitting_choose(Sitting *sitting, const char *label) {
    for (int row = 0; !is_selected(sitting, label); row++) {
        assert_true(row < MOST_MENU_ROWS);
        sitting_tap(sitting, KEY_CODE_DOWN, UNHURRIED_MS);
    }
    sitting_tap(sitting, KEY_CODE_ENTER, UNHURRIED_MS);
}

const char *sitting_screen(Sitting *sitting, int columns, int rows) {
    canvas_resize(&sitting->canvas, columns, rows);
    session_draw(sitting->session, &sitting->canvas);
    buffer_clear(&sitting->text);
    canvas_write_text(&sitting->canvas, &sitting->text);
    return sitting->text.bytes;
}

bool sitting_shows(Sitting *sitting, const char *text) {
    return strstr(sitting_screen(sitting, SCREEN_COLUMNS, SCREEN_ROWS), text) != NULL;
}
