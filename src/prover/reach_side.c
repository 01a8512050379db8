// Does to a strip's worth of states at once what runner_step_side does to one, with every input.
// The test prover_reach holds the two together, so a new way to move needs a case here.
#include "prover/reach_side.h"

#include "prover/side_states.h"
#include "underheel/base/memory.h"

enum {
    RUN_POSITIONS = RUN_SPEED / POSITION_UNITS,
    // Strips are read as far beyond the states as a body and its move extend.
    MARGIN_ROWS = 2,
    UNITS_PER_MOVE = 2,
    UNITS_PER_RIDE = 2,
};

_Static_assert((int)PLATFORM_SPEED == (int)POSITION_UNITS, "A ride is one position a tick.");

static const VerticalState standing = {.on_ground = true};
// To hang on a ladder changes nothing, so this is as good as being about to let go.
static const VerticalState climbing = {.grace_ticks = LEDGE_GRACE_TICKS};

typedef struct {
    Strip strip;
    bool is_read;
    Positions visited[KEY_SET_COUNT];
} KnownStrip;

typedef struct {
    ReachMap *map;
    SideStates *states;
    int strip_count;
    KnownStrip *strips;
    bool has_lifts;
    bool has_tracks; // Of platforms that go across.
} SideFlood;

static KnownStrip *known_strip(const SideFlood *spread, int strip, int row) {
    return &spread->strips[(MARGIN_ROWS + SKY_ROWS + row) * spread->strip_count + strip];
}

static void read_strip(const SideFlood *spread, int strip, int row) {
    KnownStrip *known = known_strip(spread, strip, row);
    known->strip = strip_read(spread->map, (Point){strip * STRIP_TILES, row});
    known->is_read = true;
}

// The strip that the states are in, in the row `offset` units below their centre.
static inline const Strip *strip_at(const SideFlood *spread, const States *states, int offset) {
    const int row = tile_line(states->y + offset);
    const KnownStrip *known = known_strip(spread, states->strip, row);
    if (!known->is_read) {
        read_strip(spread, states->strip, row);
    }
    return &known->strip;
}

// Adds those of the states that are among `positions`, with another motion.
static inline void add(SideFlood *spread, const States *states, Positions positions,
                       VerticalState motion) {
    if ((states->positions & positions) != 0) {
        States some = *states;
        some.positions &= positions;
        some.motion = motion;
        side_states_add(spread->states, &some);
    }
}

static inline void launch(SideFlood *spread, const States *states, Positions positions, int speed) {
    add(spread, states, positions, (VerticalState){.fall_speed = -speed});
}

static void add_runner(SideFlood *spread, Runner runner, KeySet missing_keys) {
    const int position = runner.body.at.x / POSITION_UNITS;
    const VerticalState in_air = {.fall_speed = runner.body.fall_speed,
                                  .grace_ticks = int_max(runner.grace_ticks - 1, 0),
                                  .air_jumps_used = runner.air_jumps_used};
    side_states_add(spread->states,
                    &(States){.positions = (Positions)1 << (position % STRIP_POSITIONS),
                              .strip = position / STRIP_POSITIONS,
                              .y = runner.body.at.y,
                              .motion = runner.body.on_ground ? standing : in_air,
                              .missing_keys = missing_keys});
}

// A fall returns the hero to a tile that they have been on, and so to one that the start leads to.
static void fall_out(SideFlood *spread, KeySet missing_keys) {
    const Simulation *simulation = spread->map->simulation;
    spread->map->reach.may_fall = true;
    if (spread->map->grants.takes_hurts) {
        add_runner(spread, simulation_runner_at_rest(simulation->grid, simulation->start_tile),
                   missing_keys);
    }
}

// Ends a tick.
static inline void tread(SideFlood *spread, const States *states, VerticalState motion) {
    if (states->positions == 0) {
        return;
    }
    if (states->y >= spread->map->simulation->grid->height * TILE_UNITS) {
        fall_out(spread, states->missing_keys);
    } else if (motion.fall_speed < 0) {
        add(spread, states, states->positions, motion);
    } else {
        const Strip *strip = strip_at(spread, states, 0);
        launch(spread, states, strip->spring.may, SPRING_SPEED);
        launch(spread, states, spread->map->grants.takes_hurts ? strip->spikes : 0, JUMP_SPEED);
        add(spread, states, ~(strip->spring.must | strip->barred_trap), motion);
    }
}

// Moves the states down by up to a tile, or up if `units` is negative. Returns those that may be
// stopped on the way, and takes out those that must be.
static inline States sweep(const SideFlood *spread, States *states, int units, bool lands_on_any) {
    const int edge = units > 0 ? BODY_HALF_UNITS - 1 : -BODY_HALF_UNITS;
    const int into_row = tile_remainder(states->y + edge);
    const int room = units > 0 ? TILE_UNITS - 1 - into_row : into_row;
    States stopped = *states;
    stopped.positions = 0;
    if (room < abs(units)) {
        const Strip *entered = strip_at(spread, states, edge + units);
        const Obstacle obstacle = lands_on_any && units > 0 ? entered->ground : entered->solid;
        stopped.positions = states->positions & obstacle.may;
        stopped.y += units > 0 ? room : -room;
        states->positions &= ~obstacle.must;
    }
    states->y += units;
    return stopped;
}

static void drop_through(SideFlood *spread, States states) {
    states.positions &= strip_at(spread, &states, BODY_HALF_UNITS)->ground.may;
    sweep(spread, &states, GRAVITY, false);
    tread(spread, &states, (VerticalState){.fall_speed = 2 * GRAVITY});
}

static void stand(SideFlood *spread, const States *states) {
    add(spread, states, states->positions, standing);
    tread(spread, states, standing);
}

// A lift may take those who are not outrunning it to each of its heights that is next to theirs.
// It may have overtaken them in the air, and they may drop through it.
static void ride_lifts(SideFlood *spread, States states) {
    const int feet = states.y + BODY_HALF_UNITS;
    const int past = tile_remainder(feet) % PLATFORM_SPEED;
    const Strip *under = strip_at(spread, &states, BODY_HALF_UNITS);
    states.positions &= tile_remainder(feet) == 0 ? under->lift : under->lift_below;
    if (states.positions == 0 || states.motion.fall_speed <= -PLATFORM_SPEED) {
        return;
    }
    for (int units = past == 0 ? -PLATFORM_SPEED : -past; units <= PLATFORM_SPEED;
         units += PLATFORM_SPEED) {
        States moved = states;
        sweep(spread, &moved, units, false);
        const Strip *strip = strip_at(spread, &moved, BODY_HALF_UNITS);
        moved.positions &= tile_remainder(feet + units) == 0 ? strip->lift : strip->lift_below;
        stand(spread, &moved);
        add(spread, &moved, moved.positions, climbing);
        add(spread, &moved, moved.positions, (VerticalState){.fall_speed = LIFT_DROP_SPEED});
    }
}

static void fall(SideFlood *spread, States states) {
    if (spread->has_lifts) {
        ride_lifts(spread, states);
    }
    const VerticalState was = states.motion;
    if (was.on_ground) {
        drop_through(spread, states);
    }
    const int units = was.fall_speed == 0 ? GRAVITY : was.fall_speed;
    const VerticalState stopped_motion =
        units > 0 ? standing : (VerticalState){.air_jumps_used = was.air_jumps_used};
    for (int left = units; left != 0; left -= int_max(left, -TILE_UNITS)) {
        const States stopped = sweep(spread, &states, int_max(left, -TILE_UNITS), true);
        tread(spread, &stopped, stopped_motion);
    }
    tread(spread, &states,
          (VerticalState){.fall_speed = int_min(units + GRAVITY, TOP_FALL_SPEED),
                          .grace_ticks =
                              was.on_ground ? LEDGE_GRACE_TICKS : int_max(was.grace_ticks - 1, 0),
                          .air_jumps_used = was.air_jumps_used});
}

static inline void fall_in_strip(SideFlood *spread, States states, int strip, Positions positions) {
    if (positions != 0) {
        states.strip = strip;
        states.positions = positions;
        fall(spread, states);
    }
}

// A wall cuts a run short only from a tile's centre. From the next position it allows none.
static void run_and_fall(SideFlood *spread, const States *states, const Strip *head,
                         const Strip *feet) {
    const Positions all = states->positions;
    const Positions left = all & ~(head->wall_to_left.must | feet->wall_to_left.must);
    const Positions right = all & ~(head->wall_to_right.must | feet->wall_to_right.must);
    const Positions centred = all & STRIP_CENTRES;
    const Positions cut_short =
        (centred & (head->wall_to_left.may | feet->wall_to_left.may)) >> 1U |
        (centred & (head->wall_to_right.may | feet->wall_to_right.may)) << 1U;
    const unsigned carry = STRIP_POSITIONS - RUN_POSITIONS;
    fall_in_strip(spread, *states, states->strip,
                  all | cut_short | left >> RUN_POSITIONS | right << RUN_POSITIONS);
    fall_in_strip(spread, *states, states->strip - 1, left << carry);
    fall_in_strip(spread, *states, states->strip + 1, right >> carry);
}

// The states, one position to the left or right, where no wall is sure to be in the way.
static States shifted(const SideFlood *spread, States states, int across, int strip_offset) {
    const Positions all = states.positions;
    const unsigned carry = STRIP_POSITIONS - 1;
    states.strip += strip_offset;
    states.positions = strip_offset == 0 ? (across < 0 ? all >> 1U : all << 1U)
                                         : (across < 0 ? all << carry : all >> carry);
    if (states.strip < 0 || states.strip >= spread->strip_count) {
        states.positions = 0;
    } else if (states.positions != 0) {
        states.positions &= ~(strip_at(spread, &states, -BODY_HALF_UNITS)->solid.must |
                              strip_at(spread, &states, BODY_HALF_UNITS - 1)->solid.must);
    }
    return states;
}

// A platform takes a rider across before their own move. One who is in the air may be keeping pace
// with it instead of running.
static void ride_across(SideFlood *spread, States states) {
    if (states.motion.on_ground) {
        states.positions &= strip_at(spread, &states, BODY_HALF_UNITS)->track;
    }
    for (int i = 0; i < 4 && states.positions != 0; i++) {
        const int across = i % 2 == 0 ? -1 : 1;
        const States moved = shifted(spread, states, across, i < 2 ? 0 : across);
        if (states.motion.on_ground) {
            add(spread, &moved, moved.positions, standing);
        } else {
            fall_in_strip(spread, moved, moved.strip, moved.positions);
        }
    }
}

static Positions ladders_to_climb(const SideFlood *spread, const States *states) {
    return strip_at(spread, states, 0)->ladder |
           strip_at(spread, states, BODY_HALF_UNITS - 1)->ladder;
}

static void climb_up(SideFlood *spread, States states) {
    const int row_top = tile_line(states.y + BODY_HALF_UNITS - 1) * TILE_UNITS;
    states.positions = positions_centred(states.positions & ladders_to_climb(spread, &states));
    const States stopped = sweep(spread, &states, -RUN_SPEED, false);
    tread(spread, &stopped, climbing);

    States topped_out = states;
    topped_out.positions &= ~ladders_to_climb(spread, &states);
    topped_out.y = row_top - BODY_HALF_UNITS;
    states.positions &= ~topped_out.positions;
    tread(spread, &states, climbing);
    tread(spread, &topped_out, standing);
}

static void climb_down(SideFlood *spread, States states) {
    states.positions =
        positions_centred(states.positions & strip_at(spread, &states, BODY_HALF_UNITS)->ladder);
    const States stopped = sweep(spread, &states, RUN_SPEED, false);
    tread(spread, &stopped, standing);
    tread(spread, &states, climbing);
}

// A press changes the motion before the move, so each gives new states in the same place.
static void jump_and_dive(SideFlood *spread, const States *states) {
    const VerticalState motion = states->motion;
    const Positions all = states->positions;
    if (motion.on_ground || motion.grace_ticks > 0) {
        launch(spread, states, all, JUMP_SPEED);
    } else if (motion.air_jumps_used <= spread->map->simulation->perks.extra_jumps) {
        add(spread, states, all,
            (VerticalState){.fall_speed = -JUMP_SPEED,
                            .air_jumps_used = motion.air_jumps_used + 1});
    }
    if (!motion.on_ground) {
        VerticalState diving = motion;
        diving.fall_speed = TOP_FALL_SPEED;
        add(spread, states, all, diving);
    }
}

static void take_grants(SideFlood *spread, const States *states, Positions throws) {
    const Grants *grants = &spread->map->grants;
    for (int extra = 0; throws != 0 && extra <= grants->extra_throw_speed; extra += HEIGHT_UNITS) {
        launch(spread, states, throws, JUMP_SPEED + extra);
    }
    if (states->motion.on_ground && grants->may_be_slimed) {
        launch(spread, states, states->positions, SLIMED_JUMP_SPEED);
    }
    if (states->motion.on_ground && grants->recentres) {
        States returned = *states;
        returned.positions = positions_centred(states->positions);
        add(spread, &returned, strip_at(spread, states, BODY_HALF_UNITS)->ground.may, standing);
    }
}

// Those that take a key go on as other states.
static void take_keys(SideFlood *spread, States *states, const Strip *centre) {
    for (int key = 0; states->missing_keys >> key != 0; key++) {
        if ((states->missing_keys & 1U << key) != 0) {
            States holding = *states;
            holding.missing_keys &= (KeySet) ~(1U << key);
            add(spread, &holding, centre->keys[key], holding.motion);
            states->positions &= ~centre->keys[key];
        }
    }
}

static void visit_tiles(SideFlood *spread, const States *states) {
    const int row = tile_line(states->y);
    Positions *visited = &known_strip(spread, states->strip, row)->visited[states->missing_keys];
    while ((states->positions & ~*visited) != 0) {
        const int column = __builtin_ctzll(states->positions & ~*visited) / TILE_POSITIONS;
        *visited |= (Positions)TILE_BITS << (column * TILE_POSITIONS);
        reach_map_visit(spread->map, (Point){states->strip * STRIP_TILES + column, row},
                        states->missing_keys);
    }
}

static void crack_tiles_under(SideFlood *spread, const States *states) {
    const int row = tile_line(states->y + BODY_HALF_UNITS);
    for (int column = -1; column <= STRIP_TILES; column++) {
        if ((states->positions & positions_overlapping(column)) != 0) {
            reach_map_stand_on(spread->map, (Point){states->strip * STRIP_TILES + column, row});
        }
    }
}

static void move_on(SideFlood *spread, States *states) {
    const Strip *centre = strip_at(spread, states, 0);
    const Strip *head = strip_at(spread, states, -BODY_HALF_UNITS);
    const Strip *feet = strip_at(spread, states, BODY_HALF_UNITS - 1);
    take_keys(spread, states, centre);
    visit_tiles(spread, states);
    if (states->motion.on_ground && spread->map->simulation->has_crumbling) {
        crack_tiles_under(spread, states);
    }
    states->positions &= states->missing_keys == 0 ? ~centre->ends_level : ~(Positions)0;
    jump_and_dive(spread, states);
    take_grants(spread, states, head->throws | feet->throws);
    run_and_fall(spread, states, head, feet);
    if (spread->has_tracks) {
        ride_across(spread, *states);
    }
    if (spread->map->simulation->has_ladders &&
        (states->positions & (centre->ladder | feet->ladder |
                              strip_at(spread, states, BODY_HALF_UNITS)->ladder)) != 0) {
        climb_up(spread, *states);
        climb_down(spread, *states);
    }
}

static void apply_changes(SideFlood *spread) {
    for (Point tile; reach_map_take_change(spread->map, &tile);) {
        for (int x = int_max(tile.x - 1, 0); x <= tile.x + 1; x++) {
            known_strip(spread, int_min(x / STRIP_TILES, spread->strip_count - 1), tile.y)
                ->is_read = false;
        }
        side_states_retry_near(spread->states, tile);
    }
}

void reach_spread_side(ReachMap *map) {
    const Simulation *simulation = map->simulation;
    const Grid *grid = simulation->grid;
    const int rows = SKY_ROWS + grid->height + 2 * MARGIN_ROWS;
    SideFlood spread = {
        .map = map,
        .states = side_states_create(grid),
        .strip_count = strips_across(grid),
        .strips = memory_zeroed((size_t)rows * (size_t)strips_across(grid), sizeof(KnownStrip))};
    for (int i = 0; i < grid->platforms.count; i++) {
        *(platform_is_lift(&grid->platforms.all[i]) ? &spread.has_lifts : &spread.has_tracks) =
            true;
    }
    add_runner(&spread, simulation->runner, simulation->missing_keys);
    for (States states; !reach_map_is_done(map) && side_states_take(spread.states, &states);) {
        budget_spend(map->budget,
                     UNITS_PER_MOVE + (grid->platforms.count > 0 ? UNITS_PER_RIDE : 0));
        move_on(&spread, &states);
        if (map->changed_count > 0) {
            apply_changes(&spread);
        }
        map->is_full = side_states_is_full(spread.states);
    }
    free(spread.strips);
    side_states_free(spread.states);
}
