#include "underheel/progress/record.h"

#include <inttypes.h>

#include "underheel/progress/collections.h"
#include "underheel/progress/unlocks.h"

enum {
    KILLERS_SHOWN = 5,
    BAR_COLUMNS = 30,
    MINUTES_PER_HOUR = 60,
    // A value that has grown this long goes on in another line, before it fills its phrase.
    LONGEST_LIST_BYTES = PHRASE_SIZE - 32,
};

static void add(RecordPage *page, RecordLineKind kind, const char *label, Phrase value) {
    ARRAY_APPEND(page->lines, page->line_count,
                 (RecordLine){.kind = kind, .label = phrase_copy(label), .value = value});
}

static void add_heading(RecordPage *page, const char *label, Phrase value) {
    if (page->line_count > 0) {
        add(page, RECORD_LINE_PLAIN, "", (Phrase){""});
    }
    add(page, RECORD_LINE_HEADING, label, value);
}

static Phrase counted(int count, const char *noun) {
    return phrase_of("%d %s%s", count, noun, count == 1 ? "" : "s");
}

Phrase record_describe_mode(const Progress *progress, Mode mode) {
    const RunCount played = run_counts_find(&progress->modes, mode_types[mode].name);
    const Phrase runs = counted(played.runs, "run");
    if (played.runs == 0) {
        return (Phrase){""};
    }
    if (mode != MODE_DUNGEON) {
        return phrase_of("%s, best %" PRId64 "%s", runs.text, played.best_score,
                         mode_types[mode].score_unit);
    }
    return phrase_of("%s, %s, best score %" PRId64 ", deepest floor %d", runs.text,
                     counted(played.wins, "win").text, played.best_score, played.best_depth);
}

static Phrase describe_time(int64_t ticks) {
    const int64_t minutes = ticks / TICKS_PER_SECOND / SECONDS_PER_MINUTE;
    return minutes < MINUTES_PER_HOUR
               ? phrase_of("%" PRId64 " min", minutes)
               : phrase_of("%" PRId64 " h %" PRId64 " min", minutes / MINUTES_PER_HOUR,
                           minutes % MINUTES_PER_HOUR);
}

static Phrase describe_ranks(int open) {
    return open == MAX_DIFFICULTY
               ? phrase_of("All %d are open.", open)
               : phrase_of("%d of %d open. For the next: %s", open, MAX_DIFFICULTY,
                           unlocks_how_to_earn_rank(open + 1).text);
}

static void add_totals(RecordPage *page, const Progress *progress) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        const Phrase runs = record_describe_mode(progress, mode);
        add(page, RECORD_LINE_HEADING, mode_types[mode].title,
            runs.text[0] != '\0' ? runs : (Phrase){"No run has ended yet."});
    }
    add(page, RECORD_LINE_HEADING, "Streak",
        phrase_of("%s in a row, and %d at best", counted(progress->streak, "win").text,
                  progress->best_streak));
    add(page, RECORD_LINE_HEADING, "Best chain", phrase_of("%d", progress->deeds.best_chain));
    add(page, RECORD_LINE_HEADING, "Ranks", describe_ranks(progress->open_difficulty));
    const Phrase unranked =
        phrase_of(", besides %s", counted(progress->unranked_runs, "unranked run").text);
    add(page, RECORD_LINE_HEADING, "Time played",
        phrase_of("%s%s", describe_time(progress->ticks).text,
                  progress->unranked_runs > 0 ? unranked.text : ""));
}

static void add_heroes(RecordPage *page, const Progress *progress) {
    add_heading(page, "Heroes", (Phrase){"Runs   Wins   Deepest   Best score"});
    for (HeroKind hero = 0; hero < HERO_KIND_COUNT; hero++) {
        const char *name = hero_types[hero].name;
        const RunCount played = run_counts_find(&progress->heroes, name);
        if (!unlocks_has_hero(progress, hero)) {
            add(page, RECORD_LINE_LOCKED, name,
                phrase_of("Locked. %s", unlocks_how_to_earn_hero(hero)));
        } else if (played.runs == 0) {
            add(page, RECORD_LINE_PLAIN, name, (Phrase){"-"});
        } else {
            add(page, played.wins > 0 ? RECORD_LINE_DONE : RECORD_LINE_PLAIN, name,
                phrase_of("%-6d %-6d %-9d %" PRId64, played.runs, played.wins, played.best_depth,
                          played.best_score));
        }
    }
}

static void add_killers(RecordPage *page, const Progress *progress, const char *bar) {
    RunCounts killers = progress->killers;
    run_counts_sort(&killers);
    add_heading(page, "What kills you",
                killers.count == 0 ? (Phrase){"Nothing yet."} : (Phrase){""});
    const int64_t most = killers.count > 0 ? int_max(killers.all[0].runs, BAR_COLUMNS) : 0;
    for (int i = 0; i < int_min(killers.count, KILLERS_SHOWN); i++) {
        const int deaths = killers.all[i].runs;
        Phrase line = phrase_of("%-6d ", deaths);
        for (int64_t column = 0; column * most < (int64_t)deaths * BAR_COLUMNS; column++) {
            line = phrase_of("%s%s", line.text, bar);
        }
        add(page, RECORD_LINE_PLAIN, killers.all[i].name, line);
    }
}

static void add_feat(RecordPage *page, const Progress *progress, Feat feat) {
    const FeatType *type = &feat_types[feat];
    const bool is_done = bit_set_has(progress->deeds.feats, feat);
    HeroKind hero = 0;
    add(page, is_done ? RECORD_LINE_DONE : RECORD_LINE_PLAIN,
        phrase_of("[%c] %s", is_done ? 'x' : ' ', type->name).text,
        unlocks_feat_hero(feat, &hero)
            ? phrase_of("%s Earns the %s.", type->how, hero_types[hero].name)
            : phrase_copy(type->how));
}

// FEAT_GROUP_COUNT stands for all.
static Phrase count_feats(const Progress *progress, FeatGroup group) {
    int count = 0;
    int done = 0;
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        if (group == FEAT_GROUP_COUNT || feat_types[feat].group == group) {
            count++;
            done += bit_set_has(progress->deeds.feats, feat) ? 1 : 0;
        }
    }
    return phrase_of("%d of %d", done, count);
}

static void add_feats(RecordPage *page, const Progress *progress) {
    add_heading(
        page, "All feats",
        phrase_of("%s. Only ranked runs earn them.", count_feats(progress, FEAT_GROUP_COUNT).text));
    for (FeatGroup group = 0; group < FEAT_GROUP_COUNT; group++) {
        add_heading(page, feat_group_name(group), count_feats(progress, group));
        for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
            if (feat_types[feat].group == group) {
                add_feat(page, progress, feat);
            }
        }
    }
}

static void add_collection(RecordPage *page, const CollectionState *state) {
    const bool is_whole = state->missing_count == 0;
    const char *label = state->title;
    Buffer names = {0};
    if (is_whole) {
        buffer_format(&names, "You have found all %d.", state->size);
    } else {
        buffer_format(&names, "%d of %d left:", state->missing_count, state->size);
    }
    for (int i = 0; i < state->missing_count; i++) {
        if (names.length > LONGEST_LIST_BYTES) {
            add(page, RECORD_LINE_HEADING, label, phrase_copy(names.bytes));
            label = "";
            buffer_clear(&names);
        }
        buffer_format(&names, "%s%s%s", names.length > 0 ? " " : "", state->missing[i],
                      i + 1 < state->missing_count ? "," : "");
    }
    add(page, is_whole ? RECORD_LINE_DONE : RECORD_LINE_HEADING, label, phrase_copy(names.bytes));
    buffer_free(&names);
}

static void add_collections(RecordPage *page, const Deeds *deeds) {
    const bool is_found = bit_set_has(deeds->feats, FEAT_LOOKING_BACK);
    add(page, is_found ? RECORD_LINE_DONE : RECORD_LINE_HEADING, "A secret",
        phrase_copy(collections_secret_hint(deeds)));
    for (Collection collection = 0; collection < COLLECTION_COUNT; collection++) {
        const CollectionState state = collection_state(collection, deeds);
        add(page, RECORD_LINE_PLAIN, "", (Phrase){""});
        add_collection(page, &state);
    }
}

RecordPage record_page(const Progress *progress, RecordPageKind kind, const char *bar) {
    static const RecordPage blank_pages[RECORD_PAGE_COUNT] = {
        [RECORD_RUNS] = {.title = "Runs", .label_columns = 17},
        [RECORD_FEATS] = {.title = "Feats", .label_columns = 24},
        [RECORD_TO_FIND] = {.title = "Yet to find", .label_columns = 10},
    };
    RecordPage page = blank_pages[kind];
    if (kind == RECORD_RUNS) {
        add_totals(&page, progress);
        add_heroes(&page, progress);
        add_killers(&page, progress, bar);
    } else if (kind == RECORD_FEATS) {
        add_feats(&page, progress);
    } else {
        add_collections(&page, &progress->deeds);
    }
    return page;
}
