#include "script/feat_list.h"

#include "underheel/base/json_writer.h"
#include "underheel/base/suggestion.h"

static bool is_feat_done(const Interpreter *interpreter, Feat feat) {
    return bit_set_has(session_history(interpreter->session)->deeds.feats, feat);
}

void feat_list_write(const Interpreter *interpreter, Buffer *output) {
    JsonWriter json = {.output = output};
    json_begin_array(&json, NULL);
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        if (is_feat_done(interpreter, feat)) {
            json_write_string(&json, NULL, feat_types[feat].name);
        }
    }
    json_end_array(&json);
}

bool feat_list_search(const Interpreter *interpreter, Text name, bool *is_done, Problem *problem) {
    int feat = 0;
    const bool is_known = vocabulary_find(&feat_names, name, &feat, problem);
    *is_done = is_known && is_feat_done(interpreter, (Feat)feat);
    return is_known;
}
