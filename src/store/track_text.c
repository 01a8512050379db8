#include "underheel/store/track_text.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    MOST_TICKS = 1 << 30,
    // Far beyond any floor, and small enough that no drawing overflows.
    MOST_UNITS = 1 << 20,
};

static const char heading[] = "track 1";

static const struct {
    const char *name;
} split_kinds[SPLIT_KIND_COUNT] = {
    [SPLIT_FLOOR] = {"floor"}, [SPLIT_KEY] = {"key"},       [SPLIT_GATE] = {"gate"},
    [SPLIT_PHASE] = {"phase"}, [SPLIT_FINISH] = {"finish"},
};

void track_text_open(Buffer *text) {
    buffer_format(text, "%s\n", heading);
}

TrackRecorder track_text_start_leg(Buffer *text, const World *world) {
    const TrackRecorder recorder = {.layout = track_layout_of(world),
                                    .floor_tick = world->floor.tick,
                                    .at = hero_body(world->heroes)->at};
    buffer_format(text, "leg %" PRIu64 " %" PRId64 " %d %d\n", recorder.layout, recorder.floor_tick,
                  recorder.at.x, recorder.at.y);
    return recorder;
}

void track_text_close_line(TrackRecorder *recorder, Buffer *text) {
    if (recorder->ticks > 0) {
        buffer_format(text, "%d %d %d\n", recorder->ticks, recorder->step.x, recorder->step.y);
        recorder->ticks = 0;
    }
}

static void add_step(TrackRecorder *recorder, Buffer *text, Point at) {
    const Point step = point_subtract(at, recorder->at);
    if (!point_equals(step, recorder->step)) {
        track_text_close_line(recorder, text);
    }
    recorder->floor_tick++;
    recorder->at = at;
    recorder->step = step;
    recorder->ticks++;
}

void track_text_add(TrackRecorder *recorder, Buffer *text, const World *world,
                    const Events *events) {
    if (world->floor.tick == recorder->floor_tick + 1) {
        add_step(recorder, text, hero_body(world->heroes)->at);
    } else {
        track_text_close_line(recorder, text);
        *recorder = track_text_start_leg(text, world);
    }
    Split split;
    if (track_split_of(world, recorder->layout, events, &split)) {
        buffer_format(text, "split %s %d %" PRIu64 " %" PRId64 "\n", split_kinds[split.kind].name,
                      split.number, split.layout, split.tick);
    }
}

static bool take_int(Text *line, int lowest, int highest, int *value) {
    return text_to_int(text_take_word(line), lowest, highest, value);
}

static bool take_point(Text *line, Point *point) {
    return take_int(line, -MOST_UNITS, MOST_UNITS, &point->x) &&
           take_int(line, -MOST_UNITS, MOST_UNITS, &point->y);
}

static bool take_layout(Text *line, uint64_t *layout) {
    int64_t number = -1;
    const bool is_good = text_to_integer(text_take_word(line), &number) && number >= 0;
    *layout = (uint64_t)number;
    return is_good;
}

static void add_move(Track *track, TrackMove move) {
    ARRAY_APPEND(track->moves, track->move_count, move);
    track->legs[track->leg_count - 1].move_count++;
}

static bool read_leg(Text *line, Track *track) {
    TrackLeg leg = {.first_move = track->move_count};
    Point at;
    if (!take_layout(line, &leg.layout) || !take_int(line, 0, MOST_TICKS, &leg.first_tick) ||
        !take_point(line, &at)) {
        return false;
    }
    ARRAY_APPEND(track->legs, track->leg_count, leg);
    add_move(track,
             (TrackMove){.last_tick = leg.first_tick, .last_at = at, .facing = DIRECTION_RIGHT});
    return true;
}

static bool read_move(Text *line, Track *track) {
    if (track->leg_count == 0) {
        return false;
    }
    TrackMove move = track->moves[track->move_count - 1];
    int ticks = 0;
    if (!take_int(line, 1, MOST_TICKS - move.last_tick, &ticks) || !take_point(line, &move.step)) {
        return false;
    }
    const int64_t x = move.last_at.x + (int64_t)ticks * move.step.x;
    const int64_t y = move.last_at.y + (int64_t)ticks * move.step.y;
    if (llabs(x) > MOST_UNITS || llabs(y) > MOST_UNITS) {
        return false;
    }
    move.last_tick += ticks;
    move.last_at = (Point){(int)x, (int)y};
    if (!point_equals(move.step, (Point){0})) {
        move.facing = direction_of(move.step.x != 0 ? (Point){move.step.x, 0} : move.step);
    }
    add_move(track, move);
    return true;
}

static bool read_split(Text *line, Track *track) {
    const int kind = ROW_NAMED(split_kinds, text_take_word(line));
    Split split = {0};
    int tick = 0;
    if (kind < 0 || !take_int(line, 0, INT32_MAX, &split.number) ||
        !take_layout(line, &split.layout) || !take_int(line, 0, MOST_TICKS, &tick)) {
        return false;
    }
    split.kind = (SplitKind)kind;
    split.tick = tick;
    ARRAY_APPEND(track->splits, track->split_count, split);
    return true;
}

static bool read_line(Text line, Track *track) {
    Text rest = line;
    const Text word = text_take_word(&rest);
    bool is_read = false;
    if (text_is(word, "leg")) {
        is_read = read_leg(&rest, track);
    } else if (text_is(word, "split")) {
        is_read = read_split(&rest, track);
    } else {
        rest = line;
        is_read = read_move(&rest, track);
    }
    return is_read && text_trim(rest).length == 0;
}

bool track_text_parse(Text text, Track *track, Problem *problem) {
    track_clear(track);
    Text line;
    if (text.length > TRACK_MOST_BYTES) {
        return problem_set(problem, 0, 0, "it is too large for a track");
    }
    if (!text_take_line(&text, &line) || !text_is(line, heading)) {
        return problem_set(problem, 1, 0, "it is not a track that this release can read");
    }
    for (int line_number = 2; text_take_line(&text, &line); line_number++) {
        if (!read_line(line, track)) {
            track_clear(track);
            return problem_set(problem, line_number, 0, "the track is damaged");
        }
    }
    return true;
}
