sources += files(
    'array.c',
    'buffer.c',
    'command.c',
    'duration.c',
    'hash.c',
    'json_writer.c',
    'memory.c',
    'phrase.c',
    'problem.c',
    'random.c',
    'suggestion.c',
    'text.c',
)
