#include "script/verbs.h"

bool interpreter_open_recording(Interpreter *interpreter, int script_descriptor, Problem *problem) {
    const char *path = interpreter->first_request.record_path;
    if (path == NULL) {
        return true;
    }
    interpreter->recording = recording_file_open(path, script_descriptor, problem);
    return interpreter->recording != NULL;
}

bool interpreter_flush_recording(Interpreter *interpreter, Problem *problem) {
    return interpreter->recording == NULL || recording_file_flush(interpreter->recording, problem);
}

bool interpreter_close_recording(Interpreter *interpreter, Problem *problem) {
    RecordingFile *file = interpreter->recording;
    interpreter->recording = NULL;
    return file == NULL || recording_file_close(file, interpreter_world(interpreter),
                                                interpreter->request.plan.pack, problem);
}
