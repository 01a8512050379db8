#include "underheel/server/news.h"

#include <inttypes.h>
#include <stdlib.h>

#include "server/host_message.h"
#include "underheel/base/duration.h"
#include "underheel/base/hash.h"
#include "underheel/io/file.h"
#include "underheel/store/calendar.h"
#include "underheel/store/secret_seeds.h"
#include "underheel/store/standings.h"
#include "underheel/store/weekly.h"

enum { MOST_NOTES_BYTES = 1 << 20 };

static const char NOTES_FILE[] = "notes";

static Phrase told_flag(uint64_t id) {
    return phrase_of("news-%016" PRIx64, id);
}

static void offer(const Store *player, News *news, uint64_t id, Text piece) {
    Bulletin *bulletin = &news->bulletin;
    if (bulletin->news_count < BULLETIN_MOST_NEWS && !store_has_flag(player, told_flag(id).text)) {
        news->ids[bulletin->news_count] = id;
        text_copy_printable(bulletin->news[bulletin->news_count++], LIST_TEXT_SIZE, piece);
    }
}

static void offer_notes(const Store *player, News *news) {
    Buffer notes = {0};
    Problem ignored;
    file_read(store_path(player, NOTES_FILE).text, MOST_NOTES_BYTES, &notes, &ignored);
    Text rest = buffer_text(&notes);
    uint64_t id = 0;
    for (Text line; text_take_line(&rest, &line);) {
        id = hash_text(id, line);
        offer(player, news, id, line);
    }
    buffer_free(&notes);
}

static Phrase describe(OvertakenAt where, const RunRecord *rival) {
    if (where == OVERTAKEN_AT_DAILY) {
        return phrase_of("Your %s score of %s was beaten by %s, with %" PRId64 ".",
                         period_adjective(rival->daily), rival->daily, rival->player, rival->score);
    }
    if (where == OVERTAKEN_AT_LEVEL) {
        return phrase_of("Your record at %s was beaten by %s, in %s.", rival->level, rival->player,
                         duration_exactly(rival->tick).text);
    }
    const Phrase rank = phrase_of(" at rank %d", rival->difficulty);
    return phrase_of("Your %s record%s was beaten by %s, with %" PRId64 "%s.",
                     mode_types[rival->mode].name, rival->difficulty > 0 ? rank.text : "",
                     rival->player, rival->score, mode_types[rival->mode].score_unit);
}

static void offer_overtakers(const Store *player, OvertakenAt where, News *news) {
    Scores rivals;
    Problem ignored; // The news can wait.
    standings_read_overtakers(player, where, &rivals, &ignored);
    for (int i = 0; i < rivals.count; i++) {
        const RunRecord *rival = &rivals.all[i].record;
        const uint64_t id = hash_add(hash_add(rival->hash, (uint64_t)rival->saved_at_ms), where);
        offer(player, news, id, text_of(describe(where, rival).text));
    }
    free(rivals.all);
}

static void offer_weekly(const Store *player, News *news) {
    const Week week = calendar_week(calendar_today().text);
    if (weekly_is_on(player->root) &&
        !store_has_flag(player, secret_seed_try_flag(week.name.text).text)) {
        const Phrase piece = phrase_of(
            "The weekly dungeon is open until %s ends. You have one ranked try.", week.sunday.text);
        offer(player, news, hash_text(0, text_of(piece.text)), text_of(piece.text));
    }
}

void news_gather(const Store *player, News *news) {
    *news = (News){0};
    host_message_load(player->root, news->bulletin.message);
    offer_notes(player, news);
    offer_overtakers(player, OVERTAKEN_AT_DAILY, news);
    offer_overtakers(player, OVERTAKEN_OF_ALL_TIME, news);
    offer_overtakers(player, OVERTAKEN_AT_LEVEL, news);
    offer_weekly(player, news);
}

void news_mark_told(const Store *player, const News *news, int count) {
    for (int i = 0; i < count; i++) {
        store_set_flag(player, told_flag(news->ids[i]).text);
    }
}

void news_leave_note(const Store *player, const char *note) {
    Problem ignored; // What it tells of has been done all the same.
    file_append(store_path(player, NOTES_FILE).text, text_of(phrase_of("%s\n", note).text),
                &ignored);
}
