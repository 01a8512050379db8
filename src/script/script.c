#include "underheel/script/script.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "script/line_reader.h"
#include "script/program.h"
#include "underheel/base/memory.h"
#include "underheel/io/file.h"

struct Script {
    const char *path;
    bool owns_descriptor;
    ScriptLine fed; // The line that the interpreter was last given.
    Program program;
    LineReader reader;
};

Script *script_create(int descriptor, bool may_name_files) {
    Script *script = memory_zeroed(1, sizeof *script);
    script->reader.descriptor = descriptor;
    program_init(&script->program, descriptor, may_name_files);
    return script;
}

Script *script_open(const char *path, bool may_name_files, Problem *problem) {
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        file_problem(problem, path, "open it");
        return NULL;
    }
    Script *script = script_create(descriptor, may_name_files);
    script->path = path;
    script->owns_descriptor = true;
    return script;
}

Script *script_of_text(Text text, const char *path, bool may_name_files) {
    Script *script = script_create(-1, may_name_files);
    script->path = path;
    script->reader.unread = text;
    return script;
}

void script_free(Script *script) {
    if (script->owns_descriptor) {
        close(script->reader.descriptor);
    }
    program_free(&script->program);
    free(script);
}

int script_descriptor(const Script *script) {
    return script->reader.descriptor;
}

int64_t script_lines_read(const Script *script) {
    return script->reader.line_number;
}

bool script_fill(Script *script, Problem *problem) {
    return line_reader_fill(&script->reader, problem) ||
           (script->path != NULL && problem_in_file(problem, script->path));
}

ScriptStatus script_take(Script *script, ScriptLine *line, Problem *problem) {
    while (!program_take(&script->program, line)) {
        *line = (ScriptLine){.path = script->path};
        if (!line_reader_take(&script->reader, &line->text)) {
            if (!script->reader.has_ended) {
                return SCRIPT_NEEDS_INPUT;
            }
            return program_finish(&script->program, problem) ? SCRIPT_ENDED : SCRIPT_UNFINISHED;
        }
        line->number = script->reader.line_number;
        const ProgramAnswer answer = program_offer(&script->program, line, problem);
        if (answer != PROGRAM_KEPT) {
            return answer == PROGRAM_NOT_NEEDED ? SCRIPT_GOES_ON : SCRIPT_REFUSED;
        }
    }
    return SCRIPT_GOES_ON;
}

static ScriptStatus status_of(LineOutcome outcome, const ScriptLine *line, Problem *problem) {
    if (outcome == LINE_ACCEPTED) {
        return SCRIPT_GOES_ON;
    }
    if (line->path != NULL) {
        problem_in_file(problem, line->path);
    }
    // A bad line is seldom about its pass, unless an earlier pass accepted it.
    if (line->pass > (outcome == LINE_FAILED ? 0 : 1)) {
        const Problem cause = *problem;
        problem_set(problem, cause.line, cause.column, "in pass %" PRId64 ", %s", line->pass,
                    cause.message);
        memcpy(problem->file, cause.file, sizeof problem->file);
    }
    return outcome == LINE_FAILED ? SCRIPT_FAILED : SCRIPT_REFUSED;
}

ScriptStatus script_step(Script *script, Interpreter *interpreter, Problem *problem) {
    ScriptLine *line = &script->fed;
    if (interpreter_owes_verdict(interpreter)) {
        return status_of(interpreter_verdict(interpreter, problem), line, problem);
    }
    const ScriptStatus status = script_take(script, line, problem);
    if (status == SCRIPT_GOES_ON) {
        interpreter_set_file(interpreter, line->path);
        return status_of(interpreter_feed(interpreter, line->text, line->number, problem), line,
                         problem);
    }
    if (status == SCRIPT_ENDED && !interpreter_finish(interpreter, problem)) {
        status_of(LINE_REFUSED, line, problem);
        return SCRIPT_UNFINISHED;
    }
    return status;
}

ScriptStatus script_play_step(Script *script, Interpreter *interpreter, Problem *problem) {
    ScriptStatus status = SCRIPT_GOES_ON;
    while ((status = script_step(script, interpreter, problem)) == SCRIPT_NEEDS_INPUT) {
        if (!script_fill(script, problem)) {
            return SCRIPT_UNFINISHED;
        }
    }
    interpreter_advance(interpreter, INT64_MAX);
    return status;
}
