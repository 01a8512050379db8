#include "underheel/replay/replay.h"

#include <dirent.h>
#include <string.h>

#include "underheel/film/asciicast.h"
#include "underheel/store/runs.h"

static void add_clip(Replay *replay, Clip clip) {
    ARRAY_APPEND(replay->clips, replay->clip_count, clip);
    replay->frame_count += clip.frame_count;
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

// A film may run on past the save from which the next play session resumed.
static void cut_last_clip(Replay *replay, int64_t most_frames) {
    Clip *clip = &replay->clips[replay->clip_count - 1];
    const int frames =
        most_frames > 0 && most_frames < clip->frame_count ? (int)most_frames : clip->frame_count;
    replay->frame_count -= clip->frame_count - frames;
    clip->frame_count = frames;
}

static bool add_films(Replay *replay, const char *recording_path, Problem *problem) {
    const char *recording_name = path_name(recording_path);
    const Path folder = path_folder(recording_path);
    struct dirent **entries = NULL;
    const int count = scandir(folder.text, &entries, NULL, alphasort);
    int64_t last_tick = -1;
    for (int i = 0; i < count; i++) {
        const int64_t tick = film_first_tick(entries[i]->d_name, recording_name);
        const Path path = path_of("%s/%s", folder.text, entries[i]->d_name);
        Clip clip;
        if (tick >= 0 && clip_from_film(&clip, path.text, problem)) {
            if (last_tick >= 0) {
                cut_last_clip(replay, tick - last_tick);
            }
            add_clip(replay, clip);
            replay->has_film = true;
            last_tick = tick;
        }
        free(entries[i]);
    }
    free((void *)entries);
    return last_tick >= 0;
}

static bool add_recording(Replay *replay, const char *path, int hero_index, Problem *problem) {
    Clip clip;
    if (!clip_from_script(&clip, path, hero_index, problem)) {
        return add_films(replay, path, problem);
    }
    add_clip(replay, clip);
    return true;
}

bool replay_add_recording(Replay *replay, const char *path, Problem *problem) {
    return add_recording(replay, path, 0, problem);
}

int replay_count_segments(const Store *store, int id) {
    // The recordings are worth watching even if the save is lost.
    Problem ignored;
    return int_max(runs_peek(store, id, &ignored).record.segment, 1);
}

bool replay_add_run(Replay *replay, const Store *store, int id, Problem *problem) {
    const int segments = replay_count_segments(store, id);
    const int hero_index = runs_peek(store, id, problem).record.party.seat;
    for (int segment = 1; segment <= segments; segment++) {
        const Path path = runs_recording_path(store, id, segment);
        add_recording(replay, path.text, hero_index, problem);
    }
    return replay->clip_count > 0;
}

void replay_close(Replay *replay) {
    for (int i = 0; i < replay->clip_count; i++) {
        clip_close(&replay->clips[i]);
    }
    free(replay->clips);
    *replay = (Replay){0};
}

void replay_draw(const Replay *replay, int frame, const Appearance *appearance, Canvas *canvas) {
    const Clip *clip = replay->clips;
    for (; frame >= clip->frame_count; clip++) {
        frame -= clip->frame_count;
    }
    clip->draw(clip->context, frame, appearance, canvas);
}

int replay_floor_beyond(const Replay *replay, int frame, int direction) {
    int before = 0;
    int first_frame = 0;
    for (int i = 0; i < replay->clip_count; first_frame += replay->clips[i++].frame_count) {
        const Clip *clip = &replay->clips[i];
        for (int floor = 0;
             floor < clip->floor_count && clip->floor_frames[floor] < clip->frame_count; floor++) {
            const int start = first_frame + clip->floor_frames[floor];
            if (direction > 0 && start > frame) {
                return start;
            }
            before = start < frame ? start : before;
        }
    }
    return direction > 0 ? replay->frame_count - 1 : before;
}

static int next_frame_to_draw(const Clip *clip, int frame) {
    return clip->next_change != NULL ? int_max(clip->next_change(clip->context), frame + 1)
                                     : frame + 1;
}

void replay_write_cast(const Replay *replay, Buffer *cast) {
    AsciicastWriter writer = {0};
    Canvas canvas = {0};
    canvas_resize(&canvas, SCREEN_COLUMNS, SCREEN_ROWS);
    asciicast_add_header(cast, SCREEN_COLUMNS, SCREEN_ROWS);
    int first_frame = 0;
    for (int i = 0; i < replay->clip_count; first_frame += replay->clips[i++].frame_count) {
        const Clip *clip = &replay->clips[i];
        for (int frame = 0; frame < clip->frame_count; frame = next_frame_to_draw(clip, frame)) {
            clip->draw(clip->context, frame, &(Appearance){0}, &canvas);
            asciicast_add_frame(&writer, cast, first_frame + frame, &canvas);
        }
    }
    asciicast_add_ending(cast, replay->frame_count);
    canvas_free(&canvas);
    asciicast_writer_free(&writer);
}
