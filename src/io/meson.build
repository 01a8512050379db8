sources += files(
    'file.c',
    'report.c',
)
