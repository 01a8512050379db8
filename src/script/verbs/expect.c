// `expect FIELD OP VALUE`.
#include <stdlib.h>
#include <string.h>

#include "script/condition.h"

static bool checks_hash(const Condition *condition) {
    return text_is(condition->path, "hash") && strcmp(condition->comparison, "==") == 0 &&
           !text_has_any(condition->wanted, " \t");
}

static void note_hash(const Interpreter *interpreter, const Condition *condition) {
    interpreter->listener->note(interpreter->listener->context,
                                &(Baseline){.path = interpreter->file,
                                            .line = interpreter->line_number,
                                            .actual = buffer_text(&interpreter->output),
                                            .differs = !condition->holds});
}

static void note_screen(Interpreter *interpreter, const Condition *condition) {
    char *path = path_beside(interpreter->file, condition->wanted);
    const size_t report_bytes = interpreter->output.length;
    interpreter_write_screen(interpreter, condition->screen_format);
    interpreter->listener->note(
        interpreter->listener->context,
        &(Baseline){.path = path,
                    .actual = text_skip(buffer_text(&interpreter->output), report_bytes),
                    .differs = !condition->holds});
    interpreter->output.length = report_bytes;
    free(path);
}

bool verb_expect(Interpreter *interpreter, Cursor *cursor) {
    Condition condition;
    if (!condition_check(interpreter, cursor, &condition)) {
        return false;
    }
    const bool is_hash = checks_hash(&condition);
    if (interpreter->listener != NULL && is_hash) {
        note_hash(interpreter, &condition);
    } else if (interpreter->listener != NULL && condition.is_screen_file) {
        note_screen(interpreter, &condition);
    }
    // One difference changes every later hash, so those would only report it again.
    if (is_hash && !condition.holds && interpreter->hash_has_differed) {
        interpreter->summary.skipped_hashes++;
        buffer_clear(&interpreter->output);
        return true;
    }
    interpreter->hash_has_differed = is_hash ? !condition.holds : interpreter->hash_has_differed;
    condition_conclude(interpreter, &condition, "at tick", cursor->problem);
    return true;
}
