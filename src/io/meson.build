sources += files(
    'file.c',
    'path.c',
    'report.c',
    'spare_memory.c',
    'thread.c',
    'worker.c',
)
