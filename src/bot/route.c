#include "underheel/bot/route.h"

#include <limits.h>

#include "underheel/base/memory.h"

enum { NO_ARRIVAL = -1 };

struct Waypoint {
    int search;                          // The rest counts only if this is the route's.
    int16_t cost_ticks[DIRECTION_COUNT]; // By the way that it is entered.
    int ticks_out;
    int ticks_left;
    int first_arrival;
    Move move;
};

// A link, listed under the waypoint at which it ends.
typedef struct {
    int from;
    int next;
    int cost_ticks;
    Move move;
} Arrival;

static const Grid *grid_of(const Route *route) {
    return &route->graph.belief->world->grid;
}

static Waypoint *waypoint_at(const Route *route, int index) {
    Waypoint *waypoint = &route->waypoints[index];
    if (waypoint->search != route->search) {
        *waypoint = (Waypoint){.search = route->search,
                               .ticks_out = INT_MAX,
                               .ticks_left = INT_MAX,
                               .first_arrival = NO_ARRIVAL};
    }
    return waypoint;
}

void route_open(Route *route, const Belief *belief) {
    move_graph_open(&route->graph, belief);
    free(route->waypoints);
    route->waypoints = memory_zeroed((size_t)route->graph.node_count, sizeof(Waypoint));
    route->search = 1;
}

void route_close(Route *route) {
    move_graph_close(&route->graph);
    free(route->waypoints);
    heap_free(&route->queue);
    buffer_free(&route->arrivals);
}

void route_start(Route *route, Point tile) {
    route->search++;
    heap_clear(&route->queue);
    buffer_clear(&route->arrivals);
    if (grid_contains(grid_of(route), tile)) {
        const int index = grid_index(grid_of(route), tile);
        waypoint_at(route, index)->ticks_out = 0;
        heap_push(&route->queue, (HeapEntry){0, index});
    }
}

void route_add_cost_going(Route *route, Point tile, Direction way, int ticks) {
    if (grid_contains(grid_of(route), tile)) {
        int16_t *cost = &waypoint_at(route, grid_index(grid_of(route), tile))->cost_ticks[way];
        *cost = (int16_t)int_min(*cost + ticks, INT16_MAX);
    }
}

void route_add_cost(Route *route, Point tile, int ticks) {
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        route_add_cost_going(route, tile, way, ticks);
    }
}

// Any will do for a move that holds no direction.
static Direction way_of(Move move) {
    return (Direction)(__builtin_ctz(move.buttons | 1U << DIRECTION_COUNT) % DIRECTION_COUNT);
}

static void follow_links(Route *route, int from, int ticks_out, Links links) {
    const size_t bytes = (size_t)links.count * sizeof(Arrival);
    const int first = (int)(route->arrivals.length / sizeof(Arrival));
    Arrival *arrivals = (void *)buffer_reserve(&route->arrivals, bytes);
    buffer_commit(&route->arrivals, bytes);
    for (int i = 0; i < links.count; i++) {
        const Link *link = &links.all[i];
        Waypoint *to = waypoint_at(route, link->to);
        const int cost_ticks = link->cost_ticks + to->cost_ticks[way_of(link->move)];
        arrivals[i] = (Arrival){from, to->first_arrival, cost_ticks, link->move};
        to->first_arrival = first + i;
        if (ticks_out + cost_ticks < to->ticks_out) {
            to->ticks_out = ticks_out + cost_ticks;
            heap_push(&route->queue, (HeapEntry){to->ticks_out, link->to});
        }
    }
}

bool route_next(Route *route, Point *tile, int *cost_ticks) {
    const int width = grid_of(route)->width;
    for (HeapEntry next; heap_pop(&route->queue, &next);) {
        if (next.rank == route->waypoints[next.value].ticks_out) {
            *tile = (Point){next.value % width, next.value / width};
            *cost_ticks = next.rank;
            follow_links(route, next.value, next.rank, move_graph_links(&route->graph, *tile));
            return true;
        }
    }
    return false;
}

void route_aim(Route *route, Point destination_tile) {
    const Arrival *arrivals = (const void *)route->arrivals.bytes;
    heap_clear(&route->queue);
    if (!grid_contains(grid_of(route), destination_tile)) {
        return;
    }
    HeapEntry next = {.value = grid_index(grid_of(route), destination_tile)};
    waypoint_at(route, next.value)->ticks_left = 0;
    do {
        const Waypoint *to = &route->waypoints[next.value];
        const int ticks = next.rank;
        for (int i = ticks == to->ticks_left ? to->first_arrival : NO_ARRIVAL; i != NO_ARRIVAL;
             i = arrivals[i].next) {
            Waypoint *from = &route->waypoints[arrivals[i].from];
            if (ticks + arrivals[i].cost_ticks < from->ticks_left) {
                from->ticks_left = ticks + arrivals[i].cost_ticks;
                from->move = arrivals[i].move;
                heap_push(&route->queue, (HeapEntry){from->ticks_left, arrivals[i].from});
            }
        }
    } while (heap_pop(&route->queue, &next));
}

int route_ticks_left(const Route *route, Point tile) {
    if (!grid_contains(grid_of(route), tile)) {
        return ROUTE_UNKNOWN;
    }
    const int ticks = waypoint_at(route, grid_index(grid_of(route), tile))->ticks_left;
    return ticks == INT_MAX ? ROUTE_UNKNOWN : ticks;
}

Move route_move(const Route *route, Point tile) {
    return route->waypoints[grid_index(grid_of(route), tile)].move;
}
