// A script is played through once, leaving its commands and a few whole worlds to seek from.
#include "replay/script_file.h"
#include "underheel/base/memory.h"
#include "underheel/game/run.h"
#include "underheel/replay/reel.h"
#include "underheel/store/film.h"

enum {
    KEYFRAME_FRAMES = 60 * TICKS_PER_SECOND,
    MOST_KEYFRAME_BYTES = 512 << 20,
};

typedef struct {
    int frame;
    WorldImage *image;
} Keyframe;

typedef struct {
    Buffer commands; // A byte each: the one at N leads from frame N to the next.
    Keyframe *keyframes;
    int keyframe_count;
    World *world;
    Scene *scene;
    int frame; // That the world is at, or -1.
} Tape;

// The first playing.
typedef struct {
    Reel *reel;
    uint64_t hash; // Of the last frame.
    size_t keyframe_bytes;
} Taping;

static void keep_frame(Taping *taping, const World *world) {
    Tape *tape = taping->reel->context;
    const int frame = (int)tape->commands.length;
    if (tape->keyframe_count > 0 && tape->keyframes[tape->keyframe_count - 1].frame == frame) {
        free(tape->keyframes[--tape->keyframe_count].image);
    } else {
        taping->keyframe_bytes +=
            grid_used_bytes(&world->grid) + (size_t)world->monster_count * sizeof(Monster);
    }
    tape->keyframes =
        memory_resize(tape->keyframes, (size_t)(tape->keyframe_count + 1) * sizeof(Keyframe));
    tape->keyframes[tape->keyframe_count++] = (Keyframe){frame, world_keep(world)};
    if (frame == 0 || world->floor.tick == 0) {
        reel_add_floor(taping->reel, frame);
    }
}

static void tape_tick(Taping *taping, Interpreter *interpreter) {
    Tape *tape = taping->reel->context;
    Session *session = interpreter_session(interpreter);
    const World *world = session_world(session);
    const int64_t tick_before = world->run.tick;
    interpreter_advance(interpreter, 1);
    if (world->run.tick == tick_before) {
        return;
    }
    const char command = (char)session_last_command(session);
    buffer_add(&tape->commands, (Text){&command, 1});
    // A new floor is kept so that no seek generates it, and a jump in time since no step leads
    // there.
    if (world->floor.tick == 0 || world->run.tick != tick_before + 1 ||
        tape->commands.length % KEYFRAME_FRAMES == 0) {
        keep_frame(taping, world);
    }
}

static bool follow(void *context, Interpreter *interpreter, Problem *problem) {
    Taping *taping = context;
    const Tape *tape = taping->reel->context;
    const World *world = session_world(interpreter_session(interpreter));
    if (tape->keyframe_count == 0 || world_hash(world) != taping->hash) {
        keep_frame(taping, world);
    }
    while (tape->commands.length < REEL_MOST_FRAMES &&
           taping->keyframe_bytes < MOST_KEYFRAME_BYTES) {
        if (!interpreter_is_busy(interpreter)) {
            taping->hash = world_hash(world);
            return true;
        }
        tape_tick(taping, interpreter);
    }
    return problem_set(problem, 0, 0, "it is too long to watch; the limit is a day of play");
}

static void seek(Tape *tape, int frame) {
    int key = tape->keyframe_count - 1;
    while (tape->keyframes[key].frame > frame) {
        key--;
    }
    if (tape->frame > frame || tape->frame < tape->keyframes[key].frame) {
        tape->frame = tape->keyframes[key].frame;
        world_restore(tape->world, tape->keyframes[key].image);
        scene_reset(tape->scene, viewpoint_of(tape->world, 0));
    }
    for (; tape->frame < frame; tape->frame++) {
        Events events;
        run_step(tape->world, commands_for(0, (unsigned char)tape->commands.bytes[tape->frame]),
                 &events);
        scene_observe(tape->scene, viewpoint_of(tape->world, 0), &events);
    }
}

static void draw(void *context, int frame, const Appearance *appearance, Canvas *canvas) {
    Tape *tape = context;
    seek(tape, frame);
    scene_draw(tape->scene, viewpoint_of(tape->world, 0), appearance, &film_extras, canvas);
}

static void free_tape(void *context) {
    Tape *tape = context;
    for (int i = 0; i < tape->keyframe_count; i++) {
        free(tape->keyframes[i].image);
    }
    free(tape->keyframes);
    buffer_free(&tape->commands);
    free(tape->world);
    scene_free(tape->scene);
    free(tape);
}

bool reel_from_script(Reel *reel, const char *path, Problem *problem) {
    Tape *tape = memory_reserve(sizeof *tape);
    *tape = (Tape){.world = world_create(), .scene = scene_create(), .frame = -1};
    *reel = (Reel){.context = tape, .draw = draw, .free = free_tape};
    const bool played =
        script_file_run(path, follow, &(Taping){.reel = reel}, problem) == LINE_ACCEPTED;
    if (played && tape->keyframe_count > 0) {
        reel->frame_count = (int)tape->commands.length + 1;
        return true;
    }
    if (played) {
        problem_set(problem, 0, 0, "it is empty");
    }
    reel_close(reel);
    return problem_in_file(problem, path);
}
