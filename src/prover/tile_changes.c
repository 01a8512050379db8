#include "prover/tile_changes.h"

#include "underheel/base/hash.h"

static Point tile_of(TileChange change) {
    return (Point){change.x, change.y};
}

static bool is_gate(TileChange change) {
    return change.kind == TILE_GATE_OPEN;
}

static TileChange change_at(Point tile, TileKind kind, int ticks) {
    return (TileChange){.x = (int16_t)tile.x,
                        .y = (int16_t)tile.y,
                        .kind = (uint8_t)kind,
                        .ticks_left = (int16_t)ticks};
}

static void make(TileChanges *changes, Grid *grid, TileChange change) {
    changes->all[changes->count++] = change;
    changes->timed_count += is_gate(change) ? 0 : 1;
    grid_put_tile(grid, tile_of(change), change.kind);
}

static void undo(TileChanges *changes, Grid *grid, int index) {
    const TileChange change = changes->all[index];
    changes->all[index] = changes->all[--changes->count];
    changes->timed_count -= is_gate(change) ? 0 : 1;
    grid_put_tile(grid, tile_of(change), is_gate(change) ? TILE_GATE_SHUT : TILE_CRUMBLING);
}

static bool lays_same_tile(TileChange a, TileChange b) {
    return a.x == b.x && a.y == b.y && a.kind == b.kind;
}

void tile_changes_replace(TileChanges *changes, Grid *grid, const TileChange *others, int count) {
    // Successive states mostly share their first changes, which need not be redone.
    int same = 0;
    for (;
         same < int_min(count, changes->count) && lays_same_tile(changes->all[same], others[same]);
         same++) {
        changes->all[same] = others[same];
    }
    while (changes->count > same) {
        undo(changes, grid, changes->count - 1);
    }
    for (int i = same; i < count; i++) {
        make(changes, grid, others[i]);
    }
}

void tile_changes_raise_gate(TileChanges *changes, Grid *grid, Point tile) {
    if (grid_tile(grid, tile) == TILE_GATE_SHUT) {
        make(changes, grid, change_at(tile, TILE_GATE_OPEN, 0));
    }
}

static void crack_underfoot(TileChanges *changes, Grid *grid, const Runner *runner) {
    Point tiles[FOOTING_MAX_TILES];
    const int count = crumbling_underfoot(runner, grid, tiles);
    for (int i = 0; i < count; i++) {
        make(changes, grid, change_at(tiles[i], TILE_GIVING_WAY, crumbling_crack(grid, tiles[i])));
    }
}

void tile_changes_step(TileChanges *changes, Grid *grid, const Runner *runner) {
    crack_underfoot(changes, grid, runner);
    for (int i = changes->count - 1; i >= 0 && changes->timed_count > 0; i--) {
        TileChange *change = &changes->all[i];
        change->ticks_left = (int16_t)int_max(change->ticks_left - 1, 0);
        if (change->ticks_left > 0 || is_gate(*change)) {
            continue;
        }
        const Point tile = tile_of(*change);
        const Body approach = body_of_tile_approach(grid, tile);
        if (change->kind == TILE_GIVING_WAY) {
            *change = change_at(tile, TILE_CRUMBLED, crumbling_give_way(grid, tile));
        } else if (crumbling_regrow(grid, tile, bodies_overlap(&runner->body, &approach))) {
            undo(changes, grid, i);
        }
    }
}

void tile_changes_regrow(TileChanges *changes, Grid *grid) {
    for (int i = changes->count - 1; i >= 0; i--) {
        if (!is_gate(changes->all[i])) {
            undo(changes, grid, i);
        }
    }
}

int tile_changes_ticks_to_crumble(const TileChanges *changes) {
    int ticks = 0;
    for (int i = 0; i < changes->count; i++) {
        if (changes->all[i].kind == TILE_GIVING_WAY) {
            ticks = int_max(ticks, changes->all[i].ticks_left);
        }
    }
    return ticks;
}

static uint64_t hash_some(const TileChanges *changes, bool gates_only) {
    uint64_t sum = 0;
    for (int i = 0; i < changes->count; i++) {
        const TileChange change = changes->all[i];
        if (is_gate(change) || !gates_only) {
            const uint64_t place = (uint64_t)change.y * GRID_MAX_SIDE + (uint64_t)change.x;
            const uint64_t stage = (uint64_t)change.ticks_left * TILE_KIND_COUNT + change.kind;
            sum += hash_finish(place << 32U | stage);
        }
    }
    return sum;
}

uint64_t tile_changes_hash_gates(const TileChanges *changes) {
    return hash_some(changes, true);
}

uint64_t tile_changes_hash_all(const TileChanges *changes) {
    return hash_some(changes, false);
}
