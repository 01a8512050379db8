#include "ui/run_summary.h"

#include <inttypes.h>

#include "underheel/base/duration.h"
#include "underheel/base/period.h"
#include "underheel/progress/run_words.h"
#include "underheel/progress/unlocks.h"

static bool hides_seed(const Ui *ui) {
    return ui->backend.run_hides_seed != NULL && ui->backend.run_hides_seed(ui->backend.context);
}

Phrase run_summary_statistics(const Ui *ui) {
    const Viewpoint viewpoint = controller_viewpoint(ui->controller);
    const Run *run = &viewpoint.world->run;
    const ModeType *mode = &mode_types[run->options.mode];
    const Phrase seed =
        hides_seed(ui) ? phrase_of("secret") : phrase_of("%" PRIu64, run->options.seed);
    const RunPlan *plan = &controller_setup(ui->controller)->plan;
    const Phrase period = phrase_of(" (%s)", period_adjective(plan->daily_date));
    const Phrase rank = phrase_of(" at rank %d", run->options.difficulty);
    return phrase_of("%s %" PRId64 "%s   Time %s   Coins %d   Strikes %d   Best chain %d\n"
                     "Seed %s%s, as the %s%s   %s",
                     mode->score_title, run->score, mode->score_unit,
                     duration_exactly(run->tick).text, world_coins(viewpoint.world, viewpoint.hero),
                     run->strikes, run->best_chain, seed.text, plan->daily ? period.text : "",
                     hero_types[viewpoint.hero->kind].name,
                     run->options.difficulty > 0 ? rank.text : "", ui->notices.rank_text);
}

Phrase run_summary_result(const Ui *ui) {
    const Controller *controller = ui->controller;
    const bool is_unranked = controller_ranking(controller) == RANKING_UNRANKED;
    return run_words_result(controller_viewpoint(controller), controller_history(controller),
                            (ResultDetails){
                                .daily_date = controller_setup(controller)->plan.daily_date,
                                .remark = is_unranked ? "unranked" : NULL,
                                .hides_seed = hides_seed(ui),
                            });
}

Phrase run_summary_unlocks(const Ui *ui) {
    const Earnings *earnings = controller_earnings(ui->controller);
    const Viewpoint viewpoint = controller_viewpoint(ui->controller);
    Phrase words = {""};
    for (HeroKind hero = 0; hero < HERO_KIND_COUNT; hero++) {
        Feat feat = 0;
        if (unlocks_hero_feat(hero, &feat) &&
            bit_set_has(controller_history(ui->controller)->earned_feats, feat)) {
            phrase_add(&words, " ", phrase_of("A new hero: the %s!", hero_types[hero].name).text);
        }
    }
    const int opened = earnings_opened_difficulty(earnings, viewpoint);
    if (opened > 0) {
        phrase_add(&words, " ",
                   phrase_of("Rank %d is open: %s.", opened, handicap_types[opened].name).text);
    }
    const char *best = earnings_personal_best(earnings, viewpoint);
    if (best != NULL) {
        phrase_add(&words, " ", best);
    }
    return words;
}

bool run_summary_shows_feat(const Ui *ui, Feat feat) {
    const RunHistory *history = controller_history(ui->controller);
    const bool is_stored = controller_ranking(ui->controller) != RANKING_NONE;
    return bit_set_has(is_stored ? history->earned_feats : history->deeds.feats, feat);
}

void run_summary_add_feats(const Ui *ui, Buffer *text) {
    const char *separator = "";
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        if (run_summary_shows_feat(ui, feat)) {
            buffer_format(text, "%s%s", separator, feat_types[feat].name);
            separator = ", ";
        }
    }
}

const char *run_summary_why_unearned(const Ui *ui) {
    if (controller_earnings(ui->controller)->is_earning) {
        return NULL;
    }
    return controller_ranking(ui->controller) == RANKING_NONE
               ? "Nothing: a script's run is not kept."
               : "Nothing: the run is unranked.";
}
