sources += files(
    'legend.c',
    'level_ends.c',
    'level_source.c',
)
