#include "ui/ui.h"

#include "underheel/base/period.h"
#include "underheel/progress/unlocks.h"
#include "underheel/view/canvas_text.h"

void ui_quit(Ui *ui) {
    ui->has_quit = true;
}

void ui_apply_preferences(Ui *ui) {
    preferences_derive(&ui->preferences);
    controller_apply_preferences(ui->controller);
}

void ui_settings_changed(Ui *ui) {
    ui_apply_preferences(ui);
    if (ui->backend.settings_changed != NULL) {
        ui->backend.settings_changed(ui->backend.context, &ui->preferences.settings);
    }
}

void ui_read_progress(Ui *ui, Progress *progress) {
    Problem problem;
    if (ui->backend.read_progress == NULL) {
        *progress = unlocks_open_all();
    } else if (!ui->backend.read_progress(ui->backend.context, progress, &problem)) {
        notices_tell_problem(&ui->notices, &problem);
    }
}

void ui_turn_hero(Ui *ui, int places) {
    Progress progress;
    ui_read_progress(ui, &progress);
    HeroKind *hero = &ui->choice.hero;
    do {
        *hero = (HeroKind)int_wrap((int)*hero + places, HERO_KIND_COUNT);
    } while (!unlocks_has_hero(&progress, *hero));
}

void ui_turn_zoom(Ui *ui) {
    Preferences *preferences = &ui->preferences;
    if (preferences->appearance.ascii || !preferences->capabilities.shows_sprites) {
        notices_tell(&ui->notices, "Zoom needs Unicode and 256 colours.");
        return;
    }
    const Setting *zoom = setting_named(text_of("zoom"));
    preferences->settings.appearance.zoom = zoom_after(preferences->settings.appearance.zoom);
    ui_settings_changed(ui);
    notices_tell(&ui->notices,
                 phrase_of("Zoom: %s.", zoom->choices[zoom->get(&preferences->settings)]).text);
}

// What the run counts for, and how it stands against its ghost. It may be empty.
static Phrase tag_of(const Controller *controller, const Phrase *standing) {
    const RunRanking ranking = controller_ranking(controller);
    if (ranking == RANKING_UNRANKED) {
        Phrase tag = phrase_copy("Unranked");
        phrase_add(&tag, standing->text[0] != '\0' ? "  " : "", standing->text);
        return tag;
    }
    return ranking == RANKING_DAILY
               ? phrase_copy(period_title(controller_setup(controller)->plan.daily_date))
               : *standing;
}

void ui_draw_scene(const Ui *ui, Scene *scene, Viewpoint viewpoint, SceneExtras extras,
                   Canvas *canvas) {
    enum { MARGIN_COLUMNS = 2 };
    const Preferences *preferences = &ui->preferences;
    extras.act_key = preferences->main_keys[ACTION_ACT].text;
    extras.point_key = preferences->main_keys[ACTION_POINT].text;
    extras.use_key = preferences->main_keys[ACTION_USE].text;
    const RaceFrame race = scene == controller_scene(ui->controller)
                               ? race_frame(controller_race(ui->controller), viewpoint.world)
                               : (RaceFrame){0};
    const Phrase tag = tag_of(ui->controller, &race.standing);
    extras.tag = tag.text[0] != '\0' ? tag.text : NULL;
    extras.clock = race.clock.text[0] != '\0' ? race.clock.text : NULL;
    extras.ghost = race.shows_ghost ? &race.ghost : NULL;

    const char *notice = ui->notices.notice;
    const bool tells = extras.notice == NULL && notice[0] != '\0';
    const bool fits =
        text_columns_of(notice) <= int_min(canvas->columns, SCREEN_COLUMNS) - MARGIN_COLUMNS;
    extras.notice = tells && fits ? notice : extras.notice;
    scene_draw(scene, viewpoint, &preferences->appearance, &extras, canvas);
    if (tells && !fits) {
        notices_draw_panel(&ui->notices, &preferences->appearance, canvas);
    }
}
