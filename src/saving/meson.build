sources += files(
    'autosave.c',
    'discard.c',
    'run_writer.c',
    'summary.c',
)
