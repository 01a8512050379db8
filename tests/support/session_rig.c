#include "session_rig.h"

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
    return FIRST_FRESH_SEED + (uint64_t)((SessionRig *)context)->now_ms;
}

static Pack *reload_pack(void *context, Problem *problem) {
    Pack *pack = pack_parse(text_of(((SessionRig *)context)->level_file), problem);
    if (pack == NULL) {
        problem_in_file(problem, "some/folder/mine.txt");
    }
    return pack;
}

static void settings_changed(void *context, const Settings *settings) {
    SessionRig *rig = context;
    rig->settings_changes++;
    rig->saved_settings = *settings;
}

SessionRig *rig_open(const char *level_text) {
    SessionRig *rig = memory_zeroed(1, sizeof *rig);
    const Backend backend = {.context = rig,
                             .fresh_seed = fresh_seed,
                             .reload_pack = reload_pack,
                             .settings_changed = settings_changed};
    const Settings settings = settings_default();
    rig->session = session_create(&backend, &settings);
    rig->level_file = level_text;
    if (level_text != NULL) {
        const RunPlan plan = {.options = {.seed = 1, .depth = 1},
                              .pack = pack_from_text(level_text),
                              .reloadable = true};
        session_start(rig->session, &plan);
        pack_release(plan.pack);
    }
    return rig;
}

SessionRig *rig_open_with(const Backend *host) {
    SessionRig *rig = memory_zeroed(1, sizeof *rig);
    const Settings settings = settings_default();
    rig->session = session_create(host, &settings);
    return rig;
}

void rig_close(SessionRig *rig) {
    session_free(rig->session);
    canvas_free(&rig->canvas);
    buffer_free(&rig->text);
    free(rig);
}

void rig_set(SessionRig *rig, const char *setting, const char *value) {
    Settings settings = *session_settings(rig->session);
    Problem problem;
    assert_true(
        setting_write(setting_named(text_of(setting)), &settings, text_of(value), &problem));
    session_set_settings(rig->session, &settings);
}

World *rig_world(SessionRig *rig) {
    return session_world(rig->session);
}

void rig_wait(SessionRig *rig, int ms) {
    const int64_t until_ms = rig->now_ms + ms;
    if (rig->next_update_ms < rig->now_ms) {
        rig->next_update_ms = rig->now_ms;
    }
    while (session_update_ms(rig->session) > 0 && rig->next_update_ms < until_ms) {
        rig->next_update_ms += session_update_ms(rig->session);
        rig->updates++;
        session_update(rig->session);
    }
    rig->now_ms = until_ms;
}

void rig_send(SessionRig *rig, InputKind kind, Key key) {
    const Input input = {.kind = kind, .key = key, .shift = key <= 'Z' && isupper((int)key)};
    session_input(rig->session, input, rig->now_ms);
}

void rig_tap(SessionRig *rig, Key key, int wait_ms) {
    rig_send(rig, INPUT_PRESS, key);
    rig_wait(rig, wait_ms);
}

void rig_type(SessionRig *rig, const char *keys) {
    for (Text rest = text_of(keys); rest.length > 0;) {
        rig_tap(rig, text_take_character(&rest), UNHURRIED_MS);
    }
}

void rig_hold(SessionRig *rig, Key key, int delay_ms, int interval_ms, int total_ms) {
    rig_tap(rig, key, delay_ms);
    for (int ms = delay_ms; ms < total_ms; ms += interval_ms) {
        rig_tap(rig, key, interval_ms);
    }
}

static bool is_selected(SessionRig *rig, const char *label) {
    const char *screen = rig_screen(rig, SCREEN_COLUMNS, SCREEN_ROWS);
    for (const char *mark = strstr(screen, "> "); mark != NULL; mark = strstr(mark + 1, "> ")) {
        if (strncmp(mark + strspn(mark, "> "), label, strlen(label)) == 0) {
            return true;
        }
    }
    return false;
}

void rig_choose(SessionRig *rig, const char *label) {
    for (int row = 0; !is_selected(rig, label); row++) {
        assert_true(row < MOST_MENU_ROWS);
        rig_tap(rig, KEY_CODE_DOWN, UNHURRIED_MS);
    }
    rig_tap(rig, KEY_CODE_ENTER, UNHURRIED_MS);
}

const char *rig_screen(SessionRig *rig, int columns, int rows) {
    canvas_resize(&rig->canvas, columns, rows);
    session_draw(rig->session, &rig->canvas);
    buffer_clear(&rig->text);
    canvas_write_text(&rig->canvas, &rig->text);
    return rig->text.bytes;
}

bool rig_shows(SessionRig *rig, const char *text) {
    return strstr(rig_screen(rig, SCREEN_COLUMNS, SCREEN_ROWS), text) != NULL;
}
