// Finding and replacing the parts of a level's text, however malformed. What is replaced keeps the
// text's byte-order mark, its line endings, and its lack of a last one.
#pragma once

#include "underheel/level/level_format.h"

// The lines under its heading. Empty if there are none.
Text section_body(Text text, Section section);
// Adds the heading if need be, and drops it if the body is blank. `body` lies outside `text`.
void section_replace(Buffer *text, Section section, Text body);
// The same for lines that end in any way. The section's comments stay, above them.
void section_set_lines(Buffer *text, Section section, Text lines);
// Whether the section has the line of this number, which counts from 1. If so, gives the line.
bool section_find_line(Text text, Section section, int64_t number, Text *line);

// Replaces a part of the text with `replacement`, which lies outside it.
void text_splice(Buffer *text, Text part, Text replacement);

// The text's own: "\n" or "\r\n".
const char *line_ending_of(Text text);
// As text_take_line, but the line comes with its ending.
bool line_take_whole(Text *rest, Text *line);
// Up to the ending of the last line that is not blank.
Text lines_without_last_blanks(Text lines);
// Adds a line, after ending the one before if need be. The new one keeps any ending that it has.
void lines_append(Buffer *lines, Text line, const char *ending);
// Adds a line after the section's last that is not blank.
void section_add_line(Buffer *text, Section section, Text line);
// Removes the text's line that starts where this does.
void line_remove(Buffer *text, Text line);
