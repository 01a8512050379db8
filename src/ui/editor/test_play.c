#include "ui/editor/test_play.h"

#include "underheel/base/duration.h"
#include "underheel/check/solution.h"
#include "underheel/document/sections.h"
#include "underheel/level/level_text.h"

// While it is open, its controller stands in for the session's.
typedef struct {
    const Ui *ui;
    Backend backend;
    Controller *session_controller;
    bool is_from_start;
    Commands *commands;
    int tick_count;
} TestPlay;

static void keep_commands(void *context, Commands commands, const World *world) {
    (void)world;
    TestPlay *play = context;
    if (play->tick_count <= SOLUTION_MAX_TICKS) {
        ARRAY_APPEND(play->commands, play->tick_count, commands);
    }
}

static void note_win(void *context, Commands commands, const World *world) {
    (void)commands;
    const TestPlay *play = context;
    const Backend *backend = &play->ui->backend;
    if (world->run.status == STATUS_WON && play->is_from_start && backend->level_won != NULL) {
        backend->level_won(backend->context, level_fingerprint(editor_of(play->ui)->level));
    }
}

static void restart(Screen *screen) {
    TestPlay *play = screen->state;
    free(play->commands);
    play->commands = NULL;
    play->tick_count = 0;
    Problem ignored; // Only a backend refuses a run.
    controller_begin(screen->ui->controller, &ignored);
}

static void open(Screen *screen) {
    TestPlay *play = screen->state;
    Ui *ui = screen->ui;
    play->ui = ui;
    play->backend =
        (Backend){.context = play, .tick_began = keep_commands, .run_stepped = note_win};
    play->session_controller = ui->controller;
    ui->controller = controller_create(&play->backend, &ui->preferences);
    ui->preferences.is_in_party = false;
    ui_apply_preferences(ui);
}

static void close(Screen *screen) {
    const TestPlay *play = screen->state;
    controller_free(screen->ui->controller);
    screen->ui->controller = play->session_controller;
    ui_apply_preferences(screen->ui);
    free(play->commands);
}

static const Run *run_of(const Screen *screen) {
    return &controller_world(screen->ui->controller)->run;
}

static bool offers_solution(const Screen *screen) {
    return run_of(screen)->status == STATUS_WON && ((const TestPlay *)screen->state)->is_from_start;
}

static void store_solution(Screen *screen) {
    const TestPlay *play = screen->state;
    Editor *editor = editor_of(screen->ui);
    Buffer script = {0};
    Problem problem;
    const bool is_written =
        solution_write(editor->level, play->commands, play->tick_count, &script, &problem);
    screen_close(screen->ui);
    editor_tell(editor, is_written ? "Your win is now the level's solution. s saves it."
                                   : phrase_of("Not stored: %s.", problem.message).text);
    if (is_written) {
        Buffer text = editor_begin(editor);
        section_set_lines(&text, SECTION_SOLUTION, buffer_text(&script));
        editor_commit(editor, &text);
    }
    buffer_free(&script);
}

static void input(Screen *screen, Keystroke stroke) {
    const bool is_fresh = stroke.press != PRESS_REPEATED;
    if (stroke.key == KEY_CODE_ESCAPE ||
        (is_fresh && (stroke.action == ACTION_PAUSE || stroke.action == ACTION_QUIT))) {
        screen_close(screen->ui);
    } else if (stroke.action == ACTION_RETRY && is_fresh) {
        restart(screen);
    } else if (stroke.action == ACTION_ZOOM && is_fresh) {
        ui_turn_zoom(screen->ui);
    } else if (stroke.key == KEY_CODE_ENTER && offers_solution(screen)) {
        store_solution(screen);
    } else if (action_moves_hero(stroke.action) && run_of(screen)->status == STATUS_PLAYING) {
        controller_press(screen->ui->controller, stroke);
    }
}

static int update_ms(const Screen *screen) {
    return run_of(screen)->status == STATUS_PLAYING ? controller_tick_ms(screen->ui->controller)
                                                    : 0;
}

static void update(Screen *screen) {
    Controller *controller = screen->ui->controller;
    if (!controller_tick(controller) &&
        controller_count_idle_time(controller, controller_tick_ms(controller))) {
        notices_tell(&screen->ui->notices,
                     "No key for a while, so the game waits. Any key goes on.");
    }
}

static void pause(Screen *screen) {
    controller_interrupt(screen->ui->controller);
    controller_set_awaits_key(screen->ui->controller, true);
}

static Phrase ending_of(const Screen *screen) {
    const Run *run = run_of(screen);
    const Duration time = duration_exactly(run->tick);
    if (run->status != STATUS_WON) {
        return cause_report(run->cause, scene_last_touch(controller_scene(screen->ui->controller)));
    }
    return offers_solution(screen)
               ? phrase_of("Won in %s! Store this win as the level's solution?", time.text)
               : phrase_of("Won in %s! A win from the start, with P, can be the solution.",
                           time.text);
}

static Phrase footer_of(const Screen *screen) {
    const Phrase leaving =
        phrase_of("%s again   esc editor", screen_key_name(screen, ACTION_RETRY));
    if (run_of(screen)->status != STATUS_PLAYING) {
        return phrase_of("%s%s", offers_solution(screen) ? "enter store it   " : "", leaving.text);
    }
    return phrase_of("arrows move   %s jump   %s act   %s item   %s",
                     screen_key_name(screen, ACTION_JUMP), screen_key_name(screen, ACTION_ACT),
                     screen_key_name(screen, ACTION_USE), leaving.text);
}

static void draw(Screen *screen, Canvas *canvas) {
    const Ui *ui = screen->ui;
    const bool is_over = run_of(screen)->status != STATUS_PLAYING;
    const Phrase ending = is_over ? ending_of(screen) : (Phrase){0};
    const Phrase footer = footer_of(screen);
    const SceneExtras extras = {
        .footer = footer.text, .keeps_two_hints = true, .notice = is_over ? ending.text : NULL};
    ui_draw_scene(ui, controller_scene(ui->controller), controller_viewpoint(ui->controller),
                  extras, canvas);
}

static const ScreenType screen_test_play = {.state_size = sizeof(TestPlay),
                                            .open = open,
                                            .close = close,
                                            .input = input,
                                            .draw = draw,
                                            .update_ms = update_ms,
                                            .update = update,
                                            .pause = pause,
                                            .fills_canvas = true};

static bool has_room_for_hero(const Level *level, Point tile) {
    for (int i = 0; i < level->spawn_count; i++) {
        if (spawn_covers(&level->spawns[i], level->grid.view, tile)) {
            return false;
        }
    }
    return !grid_is(&level->grid, tile, NOT_FLOOR);
}

static void play_from(Editor *editor, Point tile) {
    if (editor->is_malformed) {
        editor_tell(editor, phrase_of("Mend this first: %s.", editor->fault.message).text);
        return;
    }
    if (!has_room_for_hero(editor->level, tile)) {
        editor_tell(editor, "The hero has no room here. Go to an open tile, or press P to play "
                            "from the start.");
        return;
    }
    Level *level = level_duplicate(editor->level);
    level->info.start_tile = tile;
    Screen *screen = screen_open(editor->ui, &screen_test_play);
    ((TestPlay *)screen->state)->is_from_start = point_equals(tile, editor->level->info.start_tile);
    const RunPlan plan = {
        .options = SOLUTION_RUN_OPTIONS, .seed_chosen = true, .pack = pack_of_level(level)};
    controller_set_plan(editor->ui->controller, &plan, (LevelSeries){0});
    restart(screen);
    pack_release(plan.pack);
    free(level);
}

void test_play_from_start(Editor *editor) {
    play_from(editor, editor->level->info.start_tile);
}

void test_play_from_cursor(Editor *editor) {
    play_from(editor, editor->cursor_tile);
}
