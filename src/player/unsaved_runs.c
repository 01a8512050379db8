#include "player/unsaved_runs.h"

#include <stdio.h>

#include "underheel/base/memory.h"
#include "underheel/store/name_changes.h"
#include "underheel/store/stored_progress.h"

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
            stored.record = status.record;
        }
    }
    if (stored.record.party.id != 0) {
        names_bring_up_to_date(&player->store, &stored.record);
    }
    return stored;
}

void unsaved_runs_add_deeds(const Player *player, Progress *progress) {
    for (const UnsavedRun *run = player->unsaved_runs; run != NULL; run = run->next) {
        const AutosaveStatus status = autosave_status(run->autosave);
        stored_progress_add_deeds(progress, &status.record);
    }
}

// How much of a run would be lost by leaving, the least first.
typedef enum { LOSS_NONE, LOSS_SPARED, LOSS_REPLAY, LOSS_SAVE } Loss;

static const struct {
    const char *warning;
    const char *closing_note; // It follows the run's name.
} loss_words[] = {
    [LOSS_SPARED] = {"Not saved here, but a spare is kept",
                     "is kept in a spare, and goes to its folder at the next start"},
    [LOSS_REPLAY] = {"Replay not saved", "is saved, but not all of its replay"},
    [LOSS_SAVE] = {"Not saved", "has lost its last moments, which could not be saved anywhere"},
};

static Loss loss_of(const AutosaveStatus *status) {
    if (!status->failing) {
        return LOSS_NONE;
    }
    if (status->has_spare) {
        return LOSS_SPARED;
    }
    return status->is_saved ? LOSS_REPLAY : LOSS_SAVE;
}

static AutosaveStatus worst_status(const Player *player) {
    AutosaveStatus worst =
        player->autosave != NULL ? autosave_status(player->autosave) : (AutosaveStatus){0};
    for (const UnsavedRun *run = player->unsaved_runs; run != NULL; run = run->next) {
        const AutosaveStatus status = autosave_status(run->autosave);
        worst = loss_of(&status) > loss_of(&worst) ? status : worst;
    }
    return worst;
}

bool unsaved_runs_are_at_risk(const Player *player) {
    const AutosaveStatus worst = worst_status(player);
    return loss_of(&worst) > LOSS_SPARED;
}

void unsaved_runs_review(Player *player) {
    for (UnsavedRun **link = &player->unsaved_runs; *link != NULL;) {
        const AutosaveStatus status = autosave_status((*link)->autosave);
        if (status.failing && !status.taken_over) {
            link = &(*link)->next;
        } else {
            autosave_close(take_at(link));
        }
    }
    const AutosaveStatus worst = worst_status(player);
    const Phrase warning = worst.failing ? phrase_of("%s: %s", loss_words[loss_of(&worst)].warning,
                                                     worst.problem.message)
                                         : (Phrase){0};
    session_set_warning(player->session, warning.text);
}

void unsaved_runs_close(Player *player) {
    while (player->unsaved_runs != NULL) {
        const AutosaveStatus status = autosave_close(take_at(&player->unsaved_runs));
        if (status.failing) {
            const Phrase run = status.record.id != 0 ? phrase_of("run %d", status.record.id)
                                                     : phrase_of("the run");
            (void)fprintf(stderr, "underheel: %s %s\n", run.text,
                          loss_words[loss_of(&status)].closing_note);
            report_problem(&status.problem);
        }
    }
}
