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
    autosave_to_background(autosave);
}

static Autosave *take_at(UnsavedRun **link) {
    const UnsavedRun run = **link;
    free(*link);
    *link = run.next;
    return run.autosave;
}

Autosave *unsaved_runs_take(Player *player, int id) {
    for (UnsavedRun **link = &player->unsaved_runs; *link != NULL; link = &(*link)->next) {
        const AutosaveStatus status = autosave_status((*link)->autosave);
        if (status.record.id == id && !status.taken_over) {
            return take_at(link);
        }
    }
    return NULL;
}

StoredRun player_peek_run(const Player *player, int id, Problem *problem) {
    StoredRun stored = runs_peek(&player->store, id, problem);
    for (const UnsavedRun *run = player->unsaved_runs; run != NULL; run = run->next) {
        const AutosaveStatus status = autosave_status(run->autosave);
        if (status.record.id == id && !status.taken_over) {
            stored.state = SAVE_GOOD;
            stored.header.record = status.record;
        }
    }
    return stored;
}

// A save that is behind is worse than a replay that is.
static void keep_worse(AutosaveStatus *worst, const AutosaveStatus *status) {
    if (status->failing && (!worst->failing || worst->is_saved)) {
        *worst = *status;
    }
}

void unsaved_runs_review(Player *player) {
    AutosaveStatus worst =
        player->autosave != NULL ? autosave_status(player->autosave) : (AutosaveStatus){0};
    for (UnsavedRun **link = &player->unsaved_runs; *link != NULL;) {
        const AutosaveStatus status = autosave_status((*link)->autosave);
        if (status.failing && !status.taken_over) {
            keep_worse(&worst, &status);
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
        const AutosaveStatus status = autosave_close(take_at(&player->unsaved_runs));
        if (status.failing) {
            const Phrase run = status.record.id != 0 ? phrase_of("run %d", status.record.id)
                                                     : phrase_of("the run");
            (void)fprintf(stderr,
                          status.is_saved
                              ? "underheel: %s is saved, but not all of its replay\n"
                              : "underheel: the last moments of %s could not be saved\n",
                          run.text);
            report_problem(&status.problem);
        }
    }
}
