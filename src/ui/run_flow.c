#include "ui/run_flow.h"

#include "ui/run_summary.h"
#include "ui/screens.h"
#include "underheel/view/monster_words.h"

static void show_play(Ui *ui) {
    if (ui->preferences.is_in_party != controller_is_shared(ui->controller)) {
        ui->preferences.is_in_party = controller_is_shared(ui->controller);
        ui_apply_preferences(ui);
    }
    notices_tell(&ui->notices, NULL);
    notices_set_rank_text(&ui->notices, NULL);
    ui->backend.is_newcomer = false;
    ui->bulletin.news_count = 0;
    screen_switch(ui, &screen_play);
}

// The screen comes first, so that what the backend has to say about the run stays on it.
static void begin(Ui *ui) {
    show_play(ui);
    Problem problem;
    if (!controller_begin(ui->controller, &problem)) {
        screen_switch(ui, &screen_title);
        notices_tell_problem(&ui->notices, &problem);
    }
}

void run_flow_start(Ui *ui, const RunPlan *plan, LevelSeries series) {
    controller_set_plan(ui->controller, plan, series);
    begin(ui);
}

static RunOptions daily_options(const Ui *ui) {
    return (RunOptions){.depth = 1, .hero = ui->choice.hero};
}

static void start_with_fresh_seed(Ui *ui, RunPlan plan) {
    plan.options.seed = run_setup_fresh_seed(controller_setup(ui->controller), &ui->backend);
    run_flow_start(ui, &plan, (LevelSeries){0});
}

RunOptions run_flow_chosen_options(const Ui *ui) {
    RunOptions options = ui->choice;
    options.depth = 1;
    options.difficulty = options.mode == MODE_DUNGEON ? options.difficulty : 0;
    return options;
}

void run_flow_start_chosen(Ui *ui) {
    start_with_fresh_seed(ui, (RunPlan){.options = run_flow_chosen_options(ui)});
}

void run_flow_start_with_bot(Ui *ui) {
    RunOptions options = run_flow_chosen_options(ui);
    options.companions = 1;
    options.with_bot = true;
    start_with_fresh_seed(ui, (RunPlan){.options = options});
}

void run_flow_start_dungeon(Ui *ui) {
    ui->choice.mode = MODE_DUNGEON;
    run_flow_start_chosen(ui);
}

void run_flow_start_daily(Ui *ui) {
    if (ui->backend.start_daily != NULL) {
        ui->backend.start_daily(ui->backend.context, daily_options(ui), false);
    } else {
        start_with_fresh_seed(
            ui, (RunPlan){.options = daily_options(ui), .seed_chosen = true, .daily = true});
    }
}

void run_flow_start_weekly(Ui *ui) {
    ui->backend.start_daily(ui->backend.context, daily_options(ui), true);
}

void run_flow_start_series(Ui *ui, LevelSeries series) {
    Problem problem = {0};
    const RunPlan plan = {.options = {.seed = 1, .depth = 1},
                          .seed_chosen = true,
                          .pack = level_series_load(series, &problem),
                          .is_challenge = !series.is_tutorial};
    if (plan.pack != NULL) {
        run_flow_start(ui, &plan, series);
    } else {
        notices_tell_problem(&ui->notices, &problem);
    }
    pack_release(plan.pack);
}

void run_flow_resume(Ui *ui, const World *world, const RunHistory *history, const RunPlan *plan) {
    controller_resume(ui->controller, world, history, plan);
    show_play(ui);
    if (!plan->is_shared) {
        screen_open(ui, &screen_look);
    }
}

static void gather_party_again(Ui *ui) {
    Problem problem;
    if (!ui->backend.gather_party_again(ui->backend.context,
                                        &controller_setup(ui->controller)->plan, &problem)) {
        screen_switch(ui, &screen_title);
        notices_tell_problem(&ui->notices, &problem);
    }
}

void run_flow_retry(Ui *ui) {
    Controller *controller = ui->controller;
    Problem problem = {0};
    if (controller_world(controller)->run.single_level &&
        controller_setup(controller)->plan.pack == NULL) {
        run_flow_leave(ui);
        notices_tell(&ui->notices, "That level cannot be restarted: its recording is gone.");
    } else if (controller_is_shared(controller)) {
        gather_party_again(ui);
    } else if (controller_prepare_retry(controller, &problem)) {
        begin(ui);
    } else {
        notices_tell_problem(&ui->notices, &problem);
    }
}

void run_flow_end(Ui *ui) {
    const World *world = controller_world(ui->controller);
    LevelSeries series = controller_setup(ui->controller)->series;
    const bool won = world->run.status == STATUS_WON;
    if (series.is_tutorial && !won) {
        const TouchKind touch = scene_last_touch(controller_scene(ui->controller));
        const char *tip =
            monster_words_tip(controller_viewpoint(ui->controller), world->run.cause, touch);
        begin(ui);
        notices_tell(&ui->notices, phrase_of("Again! %s", tip).text);
    } else if (series.is_tutorial && level_series_has_next(series)) {
        series.index++;
        run_flow_start_series(ui, series);
    } else {
        ui->last_result = world->run.single_level ? ui->last_result : run_summary_result(ui);
        screen_switch(ui, won ? &screen_victory : &screen_death);
    }
}

void run_flow_give_up(Ui *ui) {
    ui->backend.run_given_up(ui->backend.context);
    // A level has no report, and a party's run may go on.
    if (controller_world(ui->controller)->run.single_level ||
        controller_is_shared(ui->controller)) {
        run_flow_leave(ui);
    } else {
        ui->last_result = run_summary_result(ui);
        screen_switch(ui, &screen_given_up);
    }
}

void run_flow_leave(Ui *ui) {
    if (ui->backend.run_left != NULL) {
        ui->backend.run_left(ui->backend.context);
    }
    screen_switch(ui, &screen_title);
}
