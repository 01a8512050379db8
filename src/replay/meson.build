sources += files(
    'film_file.c',
    'film_reel.c',
    'reel.c',
    'replay.c',
    'script_file.c',
    'script_reel.c',
    'verify.c',
)
