// A script is played through once, leaving a timeline to seek in.
#include "replay/script_file.h"
#include "underheel/base/memory.h"
#include "underheel/film/film.h"
#include "underheel/game/timeline.h"
#include "underheel/replay/clip.h"

enum {
    KEYFRAME_FRAMES = 60 * TICKS_PER_SECOND,
    MOST_KEYFRAME_BYTES = 512 << 20,
};

typedef struct {
    Timeline timeline; // Its ticks are the frames.
    World *world;
    Scene *scene;
    int hero_index;
    int frame; // That the world is at, or -1.
} ScriptClip;

// The state of the one play-through that fills the timeline.
typedef struct {
    Clip *clip;
    uint64_t hash; // Of the last frame.
    int keyframes_counted;
    size_t keyframe_bytes;
} Loader;

// Takes account of a keyframe that has just been added, if any.
static void note_keyframe(Loader *loader, const World *world) {
    const ScriptClip *script = loader->clip->context;
    const int frame = script->timeline.tick_count;
    if (script->timeline.keyframe_count > loader->keyframes_counted) {
        loader->keyframes_counted++;
        loader->keyframe_bytes +=
            grid_used_bytes(&world->grid) + (size_t)world->monster_count * sizeof(Monster);
    }
    if (frame == 0 || world->floor.tick == 0) {
        clip_add_floor(loader->clip, frame);
    }
}

static void load_tick(Loader *loader, Interpreter *interpreter) {
    ScriptClip *script = loader->clip->context;
    Session *session = interpreter_session(interpreter);
    const World *world = session_world(session);
    const int64_t tick_before = world->run.tick;
    interpreter_advance(interpreter, 1);
    if (world->run.tick == tick_before) {
        return;
    }
    timeline_add_tick(&script->timeline, session_last_commands(session), world);
    // No step leads to a jump in time.
    if (world->run.tick != tick_before + 1 || script->timeline.tick_count % KEYFRAME_FRAMES == 0) {
        timeline_add_keyframe(&script->timeline, world);
    }
    note_keyframe(loader, world);
}

static bool follow(void *context, Interpreter *interpreter, Problem *problem) {
    Loader *loader = context;
    ScriptClip *script = loader->clip->context;
    const World *world = session_world(interpreter_session(interpreter));
    if (script->timeline.keyframe_count == 0 || world_hash(world) != loader->hash) {
        timeline_add_keyframe(&script->timeline, world);
        note_keyframe(loader, world);
    }
    while (script->timeline.tick_count < CLIP_MOST_FRAMES &&
           loader->keyframe_bytes < MOST_KEYFRAME_BYTES) {
        if (!interpreter_is_busy(interpreter)) {
            loader->hash = world_hash(world);
            return true;
        }
        load_tick(loader, interpreter);
    }
    return problem_set(problem, 0, 0, "it is too long to watch; the limit is a day of play");
}

// A script may start runs of any size.
static Viewpoint viewpoint_in(const ScriptClip *script) {
    return viewpoint_of(script->world, int_min(script->hero_index, script->world->hero_count - 1));
}

static void seek(ScriptClip *script, int frame) {
    const Keyframe *keyframe = timeline_keyframe_before(&script->timeline, frame);
    if (script->frame > frame || script->frame < keyframe->tick) {
        script->frame = keyframe->tick;
        world_restore(script->world, keyframe->image);
        scene_reset(script->scene, viewpoint_in(script));
    }
    for (; script->frame < frame; script->frame++) {
        Events events;
        timeline_step(&script->timeline, script->frame, script->world, &events);
        scene_observe(script->scene, viewpoint_in(script), &events);
    }
}

static void draw(void *context, int frame, const Appearance *appearance, Canvas *canvas) {
    ScriptClip *script = context;
    seek(script, frame);
    scene_draw(script->scene, viewpoint_in(script), appearance, &film_extras, canvas);
}

static void free_script(void *context) {
    ScriptClip *script = context;
    timeline_clear(&script->timeline);
    free(script->world);
    scene_free(script->scene);
    free(script);
}

bool clip_from_script(Clip *clip, const char *path, int hero_index, Problem *problem) {
    ScriptClip *script = memory_reserve(sizeof *script);
    *script = (ScriptClip){
        .world = world_create(), .scene = scene_create(), .hero_index = hero_index, .frame = -1};
    *clip = (Clip){.context = script, .draw = draw, .free = free_script};
    const bool played =
        script_file_run(path, follow, &(Loader){.clip = clip}, problem) == LINE_ACCEPTED;
    if (played && script->timeline.keyframe_count > 0) {
        clip->frame_count = script->timeline.tick_count + 1;
        return true;
    }
    if (played) {
        problem_set(problem, 0, 0, "it is empty");
    }
    clip_close(clip);
    return problem_in_file(problem, path);
}
