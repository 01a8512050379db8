sources += files(
    'autosave.c',
    'discard.c',
    'recovery.c',
    'run_spare.c',
    'run_writer.c',
    'summary.c',
    'track_writer.c',
)
