#include "underheel/ui/row_action.h"

#include "underheel/ui/keyboard/keys.h"

static bool is_offered(const RowAction *action, void *context, int index) {
    return action->is_offered != NULL ? action->is_offered(context, index) : index != NO_ROW;
}

const RowAction *row_actions_find(RowActions actions, void *context, int index, Key key) {
    for (int i = 0; i < actions.count; i++) {
        if (key_folded(key) == actions.all[i].key && is_offered(&actions.all[i], context, index)) {
            return &actions.all[i];
        }
    }
    return NULL;
}

Phrase row_actions_hints(RowActions actions, void *context, int index) {
    Phrase hints = {0};
    for (int i = 0; i < actions.count; i++) {
        if (is_offered(&actions.all[i], context, index)) {
            phrase_add(&hints, "   ", actions.all[i].hint);
        }
    }
    return hints;
}
