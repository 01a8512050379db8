sources += files(
    'file.c',
    'path.c',
    'report.c',
)
