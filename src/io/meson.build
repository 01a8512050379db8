sources += files(
    'file.c',
    'path.c',
    'report.c',
    'thread.c',
)
