#include "player/profile.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "underheel/progress/record.h"
#include "underheel/store/player_names.h"
#include "underheel/store/standings.h"
#include "underheel/store/stored_progress.h"

enum { LABEL_COLUMNS = 14, VALUE_COLUMNS = 56 };

typedef struct {
    char name[PLAYER_NAME_SIZE];
    Progress progress;
    int dailies_led;
    int week_place; // 0 for none.
    int64_t week_total;
} Profile;

static bool is_of(const ScoreGroup *group, const Store *owner) {
    return group->best.is_named &&
           strcmp(group->best.player_folder.path, owner->player_folder) == 0;
}

static bool read_places(const Store *owner, const char *period, Profile *profile,
                        Problem *problem) {
    ScoreGroups week = {0};
    ScoreGroups dailies = {0};
    const bool was_read = standings_read(owner, GROUPING_WEEK, period, &week, problem) &&
                          standings_read(owner, GROUPING_DAILIES, period, &dailies, problem);
    for (int i = 0; i < week.count && profile->week_place == 0; i++) {
        if (is_of(&week.all[i], owner)) {
            profile->week_place = week.all[i].place;
            profile->week_total = week.all[i].total;
        }
    }
    for (int i = 0; i < dailies.count; i++) {
        profile->dailies_led += is_of(&dailies.all[i], owner) ? 1 : 0;
    }
    free(week.all);
    free(dailies.all);
    return was_read;
}

static void add_line(Board *board, const char *label, Phrase value) {
    ARRAY_APPEND(board->rows, board->count,
                 (BoardRow){.text = phrase_of("%-*s%s", LABEL_COLUMNS, label, value.text)});
}

static void add_feats(Board *board, const Deeds *deeds) {
    int count = 0;
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        count += bit_set_has(deeds->feats, feat) ? 1 : 0;
    }
    Phrase line = phrase_of("%d of %d%s", count, FEAT_COUNT, count > 0 ? ":" : "");
    const char *label = "Feats";
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        if (!bit_set_has(deeds->feats, feat)) {
            continue;
        }
        const Phrase name = phrase_of("%s%s", feat_types[feat].name, --count > 0 ? "," : "");
        if (strlen(line.text) + strlen(name.text) >= VALUE_COLUMNS) {
            add_line(board, label, line);
            label = "";
            line = name;
        } else {
            line = phrase_of("%s %s", line.text, name.text);
        }
    }
    add_line(board, label, line);
}

static void add_lines(Board *board, const Profile *profile) {
    const Progress *progress = &profile->progress;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        const Phrase runs = record_describe_mode(progress, mode);
        add_line(board, mode_types[mode].title, runs.text[0] != '\0' ? runs : (Phrase){"-"});
    }
    add_line(board, "This week",
             profile->week_place > 0
                 ? phrase_of("%s, with %" PRId64, phrase_ordinal(profile->week_place).text,
                             profile->week_total)
                 : (Phrase){"-"});
    add_line(board, "Dailies led", phrase_of("%d", profile->dailies_led));
    add_line(board, "Best streak", phrase_of("%d", progress->best_streak));
    add_line(board, "Best chain", phrase_of("%d", progress->deeds.best_chain));
    add_line(board, "Ranks open", phrase_of("%d of %d", progress->open_difficulty, MAX_DIFFICULTY));
    add_feats(board, &progress->deeds);
}

static void write_json(Buffer *line, const Profile *profile) {
    JsonWriter json = {.output = line};
    json_begin_object(&json, NULL);
    json_write_string(&json, "table", "profile");
    json_write_string(&json, "name", profile->name);
    json_write_integer(&json, "week_rank", profile->week_place);
    json_write_integer(&json, "week_total", profile->week_total);
    json_write_integer(&json, "dailies_led", profile->dailies_led);
    json_write_name(&json, text_of("record"));
    record_write_json(&json, &profile->progress);
    json_end_object(&json);
    json_end_line(&json);
}

bool profile_read(const Store *owner, const char *period, Board *board, Problem *problem) {
    Profile profile = {0};
    name_load(owner, profile.name);
    *board = (Board){.title = phrase_of("Profile of %s", profile.name),
                     .heading = "",
                     .explanation = "Only ranked runs count."};
    if (!stored_progress_read(owner, &profile.progress, problem) ||
        !read_places(owner, period, &profile, problem)) {
        return false;
    }
    add_lines(board, &profile);
    write_json(&board->json, &profile);
    return true;
}
