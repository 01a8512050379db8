// A player's progress in words, for the record screen and the command alike, and as JSON.
#pragma once

#include "underheel/base/json_writer.h"
#include "underheel/base/phrase.h"
#include "underheel/progress/progress.h"

typedef enum {
    RECORD_RUNS,
    RECORD_FEATS,
    RECORD_TO_FIND,
    RECORD_PAGE_COUNT,
} RecordPageKind;

typedef enum {
    RECORD_LINE_PLAIN,
    RECORD_LINE_HEADING,
    RECORD_LINE_DONE,
    RECORD_LINE_LOCKED,
} RecordLineKind;

// A long value is for its reader to wrap.
typedef struct {
    RecordLineKind kind;
    Phrase label;
    Phrase value;
} RecordLine;

typedef struct {
    const char *title;
    int label_columns;
    int line_count;
    RecordLine *lines; // Release it with free().
} RecordPage;

// `bar` is the character that charts are drawn with.
RecordPage record_page(const Progress *progress, RecordPageKind kind, const char *bar);
// "12 runs, best score 3400". Empty if there have been none.
Phrase record_describe_mode(const Progress *progress, Mode mode);
void record_write_json(JsonWriter *json, const Progress *progress);
