sources += files(
    'clip.c',
    'film_clip.c',
    'film_file.c',
    'replay.c',
    'script_clip.c',
    'script_file.c',
    'verify.c',
)
