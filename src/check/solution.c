#include "underheel/check/solution.h"

#include "underheel/base/memory.h"
#include "underheel/game/run.h"

StepList solution_steps(const Commands *commands, int tick_count) {
    StepList route = {.steps = memory_zeroed((size_t)tick_count, sizeof(RouteStep))};
    for (int tick = 0; tick < tick_count; tick++) {
        const Command buttons =
            commands_get(commands[tick], 0) & ~(Command)(BUTTON_AWAY | BUTTON_POINT);
        step_list_append(&route, (RouteStep){.buttons = buttons, .ticks = 1});
    }
    return route;
}

bool solution_steps_win(const Level *level, const StepList *steps) {
    World *world = world_create();
    Events events;
    run_start(world, &SOLUTION_RUN_OPTIONS, level);
    for (int i = 0; i < steps->length; i++) {
        for (int tick = 0; tick < steps->steps[i].ticks; tick++) {
            run_step(world, commands_for(0, route_step_command(steps->steps[i], tick)), &events);
        }
    }
    const bool is_won = world->run.status == STATUS_WON;
    free(world);
    return is_won;
}

static void write_step(RouteStep step, Buffer *script) {
    const char *before = "hold ";
    for (int bit = 0; bit < BUTTON_COUNT; bit++) {
        if ((step.buttons & 1U << (unsigned)bit) != 0) {
            buffer_format(script, "%s%s", before, button_name(bit));
            before = "+";
        }
    }
    buffer_format(script, "%s %d\n", step.buttons == 0 ? "wait" : "", step.ticks);
}

void solution_write_steps(const StepList *steps, Buffer *script) {
    for (int i = 0; i < steps->length; i++) {
        write_step(steps->steps[i], script);
    }
}

bool solution_write(const Level *level, const Commands *commands, int tick_count, Buffer *script,
                    Problem *problem) {
    StepList steps = solution_steps(commands, tick_count);
    Buffer lines = {0};
    solution_write_steps(&steps, &lines);
    bool is_written = false;
    if (tick_count > SOLUTION_MAX_TICKS || lines.length > SOLUTION_MAX_BYTES) {
        problem_set(
            problem, 0, 0,
            "this play is too long for a solution, which takes at most %d ticks and %d bytes",
            SOLUTION_MAX_TICKS, SOLUTION_MAX_BYTES);
    } else if (!solution_steps_win(level, &steps)) {
        problem_set(problem, 0, 0,
                    "this play does not win from the start, with the default hero on seed 1");
    } else {
        buffer_add(script, buffer_text(&lines));
        is_written = true;
    }
    buffer_free(&lines);
    free(steps.steps);
    return is_written;
}
