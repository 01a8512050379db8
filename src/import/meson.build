sources += files(
    'legend.c',
    'level_source.c',
    'start_and_exit.c',
)
