#include "underheel/store/run_record.h"

#include "underheel/game/state/field_macros.h"
#include "underheel/game/state/vocabularies.h"
#include "underheel/level/level_text.h"

const char *run_class_name(RunClass run_class) {
    static const char *const names[CLASS_COUNT] = {[CLASS_LIVE] = "live",
                                                   [CLASS_SLOWED] = "slowed",
                                                   [CLASS_STEP] = "step",
                                                   [CLASS_UNRANKED] = "unranked"};
    return names[run_class];
}

VOCABULARY(class_names, "class", CLASS_COUNT, run_class_name((RunClass)value))

static const Field membership_fields[] = {
    BITS(Membership, id),
    INT(Membership, size, 0, HEROES_MAX),
    INT(Membership, seat, 0, HEROES_MAX - 1),
    TEXT(Membership, names),
    {0},
};

const Field run_record_fields[] = {
    TEXT(RunRecord, player),
    LONG(RunRecord, started_at),
    LONG(RunRecord, saved_at_ms),
    KIND(RunRecord, run_class, class_names),
    TEXT(RunRecord, daily),
    TEXT(RunRecord, level),
    BITS(RunRecord, level_fingerprint),
    BOOL(RunRecord, is_challenge),
    BOOL(RunRecord, is_from_file),
    RECORD(RunRecord, party, membership_fields),
    {.name = "stretch",
     .type = FIELD_INT,
     .offset = offsetof(RunRecord, segment),
     .size = sizeof(int),
     .lowest = 1,
     .highest = MOST_COUNT},
    LONG(RunRecord, recorded_bytes),
    INT(RunRecord, rules, 1, INT_MAX),
    BITS(RunRecord, seed),
    KIND(RunRecord, hero, hero_names),
    KIND(RunRecord, mode, mode_names),
    INT(RunRecord, difficulty, 0, MAX_DIFFICULTY),
    KIND(RunRecord, status, status_names),
    INT(RunRecord, depth, 1, MAX_DEPTH),
    LONG(RunRecord, tick),
    LONG(RunRecord, score),
    TEXT(RunRecord, cause),
    BITS(RunRecord, hash),
    RECORD(RunRecord, deeds, deeds_fields),
    {0},
};

void run_record_note_world(RunRecord *record, const World *world) {
    const Run *run = &world->run;
    record->rules = RULES_NUMBER;
    record->seed = run->options.seed;
    record->hero = run_hero_kind(&run->options, record->party.seat);
    record->mode = run->options.mode;
    record->difficulty = run->options.difficulty;
    record->status = run->status;
    record->depth = world_floor_number(world);
    record->tick = run->tick;
    record->score = run->score;
    record->hash = world_hash(world);
    text_copy_printable(record->cause, sizeof record->cause,
                        text_of(run->status == STATUS_DEAD ? cause_name(run->cause) : ""));
}

RunOutcome run_record_outcome(const RunRecord *record) {
    return (RunOutcome){.hero = record->hero,
                        .mode = record->mode,
                        .difficulty = record->difficulty,
                        .depth = record->depth,
                        .best_chain = record->deeds.best_chain,
                        .score = record->score,
                        .ticks = record->tick,
                        .is_of_party = record->party.id != 0,
                        .has_won = record->status == STATUS_WON && !run_record_is_level(record)};
}

RunClass run_class_after(RunClass before, RunClass now) {
    static const int help[CLASS_COUNT] = {
        [CLASS_LIVE] = 0, [CLASS_SLOWED] = 1, [CLASS_STEP] = 2, [CLASS_UNRANKED] = 3};
    return help[now] > help[before] ? now : before;
}
