#include "player/unsaved_runs.h"

#include <stdio.h>

#include "underheel/base/memory.h"
#include "underheel/base/phrase.h"

struct UnsavedRun {
    Autosave *autosave;
    UnsavedRun *next;
};

void unsaved_runs_add(Player *player, Autosave *autosave) {
    UnsavedRun *run = memory_reserve(sizeof *run);
    *run = (UnsavedRun){.autosave = autosave, .next = player->unsaved_runs};
    player->unsaved_runs = run;
    autosave_set_aside(autosave);
}

static Autosave *take_at(UnsavedRun **link) {
    const UnsavedRun run = **link;
    free(*link);
    *link = run.next;
    return run.autosave;
}

Autosave *unsaved_runs_take(Player *player, int id) {
    for (UnsavedRun **link = &player->unsaved_runs; *link != NULL; link = &(*link)->next) {
        const AutosaveNews news = autosave_news((*link)->autosave);
        if (news.record.id == id && !news.taken_over) {
            return take_at(link);
        }
    }
    return NULL;
}

StoredRun player_peek_run(const Player *player, int id, Problem *problem) {
    StoredRun stored = runs_peek(&player->store, id, problem);
    for (const UnsavedRun *run = player->unsaved_runs; run != NULL; run = run->next) {
        const AutosaveNews news = autosave_news(run->autosave);
        if (news.record.id == id && !news.taken_over) {
            stored.state = SAVE_GOOD;
            stored.header.record = news.record;
        }
    }
    return stored;
}

// A save that is behind is worse than a replay that is.
static void keep_worse(AutosaveNews *worst, const AutosaveNews *news) {
    if (news->failing && (!worst->failing || worst->is_saved)) {
        *worst = *news;
    }
}

void unsaved_runs_review(Player *player) {
    AutosaveNews worst =
        player->autosave != NULL ? autosave_news(player->autosave) : (AutosaveNews){0};
    for (UnsavedRun **link = &player->unsaved_runs; *link != NULL;) {
        const AutosaveNews news = autosave_news((*link)->autosave);
        if (news.failing && !news.taken_over) {
            keep_worse(&worst, &news);
            link = &(*link)->next;
        } else {
            autosave_close(take_at(link));
        }
    }
    const Phrase warning = phrase_of("%s: %s", worst.is_saved ? "Replay not saved" : "Not saved",
                                     worst.problem.message);
    session_set_warning(player->session, worst.failing ? warning.text : NULL);
}

void unsaved_runs_close(Player *player) {
    while (player->unsaved_runs != NULL) {
        const AutosaveNews news = autosave_close(take_at(&player->unsaved_runs));
        if (news.failing) {
            const Phrase run =
                news.record.id != 0 ? phrase_of("run %d", news.record.id) : phrase_of("the run");
            (void)fprintf(stderr,
                          news.is_saved ? "underheel: %s is saved, but not all of its replay\n"
                                        : "underheel: the last moments of %s could not be saved\n",
                          run.text);
            report_problem(&news.problem);
        }
    }
}
