#include "underheel/replay/replay.h"

#include <dirent.h>
#include <string.h>

#include "underheel/base/array.h"
#include "underheel/film/asciicast.h"
#include "underheel/store/runs.h"

static void add_reel(Replay *replay, Reel reel) {
    ARRAY_APPEND(replay->reels, replay->reel_count, reel);
    replay->frame_count += reel.frame_count;
}

// The first tick of the film with this name, or -1 if it is no film of that recording.
static int64_t film_first_tick(const char *name, const char *recording_name) {
    const size_t stem = strcspn(recording_name, ".") + 1;
    const char *suffix = strstr(name, FILM_SUFFIX);
    int64_t tick = -1;
    const bool matches =
        strncmp(name, recording_name, stem) == 0 && suffix != NULL && suffix >= name + stem &&
        text_to_integer((Text){name + stem, (size_t)(suffix - name) - stem}, &tick);
    return matches ? tick : -1;
}

// A film may run on past the save from which the next sitting resumed.
static void cut_last_reel(Replay *replay, int64_t most_frames) {
    Reel *reel = &replay->reels[replay->reel_count - 1];
    const int frames =
        most_frames > 0 && most_frames < reel->frame_count ? (int)most_frames : reel->frame_count;
    replay->frame_count -= reel->frame_count - frames;
    reel->frame_count = frames;
}

static bool add_films(Replay *replay, const char *recording_path, Problem *problem) {
    const char *recording_name = basename(recording_path);
    const Path folder = path_of("%.*s.", (int)(recording_name - recording_path), recording_path);
    struct dirent **entries = NULL;
    const int count = scandir(folder.text, &entries, NULL, versionsort);
    int64_t last_tick = -1;
    for (int i = 0; i < count; i++) {
        const int64_t tick = film_first_tick(entries[i]->d_name, recording_name);
        const Path path = path_of("%s/%s", folder.text, entries[i]->d_name);
        Reel reel;
        if (tick >= 0 && reel_from_film(&reel, path.text, problem)) {
            if (last_tick >= 0) {
                cut_last_reel(replay, tick - last_tick);
            }
            add_reel(replay, reel);
            replay->has_film = true;
            last_tick = tick;
        }
        free(entries[i]);
    }
    free((void *)entries);
    return last_tick >= 0;
}

bool replay_add_recording(Replay *replay, const char *path, Problem *problem) {
    Reel reel;
    if (!reel_from_script(&reel, path, problem)) {
        return add_films(replay, path, problem);
    }
    add_reel(replay, reel);
    return true;
}

int replay_count_stretches(const Store *store, int id) {
    // The recordings are worth watching even if the save is lost.
    Problem ignored;
    return int_max(runs_peek(store, id, &ignored).header.record.stretch, 1);
}

bool replay_add_run(Replay *replay, const Store *store, int id, Problem *problem) {
    const int stretches = replay_count_stretches(store, id);
    for (int stretch = 1; stretch <= stretches; stretch++) {
        const Path path = runs_recording_path(store, id, stretch);
        replay_add_recording(replay, path.text, problem);
    }
    return replay->reel_count > 0;
}

void replay_close(Replay *replay) {
    for (int i = 0; i < replay->reel_count; i++) {
        reel_close(&replay->reels[i]);
    }
    free(replay->reels);
    *replay = (Replay){0};
}

void replay_draw(const Replay *replay, int frame, const Appearance *appearance, Canvas *canvas) {
    const Reel *reel = replay->reels;
    for (; frame >= reel->frame_count; reel++) {
        frame -= reel->frame_count;
    }
    reel->draw(reel->context, frame, appearance, canvas);
}

int replay_floor_beyond(const Replay *replay, int frame, int direction) {
    int before = 0;
    int first_frame = 0;
    for (int i = 0; i < replay->reel_count; first_frame += replay->reels[i++].frame_count) {
        const Reel *reel = &replay->reels[i];
        for (int floor = 0;
             floor < reel->floor_count && reel->floor_frames[floor] < reel->frame_count; floor++) {
            const int start = first_frame + reel->floor_frames[floor];
            if (direction > 0 && start > frame) {
                return start;
            }
            before = start < frame ? start : before;
        }
    }
    return direction > 0 ? replay->frame_count - 1 : before;
}

static int next_frame_to_draw(const Reel *reel, int frame) {
    return reel->next_change != NULL ? int_max(reel->next_change(reel->context), frame + 1)
                                     : frame + 1;
}

void replay_write_cast(const Replay *replay, Buffer *cast) {
    AsciicastWriter writer = {0};
    Canvas canvas = {0};
    canvas_resize(&canvas, SCREEN_COLUMNS, SCREEN_ROWS);
    asciicast_add_header(cast, SCREEN_COLUMNS, SCREEN_ROWS);
    int first_frame = 0;
    for (int i = 0; i < replay->reel_count; first_frame += replay->reels[i++].frame_count) {
        const Reel *reel = &replay->reels[i];
        for (int frame = 0; frame < reel->frame_count; frame = next_frame_to_draw(reel, frame)) {
            reel->draw(reel->context, frame, &(Appearance){0}, &canvas);
            asciicast_add_frame(&writer, cast, first_frame + frame, &canvas);
        }
    }
    asciicast_add_ending(cast, replay->frame_count);
    canvas_free(&canvas);
    asciicast_writer_free(&writer);
}
