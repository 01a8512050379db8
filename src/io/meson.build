sources += files(
    'file.c',
    'path.c',
    'report.c',
    'system.c',
    'thread.c',
    'wake_pipe.c',
    'worker.c',
)
