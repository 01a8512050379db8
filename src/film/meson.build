sources += files(
    'asciicast.c',
    'film.c',
)
