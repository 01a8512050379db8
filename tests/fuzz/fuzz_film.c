// Any film is refused, or else shows only printable characters. zlib passes plain text through.
#include <assert.h>
#include <sys/mman.h>
#include <unistd.h>

#include "harness.h"
#include "underheel/io/file.h"
#include "underheel/replay/reel.h"
#include "underheel/store/store.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const int descriptor = memfd_create("film", 0);
    const Path path = path_of("/proc/self/fd/%d", descriptor);
    Reel reel;
    Problem problem;
    if (file_write_all(descriptor, (Text){(const char *)data, size}) &&
        reel_from_film(&reel, path.text, &problem)) {
        Canvas canvas = {0};
        canvas_resize(&canvas, 1 + (int)(size % 90), 1 + (int)(size % 29));
        reel.draw(reel.context, reel.frame_count - 1, &(Appearance){0}, &canvas);
        for (int i = 0; i < canvas.columns * canvas.rows; i++) {
            assert(canvas.glyphs[i].character == 0 ||
                   text_is_printable(canvas.glyphs[i].character));
        }
        reel.draw(reel.context, 0, &(Appearance){0}, &canvas);
        canvas_free(&canvas);
        reel_close(&reel);
    }
    close(descriptor);
    return 0;
}
