// One line of the settings file.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/ui/settings.h"

typedef struct {
    const Setting *setting; // NULL for a line that sets nothing.
    Text value;             // A part of the line: with any quotes, and without any comment.
    Problem problem;        // With no message if the line is fine.
} ConfigLine;

ConfigLine config_line_read(Text text);
// Adds the setting's value to `text`, in quotes if it would not read back without them.
void config_line_add_value(Buffer *text, const Setting *setting, const Settings *settings);
