sources += files(
    'changes.c',
    'course.c',
    'escape.c',
    'grain_hash.c',
    'grain_moves.c',
    'hash_set.c',
    'luck.c',
    'open_space.c',
    'prover.c',
    'search.c',
    'traps.c',
    'way.c',
)
