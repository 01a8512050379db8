#include "underheel/app/finding.h"

#include <limits.h>

#include "underheel/app/proof_picture.h"

static const char *const verdict_names[] = {
    [VERDICT_FINISHABLE] = "finishable",
    [VERDICT_NO_EXIT] = "no exit",
    [VERDICT_KEY_OUT_OF_REACH] = "key out of reach",
    [VERDICT_EXIT_OUT_OF_REACH] = "exit out of reach",
    [VERDICT_UNDECIDED] = "undecided",
};

bool finding_is_ok(const Finding *finding) {
    return finding->must_be_flawless ? proof_is_flawless(&finding->proof)
                                     : finding->proof.verdict == VERDICT_FINISHABLE;
}

static int route_ticks(const Proof *proof) {
    int ticks = 0;
    for (int i = 0; i < proof->route_length; i++) {
        ticks += proof->route[i].ticks;
    }
    return ticks;
}

// The nearest tile to `goal` that is at least such a place, or else the start.
static Point nearest_place(const Finding *finding, Place least, Point goal) {
    const Grid *grid = &finding->level->grid;
    Point nearest = finding->level->info.start_tile;
    int best = INT_MAX;
    for (Point tile = {0}; finding->proof.places != NULL && tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            const int distance = point_walking_distance(tile, goal);
            if (finding->proof.places[grid_index(grid, tile)] >= least && distance < best) {
                best = distance;
                nearest = tile;
            }
        }
    }
    return nearest;
}

// Each explanation returns the tile to look at.
static Point explain_out_of_reach(const Finding *finding, const char *what, Point goal,
                                  Buffer *text) {
    const Point nearest = nearest_place(finding, PLACE_REACHED, goal);
    buffer_format(text, "the %s at %d,%d is out of reach; the hero gets no nearer than %d,%d", what,
                  goal.x, goal.y, nearest.x, nearest.y);
    return nearest;
}

static Point explain_traps(const Finding *finding, Buffer *text) {
    if (finding->proof.traps_undecided) {
        buffer_add_string(text,
                          "the search for places that trap the hero met its limit, undecided");
        return finding->level->info.start_tile;
    }
    const int count = finding->proof.trap_count;
    const Point tile = nearest_place(finding, PLACE_TRAP, finding->level->info.start_tile);
    buffer_format(text, "the hero can be trapped at %d,%d, with no way on to the exit (%d tile%s)",
                  tile.x, tile.y, count, count == 1 ? "" : "s");
    return tile;
}

static Point explain_failure(const Finding *finding, Buffer *text) {
    const Level *level = finding->level;
    switch (finding->proof.verdict) {
    case VERDICT_NO_EXIT:
        buffer_add_string(text, "there is no exit; put a > in the map, or give --exit");
        return level->info.start_tile;
    case VERDICT_KEY_OUT_OF_REACH:
        return explain_out_of_reach(finding, "key", level_key_carrier(level)->tile, text);
    case VERDICT_EXIT_OUT_OF_REACH:
        return explain_out_of_reach(finding, "exit", level->info.exit_tile, text);
    case VERDICT_UNDECIDED:
        buffer_format(text,
                      "the search met its limit at %d states; check a part at a time, with "
                      "--start and --exit",
                      finding->proof.state_count);
        return nearest_place(finding, PLACE_REACHED, level->info.exit_tile);
    default:
        return explain_traps(finding, text);
    }
}

static bool has_warning(const Finding *finding) {
    return finding_is_ok(finding) && !proof_is_flawless(&finding->proof);
}

void finding_describe(const Finding *finding, const char *label, Buffer *text) {
    const Proof *proof = &finding->proof;
    Point focus_tile;
    if (!finding_is_ok(finding)) {
        buffer_format(text, "%s: %s: ", label,
                      proof->verdict == VERDICT_UNDECIDED ? "UNDECIDED" : "FAILED");
        focus_tile = explain_failure(finding, text);
    } else {
        buffer_format(text, "%s: ok, finishable in %d ticks\n", label, route_ticks(proof));
        if (!has_warning(finding)) {
            return;
        }
        buffer_format(text, "%s: warning: ", label);
        focus_tile = explain_traps(finding, text);
    }
    buffer_add_string(text, "\n");
    if (!proof->traps_undecided) {
        proof_picture_draw(finding->level, proof, focus_tile, text);
    }
}

static void write_step(RouteStep step, Buffer *text) {
    const char *before = "hold ";
    for (int bit = 0; bit < BUTTON_COUNT; bit++) {
        if ((step.buttons & 1U << (unsigned)bit) != 0) {
            buffer_format(text, "%s%s", before, button_name(bit));
            before = "+";
        }
    }
    buffer_format(text, "%s %d\n", step.buttons == 0 ? "wait" : "", step.ticks);
}

void finding_write_route(const Finding *finding, Buffer *text) {
    buffer_format(text, "# Wins in %d ticks, with --no-monsters.\n", route_ticks(&finding->proof));
    for (int i = 0; i < finding->proof.route_length; i++) {
        write_step(finding->proof.route[i], text);
    }
    buffer_add_string(text, "expect status == won\n");
}

void finding_add_fields(const Finding *finding, json_t *object) {
    const Proof *proof = &finding->proof;
    json_object_set_new(object, "ok", json_boolean(finding_is_ok(finding)));
    json_object_set_new(object, "verdict", json_string(verdict_names[proof->verdict]));
    json_object_set_new(object, "states", json_integer(proof->state_count));
    if (proof->verdict == VERDICT_FINISHABLE) {
        json_object_set_new(object, "ticks", json_integer(route_ticks(proof)));
        json_object_set_new(object, "traps",
                            proof->traps_undecided ? json_null() : json_integer(proof->trap_count));
    }
    Buffer words = {0};
    if (!finding_is_ok(finding)) {
        explain_failure(finding, &words);
        json_object_set_new(object, "reason", json_string(words.bytes));
    } else if (has_warning(finding)) {
        explain_traps(finding, &words);
        json_object_set_new(object, "warning", json_string(words.bytes));
    }
    buffer_free(&words);
}
