// A script is played through once, leaving a timeline to seek in.
#include "replay/script_file.h"
#include "underheel/base/memory.h"
#include "underheel/film/film.h"
#include "underheel/game/timeline.h"
#include "underheel/replay/reel.h"

enum {
    KEYFRAME_FRAMES = 60 * TICKS_PER_SECOND,
    MOST_KEYFRAME_BYTES = 512 << 20,
};

typedef struct {
    Timeline timeline; // Its ticks are the frames.
    World *world;
    Scene *scene;
    int frame; // That the world is at, or -1.
} Tape;

// The first playing.
typedef struct {
    Reel *reel;
    uint64_t hash; // Of the last frame.
    int keyframes_counted;
    size_t keyframe_bytes;
} Taping;

// Takes account of a keyframe that has just been added, if any.
static void note_keyframe(Taping *taping, const World *world) {
    const Tape *tape = taping->reel->context;
    const int frame = tape->timeline.tick_count;
    if (tape->timeline.keyframe_count > taping->keyframes_counted) {
        taping->keyframes_counted++;
        taping->keyframe_bytes +=
            grid_used_bytes(&world->grid) + (size_t)world->monster_count * sizeof(Monster);
    }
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
    timeline_add_tick(&tape->timeline, commands_for(0, session_last_command(session)), world);
    // No step leads to a jump in time.
    if (world->run.tick != tick_before + 1 || tape->timeline.tick_count % KEYFRAME_FRAMES == 0) {
        timeline_add_keyframe(&tape->timeline, world);
    }
    note_keyframe(taping, world);
}

static bool follow(void *context, Interpreter *interpreter, Problem *problem) {
    Taping *taping = context;
    Tape *tape = taping->reel->context;
    const World *world = session_world(interpreter_session(interpreter));
    if (tape->timeline.keyframe_count == 0 || world_hash(world) != taping->hash) {
        timeline_add_keyframe(&tape->timeline, world);
        note_keyframe(taping, world);
    }
    while (tape->timeline.tick_count < REEL_MOST_FRAMES &&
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
    const Keyframe *keyframe = timeline_keyframe_before(&tape->timeline, frame);
    if (tape->frame > frame || tape->frame < keyframe->tick) {
        tape->frame = keyframe->tick;
        world_restore(tape->world, keyframe->image);
        scene_reset(tape->scene, viewpoint_of(tape->world, 0));
    }
    for (; tape->frame < frame; tape->frame++) {
        Events events;
        timeline_step(&tape->timeline, tape->frame, tape->world, &events);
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
    timeline_clear(&tape->timeline);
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
    if (played && tape->timeline.keyframe_count > 0) {
        reel->frame_count = tape->timeline.tick_count + 1;
        return true;
    }
    if (played) {
        problem_set(problem, 0, 0, "it is empty");
    }
    reel_close(reel);
    return problem_in_file(problem, path);
}
