#include "replay/script_file.h"

#include <fcntl.h>
#include <unistd.h>

#include "underheel/base/memory.h"
#include "underheel/io/file.h"
#include "underheel/script/line_reader.h"

static LineOutcome run_lines(LineReader *reader, Interpreter *interpreter, LineFollower *follow,
                             void *context, Problem *problem) {
    for (;;) {
        Text line;
        if (line_reader_take(reader, &line)) {
            const LineOutcome outcome =
                interpreter_feed(interpreter, line, reader->line_number, problem);
            if (outcome != LINE_ACCEPTED) {
                return outcome;
            }
            if (!follow(context, interpreter, problem)) {
                return LINE_REFUSED;
            }
        } else if (reader->has_ended) {
            return interpreter_finish(interpreter, problem) ? LINE_ACCEPTED : LINE_REFUSED;
        } else if (!line_reader_fill(reader, problem)) {
            return LINE_REFUSED;
        }
    }
}

LineOutcome script_file_run(const char *path, LineFollower *follow, void *context,
                            Problem *problem) {
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        file_problem(problem, path, "open it");
        return LINE_REFUSED;
    }
    LineReader *reader = memory_zeroed(1, sizeof *reader);
    reader->descriptor = descriptor;
    // A recording stands alone, and may be a stranger's, so it can name no file.
    RunRequest request = run_request_default();
    request.source.bundled_only = true;
    Interpreter *interpreter = interpreter_create(&request, problem);
    const LineOutcome outcome = run_lines(reader, interpreter, follow, context, problem);
    problem_in_file(problem, path);
    interpreter_free(interpreter);
    free(reader);
    close(descriptor);
    return outcome;
}
