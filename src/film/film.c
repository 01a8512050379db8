#include "underheel/film/film.h"

#define ZLIB_CONST
#include <zlib.h>

#include "underheel/base/memory.h"
#include "underheel/base/phrase.h"
#include "underheel/film/asciicast.h"

enum {
    // A small window, since every player on a server holds one.
    WINDOW_BITS = 12,
    MEMORY_LEVEL = 4,
    GZIP_WRAPPER = 16,
    CHUNK_BYTES = 2048,
};

struct Film {
    int hero_index;
    Scene *scene;
    Canvas frame;
    AsciicastWriter writer;
    Buffer lines;
    z_stream zip;
    bool is_resting;
    bool has_ended;
    Journal file;
    int64_t first_tick;
};

const SceneExtras film_extras = {.footer = "", .act_key = "Act", .use_key = "Item:"};

static void compress_lines(Film *film, int flush) {
    film->zip.next_in = (const Bytef *)film->lines.bytes;
    film->zip.avail_in = (uInt)film->lines.length;
    do {
        film->zip.next_out = (Bytef *)buffer_reserve(&film->file.pending, CHUNK_BYTES);
        film->zip.avail_out = CHUNK_BYTES;
        deflate(&film->zip, flush);
        buffer_commit(&film->file.pending, CHUNK_BYTES - film->zip.avail_out);
    } while (film->zip.avail_out == 0);
    buffer_clear(&film->lines);
}

static void add_frame(Film *film, const World *world, bool marks_floor) {
    const int64_t tick = world->run.tick - film->first_tick;
    if (film->is_resting) {
        asciicast_writer_resume(&film->writer, &film->frame);
        film->is_resting = false;
    }
    if (marks_floor) {
        const Phrase label = phrase_of("floor %d", world_floor_number(world));
        asciicast_add_marker(&film->lines, tick, label.text);
    }
    scene_draw(film->scene, viewpoint_of(world, film->hero_index), &(Appearance){0}, &film_extras,
               &film->frame);
    asciicast_add_frame(&film->writer, &film->lines, tick, &film->frame);
    if (film->lines.length > CHUNK_BYTES) {
        compress_lines(film, Z_NO_FLUSH);
    }
}

Film *film_create(const World *world, int hero_index) {
    Film *film = memory_zeroed(1, sizeof *film);
    film->hero_index = hero_index;
    film->scene = scene_create();
    film->first_tick = world->run.tick;
    if (deflateInit2(&film->zip, Z_BEST_SPEED, Z_DEFLATED, WINDOW_BITS + GZIP_WRAPPER, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        abort();
    }
    canvas_resize(&film->frame, SCREEN_COLUMNS, SCREEN_ROWS);
    scene_reset(film->scene, viewpoint_of(world, film->hero_index));
    asciicast_add_header(&film->lines, SCREEN_COLUMNS, SCREEN_ROWS);
    add_frame(film, world, true);
    return film;
}

void film_free(Film *film) {
    scene_free(film->scene);
    canvas_free(&film->frame);
    asciicast_writer_free(&film->writer);
    buffer_free(&film->lines);
    deflateEnd(&film->zip);
    buffer_free(&film->file.pending);
    free(film);
}

void film_add_tick(Film *film, const World *world, const Events *events) {
    scene_observe(film->scene, viewpoint_of(world, film->hero_index), events);
    add_frame(film, world, world->floor.tick == 0);
}

void film_add_jump(Film *film, const World *world) {
    scene_reset(film->scene, viewpoint_of(world, film->hero_index));
    add_frame(film, world, world->floor.tick == 0);
}

// A film spends nearly all of its time waiting for the next save, and needs little memory for that.
static void rest(Film *film) {
    scene_rest(film->scene);
    asciicast_writer_free(&film->writer);
    buffer_free(&film->lines);
    film->is_resting = true;
}

const Journal *film_unwritten(Film *film, bool ends) {
    if (!film->has_ended) {
        compress_lines(film, ends ? Z_FINISH : Z_SYNC_FLUSH);
        film->has_ended = ends;
        rest(film);
    }
    return &film->file;
}

bool film_flush(Film *film, const Path *path, bool ends, Problem *problem) {
    film_unwritten(film, ends);
    return journal_flush(&film->file, path, problem);
}

void film_free_disk(Film *film, const Path *path, int64_t bytes) {
    journal_free_disk(&film->file, path, bytes);
}

const Scene *film_scene(const Film *film) {
    return film->scene;
}

const Canvas *film_last_frame(const Film *film) {
    return &film->frame;
}
