sources += files(
    'clock.c',
    'file.c',
    'folder.c',
    'path.c',
    'report.c',
    'system.c',
    'thread.c',
    'wake_pipe.c',
    'worker.c',
)
