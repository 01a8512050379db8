sources += files(
    'autosave.c',
    'discard.c',
    'party_ending.c',
    'recovery.c',
    'run_pack.c',
    'run_spare.c',
    'run_writer.c',
    'summary.c',
    'track_writer.c',
)
