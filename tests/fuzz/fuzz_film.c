// Any film is refused, or else shows only printable characters. zlib passes plain text through.
#include <assert.h>
#include <sys/mman.h>
#include <unistd.h>

#include "harness.h"
#include "underheel/io/file.h"
#include "underheel/replay/clip.h"
#include "underheel/store/store.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const int descriptor = memfd_create("film", 0);
    const Path path = path_of("/proc/self/fd/%d", descriptor);
    Clip clip;
    Problem problem;
    if (file_write_all(descriptor, (Text){(const char *)data, size}) &&
        clip_from_film(&clip, path.text, &problem)) {
        Canvas canvas = {0};
        canvas_resize(&canvas, 1 + (int)(size % 90), 1 + (int)(size % 29));
        clip.draw(clip.context, clip.frame_count - 1, &(Appearance){0}, &canvas);
        for (int i = 0; i < canvas.columns * canvas.rows; i++) {
            assert(canvas.glyphs[i].character == 0 ||
                   text_is_printable(canvas.glyphs[i].character));
        }
        clip.draw(clip.context, 0, &(Appearance){0}, &canvas);
        canvas_free(&canvas);
        clip_close(&clip);
    }
    close(descriptor);
    return 0;
}
