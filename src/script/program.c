#include "script/program.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "script/cursor.h"
#include "script/line_reader.h"
#include "underheel/base/memory.h"

typedef enum { KIND_PLAIN, KIND_BLANK, KIND_REPEAT, KIND_END, KIND_INCLUDE } LineKind;

struct Instruction {
    LineKind kind; // Plain, repeat or end.
    bool is_in_block;
    const char *path;
    int64_t number;
    size_t offset; // Of a plain line, in the program's text.
    size_t length;
    int64_t passes; // Of a repeat.
};

void program_init(Program *program, int descriptor, bool may_name_files) {
    struct stat status = {0};
    fstat(descriptor, &status);
    *program = (Program){.may_name_files = may_name_files,
                         .files = {{.device = status.st_dev, .inode = status.st_ino}},
                         .file_count = 1};
}

void program_free(Program *program) {
    string_list_free(&program->paths);
    free(program->instructions);
    buffer_free(&program->text);
    *program = (Program){
        .may_name_files = program->may_name_files, .files = {program->files[0]}, .file_count = 1};
}

static bool in_file(Problem *problem, const char *path) {
    return path != NULL && problem_in_file(problem, path);
}

// Reads the line's first word, and follows the blocks, in which no word has a meaning.
static LineKind classify(Program *program, ScriptLine *line, Cursor *cursor) {
    const Text word = cursor_word(cursor);
    line->is_in_block = program->block_line > 0;
    if (line->text.length > SCRIPT_MAX_LINE_BYTES) {
        return KIND_PLAIN; // For the interpreter to refuse.
    }
    if (line->is_in_block) {
        program->block_line =
            text_is(word, "end") && !cursor_has_more(cursor) ? 0 : program->block_line;
        return KIND_PLAIN;
    }
    if (word.length == 0 || word.start[0] == '#') {
        return KIND_BLANK;
    }
    if (cursor_has_more(cursor) ? text_is(word, "level") && cursor_sees(cursor, "from")
                                : text_is(word, "level") || text_is(word, "snapshot")) {
        program->block_line = line->number;
    }
    if (program->loop_count > program->files[program->file_count - 1].outer_loops &&
        text_is(word, "end")) {
        return KIND_END;
    }
    if (text_is(word, "repeat")) {
        return KIND_REPEAT;
    }
    return text_is(word, "include") ? KIND_INCLUDE : KIND_PLAIN;
}

static bool add(Program *program, LineKind kind, const ScriptLine *line, Problem *problem) {
    if (program->text.length + (size_t)program->count * sizeof(Instruction) >
        (size_t)PROGRAM_MAX_MEBIBYTES * MEBIBYTE) {
        return problem_set(problem, 0, 0,
                           "a 'repeat' or an 'include' holds at most %d MiB; is an 'end' missing?",
                           PROGRAM_MAX_MEBIBYTES);
    }
    ARRAY_APPEND(program->instructions, program->count,
                 (Instruction){.kind = kind,
                               .is_in_block = line->is_in_block,
                               .path = line->path,
                               .number = line->number,
                               .offset = program->text.length,
                               .length = line->text.length});
    buffer_add(&program->text, line->text);
    return true;
}

static void count_lines(Program *program, int64_t lines) {
    if (program->loop_count > 0) {
        program->loops[program->loop_count - 1].lines += lines;
    }
}

static bool open_loop(Program *program, const ScriptLine *line, Cursor *cursor) {
    int64_t passes = 0;
    if (cursor_has_more(cursor) && cursor->rest.start[cursor->rest.length - 1] == ':') {
        cursor->rest.length--;
    }
    if (!cursor_number(cursor, "the number of repeats", 0, PROGRAM_MAX_PLAYED_LINES, &passes)) {
        return false;
    }
    cursor_skip(cursor, "times");
    if (!cursor_end(cursor)) {
        return false;
    }
    if (program->loop_count == PROGRAM_MAX_DEPTH) {
        return problem_set(cursor->problem, 0, 0,
                           "repeats go at most %d deep; is an 'end' missing?", PROGRAM_MAX_DEPTH);
    }
    if (!add(program, KIND_REPEAT, line, cursor->problem)) {
        return false;
    }
    program->instructions[program->count - 1].passes = passes;
    program->loops[program->loop_count++] = (Loop){.start = program->count - 1};
    return true;
}

static bool close_loop(Program *program, const ScriptLine *line, Cursor *cursor) {
    cursor_skip(cursor, "repeat");
    if (!cursor_end(cursor)) {
        return false;
    }
    const Loop loop = program->loops[--program->loop_count];
    const Instruction *repeat = &program->instructions[loop.start];
    if (loop.lines == 0 || repeat->passes == 0) {
        program->count = loop.start;
        return true;
    }
    if (loop.lines > PROGRAM_MAX_PLAYED_LINES / repeat->passes) {
        return problem_set(cursor->problem, repeat->number, 0,
                           "this 'repeat' would play over %d lines; lower its count",
                           PROGRAM_MAX_PLAYED_LINES);
    }
    count_lines(program, loop.lines * repeat->passes);
    return add(program, KIND_END, line, cursor->problem);
}

// At the end of a file.
static bool check_loops_closed(const Program *program, Problem *problem) {
    if (program->loop_count == program->files[program->file_count - 1].outer_loops) {
        return true;
    }
    const Instruction *repeat =
        &program->instructions[program->loops[program->loop_count - 1].start];
    problem_set(problem, repeat->number, 0,
                "this 'repeat' is never closed; put a line 'end' after the lines to repeat");
    return in_file(problem, repeat->path);
}

static bool check_block_closed(const Program *program, const char *path, Problem *problem) {
    return program->block_line == 0 ||
           problem_set(problem, program->block_line, 0,
                       "this block is never closed; put a line 'end' after its text") ||
           in_file(problem, path);
}

static bool enter_file(Program *program, int descriptor, const char *path, Problem *problem) {
    struct stat status;
    if (descriptor < 0 || fstat(descriptor, &status) != 0) {
        return problem_set(problem, 0, 0, "cannot include %s: %s", path, strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return problem_set(problem, 0, 0, "cannot include %s: it is not a file", path);
    }
    for (int i = 0; i < program->file_count; i++) {
        if (program->files[i].device == status.st_dev && program->files[i].inode == status.st_ino) {
            return problem_set(problem, 0, 0, "this 'include' loops: %s would include itself",
                               path);
        }
    }
    if (program->file_count == COUNT_OF(program->files) ||
        program->paths.count > PROGRAM_MAX_INCLUDES) {
        return problem_set(problem, 0, 0, "includes go at most %d deep, and %d in all",
                           PROGRAM_MAX_DEPTH, PROGRAM_MAX_INCLUDES);
    }
    program->files[program->file_count++] = (OpenFile){
        .device = status.st_dev, .inode = status.st_ino, .outer_loops = program->loop_count};
    return true;
}

// NOLINTBEGIN(misc-no-recursion): enter_file bounds the depth.
static bool gather(Program *program, LineKind kind, const ScriptLine *line, Cursor *cursor);

static bool gather_file(Program *program, LineReader *reader, const char *path, Problem *problem) {
    for (ScriptLine line = {.path = path};;) {
        if (line_reader_take(reader, &line.text)) {
            line.number = reader->line_number;
            Cursor cursor = cursor_start(text_without_byte_order_mark(line.text), problem);
            if (!gather(program, classify(program, &line, &cursor), &line, &cursor)) {
                return false;
            }
        } else if (reader->has_ended) {
            return check_block_closed(program, path, problem) &&
                   check_loops_closed(program, problem);
        } else if (!line_reader_fill(reader, problem)) {
            return false;
        }
    }
}

static bool include(Program *program, const ScriptLine *line, Cursor *cursor) {
    Text name;
    if (!cursor_file_name(cursor, program->may_name_files, &name)) {
        return false;
    }
    char *path = path_beside(line->path, name);
    ARRAY_APPEND(program->paths.all, program->paths.count, path);
    // Without O_NONBLOCK, a named pipe would wait here for a writer.
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    bool is_read = enter_file(program, descriptor, path, cursor->problem);
    if (is_read) {
        LineReader *reader = memory_zeroed(1, sizeof *reader);
        reader->descriptor = descriptor;
        is_read = gather_file(program, reader, path, cursor->problem);
        program->file_count--;
        free(reader);
    }
    if (descriptor >= 0) {
        close(descriptor);
    }
    return is_read;
}

static bool obey(Program *program, LineKind kind, const ScriptLine *line, Cursor *cursor) {
    switch (kind) {
    case KIND_PLAIN:
        count_lines(program, 1);
        return add(program, kind, line, cursor->problem);
    case KIND_REPEAT:
        return open_loop(program, line, cursor);
    case KIND_END:
        return close_loop(program, line, cursor);
    case KIND_INCLUDE:
        return include(program, line, cursor);
    default:
        return true;
    }
}

// A problem gets whatever part of its place it lacks.
static bool gather(Program *program, LineKind kind, const ScriptLine *line, Cursor *cursor) {
    if (obey(program, kind, line, cursor)) {
        return true;
    }
    Problem *problem = cursor->problem;
    if (problem->line == 0) {
        problem->line = line->number;
        problem->column = text_column(cursor->line, cursor->error_at);
    }
    return problem->file[0] == '\0' && in_file(problem, line->path);
}
// NOLINTEND(misc-no-recursion)

// A quick test that spares most lines from being split into words twice.
static bool begins_unlike_any_keyword(Text line) {
    enum { PREFIX_BYTES = 3 };
    static const char prefixes[][PREFIX_BYTES + 1] = {"rep", "inc", "lev", "sna"};
    if (line.length < PREFIX_BYTES || line.start[0] < 'a' || line.start[0] > 'z') {
        return false;
    }
#pragma GCC unroll 4
    for (int i = 0; i < COUNT_OF(prefixes); i++) {
        if (line.start[0] == prefixes[i][0] &&
            text_is((Text){line.start, PREFIX_BYTES}, prefixes[i])) {
            return false;
        }
    }
    return true;
}

ProgramAnswer program_offer(Program *program, ScriptLine *line, Problem *problem) {
    if (program->loop_count == 0 && program->block_line == 0 &&
        begins_unlike_any_keyword(line->text)) {
        return PROGRAM_NOT_NEEDED;
    }
    Cursor cursor = cursor_start(text_without_byte_order_mark(line->text), problem);
    const LineKind kind = classify(program, line, &cursor);
    if (program->loop_count == 0 && (kind == KIND_PLAIN || kind == KIND_BLANK)) {
        return PROGRAM_NOT_NEEDED;
    }
    if (!gather(program, kind, line, &cursor)) {
        program_free(program);
        return PROGRAM_REFUSED;
    }
    program->is_playing = program->loop_count == 0;
    return PROGRAM_KEPT;
}

bool program_finish(Program *program, Problem *problem) {
    const bool is_whole = program->loop_count == 0 ||
                          (check_block_closed(program, program->instructions->path, problem) &&
                           check_loops_closed(program, problem));
    program_free(program);
    return is_whole;
}

static void end_pass(Program *program) {
    Loop *loop = &program->loops[program->loop_count - 1];
    if (loop->pass++ < program->instructions[loop->start].passes) {
        program->next = loop->start + 1;
    } else {
        program->loop_count--;
    }
}

bool program_take(Program *program, ScriptLine *line) {
    if (!program->is_playing) {
        return false;
    }
    while (program->next < program->count) {
        const Instruction *instruction = &program->instructions[program->next++];
        if (instruction->kind == KIND_REPEAT) {
            program->loops[program->loop_count++] = (Loop){.start = program->next - 1, .pass = 1};
        } else if (instruction->kind == KIND_END) {
            end_pass(program);
        } else {
            *line = (ScriptLine){
                .text = {program->text.bytes + instruction->offset, instruction->length},
                .path = instruction->path,
                .number = instruction->number,
                .pass = program->loop_count > 0 ? program->loops[program->loop_count - 1].pass : 0,
                .is_in_block = instruction->is_in_block};
            return true;
        }
    }
    program_free(program);
    return false;
}
