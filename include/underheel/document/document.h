// A level's text in memory, with every change to it, to undo and redo.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/geometry.h"
#include "underheel/base/problem.h"
#include "underheel/content/view.h"

typedef struct Change Change;

// Start from {0}, and then set the text.
typedef struct {
    Buffer text;
    Change *changes; // Oldest first. The oldest are forgotten once they take tens of megabytes.
    int change_count;
    int done_count; // The rest have been undone.
    size_t change_bytes;
} Document;

void document_free(Document *document);

// Whether the edits can work on this text. It may be malformed, but not binary or oversized.
bool document_can_hold(Text text, Problem *problem);
// Gives it this text, as a change made at `tile`. One that `continues` is undone with the one
// before. False if the text is the same.
bool document_change(Document *document, Text text, Point tile, bool continues);
// Each gives the tile of the change, or returns false if there is none.
bool document_undo(Document *document, Point *tile);
bool document_redo(Document *document, Point *tile);

// Adds the text of a new level: an empty room with a start and an exit.
void document_write_new(const char *name, View view, Buffer *text);
