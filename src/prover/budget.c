#include "underheel/prover/budget.h"

enum {
    UNITS_PER_CELL = 5000,
    FEWEST_CELLS = 800, // About one screen.
    MOST_CELLS = 24000,
};

Budget budget_for_level(const Grid *grid) {
    const int cells = int_clamp(grid->width * grid->height, FEWEST_CELLS, MOST_CELLS);
    return (Budget){.units_left = (int64_t)cells * UNITS_PER_CELL};
}
