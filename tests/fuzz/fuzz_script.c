// Any line is accepted or refused with a message, and the world stays sound.
#include <assert.h>

#include "harness.h"
#include "underheel/game/state/fields.h"
#include "underheel/script/interpreter.h"

enum { MOST_TICKS_A_LINE = 60 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    RunRequest request = run_request_default();
    request.source = (LevelSource){.name = "from-behind", .bundled_only = true};
    Problem problem = {0};
    Interpreter *interpreter = interpreter_create(&request, &problem);
    assert(interpreter != NULL);

    Text rest = {(const char *)data, size};
    Text line;
    for (int64_t number = 1; text_take_line(&rest, &line); number++) {
        problem = (Problem){0};
        if (interpreter_feed(interpreter, line, number, &problem) != LINE_ACCEPTED) {
            assert(problem.line > 0 && problem.message[0] != '\0');
        }
        interpreter_advance(interpreter, MOST_TICKS_A_LINE);
        const bool is_sound =
            world_is_sound(session_world(interpreter_session(interpreter)), &problem);
        assert(is_sound);
    }
    interpreter_free(interpreter);
    return 0;
}
