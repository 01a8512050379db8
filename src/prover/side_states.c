// States are taken in the order in which a jump passes through their motions. So all that start
// from one ledge move on together, and a word is taken once a jump rather than once a position.
#include "prover/side_states.h"

#include "underheel/base/array.h"
#include "underheel/base/memory.h"

enum {
    ROW_HEIGHTS = TILE_UNITS / HEIGHT_UNITS,
    SPEED_COUNT = (SPRING_SPEED + TOP_FALL_SPEED) / HEIGHT_UNITS + 1,
    // Each tick of grace, and then each number of air jumps used.
    STAGE_COUNT = LEDGE_GRACE_TICKS + MOST_AIR_JUMPS + 1,
    MOTION_COUNT = 1 + STAGE_COUNT * SPEED_COUNT,
    NO_BLOCK = 0,
    MOST_BLOCKS = 500000, // About 100 MiB.
    MOVE_ROWS = 2,        // How far from the hero's centre a tile may act on their next move.
};

// The states of one strip and row that have the same motion and keys.
typedef struct {
    States top;           // With no positions.
    uint32_t new_heights; // A bit for each of `positions`. The block is queued unless it is 0.
    int next_queued;
    Positions positions[ROW_HEIGHTS];
} StateBlock;

typedef struct {
    int first;
    int last;
} BlockQueue;

struct SideStates {
    int strip_count;
    int row_count;
    int **indexes; // For each KeySet, row and strip: NULL, or a block's index for each motion.
    StateBlock *blocks;
    int block_count;

    BlockQueue queues[MOTION_COUNT];
    int queued_count;
    int motion_in_turn;
};

static int motion_index(VerticalState motion) {
    const int stage = LEDGE_GRACE_TICKS - motion.grace_ticks + motion.air_jumps_used;
    const int speed = (motion.fall_speed + SPRING_SPEED) / HEIGHT_UNITS;
    return motion.on_ground ? 0 : 1 + stage * SPEED_COUNT + speed;
}

static int **index_of(const SideStates *set, unsigned missing_keys, int row, int strip) {
    return &set->indexes[((int)missing_keys * set->row_count + SKY_ROWS + row) * set->strip_count +
                         strip];
}

SideStates *side_states_create(const Grid *grid) {
    SideStates *set = memory_zeroed(1, sizeof *set);
    set->strip_count = strips_across(grid);
    set->row_count = SKY_ROWS + grid->height;
    set->indexes = (int **)memory_zeroed(
        (size_t)KEY_SET_COUNT * (size_t)set->row_count * (size_t)set->strip_count, sizeof(int *));
    ARRAY_APPEND(set->blocks, set->block_count, (StateBlock){0}); // NO_BLOCK
    return set;
}

void side_states_free(SideStates *set) {
    for (int i = 0; i < KEY_SET_COUNT * set->row_count * set->strip_count; i++) {
        if (set->indexes[i] != NULL) {
            free(set->indexes[i]);
        }
    }
    free((void *)set->indexes);
    free(set->blocks);
    free(set);
}

static void mark_new(SideStates *set, int index, uint32_t heights) {
    StateBlock *block = &set->blocks[index];
    if (block->new_heights == 0) {
        BlockQueue *queue = &set->queues[motion_index(block->top.motion)];
        *(queue->first == NO_BLOCK ? &queue->first : &set->blocks[queue->last].next_queued) = index;
        queue->last = index;
        block->next_queued = NO_BLOCK;
        set->queued_count++;
    }
    block->new_heights |= heights;
}

static int block_for(SideStates *set, const States *states) {
    const int row = tile_line(states->y);
    int **by_motion = index_of(set, states->missing_keys, row, states->strip);
    if (*by_motion == NULL) {
        *by_motion = memory_zeroed(MOTION_COUNT, sizeof(int));
    }
    int *index = &(*by_motion)[motion_index(states->motion)];
    if (*index == NO_BLOCK) {
        StateBlock block = {.top = *states};
        block.top.y = row * TILE_UNITS;
        *index = set->block_count;
        ARRAY_APPEND(set->blocks, set->block_count, block);
    }
    return *index;
}

void side_states_add(SideStates *set, const States *states) {
    const int index = block_for(set, states);
    const int height = tile_remainder(states->y) / HEIGHT_UNITS;
    Positions *known = &set->blocks[index].positions[height];
    if ((states->positions & ~*known) != 0) {
        *known |= states->positions;
        mark_new(set, index, 1U << height);
    }
}

bool side_states_take(SideStates *set, States *states) {
    if (set->queued_count == 0) {
        return false;
    }
    while (set->queues[set->motion_in_turn].first == NO_BLOCK) {
        set->motion_in_turn = (set->motion_in_turn + 1) % MOTION_COUNT;
    }
    BlockQueue *queue = &set->queues[set->motion_in_turn];
    StateBlock *block = &set->blocks[queue->first];
    const int height = __builtin_ctz(block->new_heights);
    *states = block->top;
    states->y += height * HEIGHT_UNITS;
    states->positions = block->positions[height];
    block->new_heights &= block->new_heights - 1;
    if (block->new_heights == 0) {
        queue->first = block->next_queued;
        set->queued_count--;
    }
    return true;
}

bool side_states_is_full(const SideStates *set) {
    return set->block_count >= MOST_BLOCKS;
}

static void retry_blocks(SideStates *set, const int *by_motion) {
    for (int motion = 0; by_motion != NULL && motion < MOTION_COUNT; motion++) {
        for (int height = 0; by_motion[motion] != NO_BLOCK && height < ROW_HEIGHTS; height++) {
            if (set->blocks[by_motion[motion]].positions[height] != 0) {
                mark_new(set, by_motion[motion], 1U << height);
            }
        }
    }
}

void side_states_retry_near(SideStates *set, Point tile) {
    const int first_strip = int_max(tile.x - 1, 0) / STRIP_TILES;
    const int last_strip = int_min((tile.x + 1) / STRIP_TILES, set->strip_count - 1);
    const int last_row = int_min(tile.y + MOVE_ROWS, set->row_count - SKY_ROWS - 1);
    for (unsigned keys = 0; keys < KEY_SET_COUNT; keys++) {
        for (int row = tile.y - MOVE_ROWS; row <= last_row; row++) {
            for (int strip = first_strip; strip <= last_strip; strip++) {
                retry_blocks(set, *index_of(set, keys, row, strip));
            }
        }
    }
}
