// Any line is accepted or refused with a message, and the world stays sound.
#include <assert.h>

#include "harness.h"
#include "underheel/game/state/fields.h"
#include "underheel/script/script.h"

enum { MOST_TICKS_A_LINE = 60, MOST_STEPS = 2000 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    RunRequest request = run_request_default();
    request.source = (LevelSource){.name = "from-behind", .bundled_only = true};
    Problem problem = {0};
    Interpreter *interpreter = interpreter_create(&request, &problem);
    assert(interpreter != NULL);

    Script *script = script_of_text((Text){(const char *)data, size}, NULL, false);
    ScriptStatus status = SCRIPT_GOES_ON;
    for (int steps = 0; steps < MOST_STEPS && status != SCRIPT_ENDED && status != SCRIPT_UNFINISHED;
         steps++) {
        problem = (Problem){0};
        status = script_step(script, interpreter, &problem);
        if (status == SCRIPT_NEEDS_INPUT) {
            script_fill(script, &problem);
        } else if (status != SCRIPT_GOES_ON && status != SCRIPT_ENDED) {
            assert(problem.line > 0 && problem.message[0] != '\0');
        }
        interpreter_advance(interpreter, MOST_TICKS_A_LINE);
        const bool is_sound =
            world_is_sound(session_world(interpreter_session(interpreter)), &problem);
        assert(is_sound);
    }
    script_free(script);
    interpreter_free(interpreter);
    return 0;
}
