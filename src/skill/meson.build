sources += files(
    'autoplayer.c',
    'skill.c',
)
