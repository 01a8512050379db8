sources += files(
    'gear.c',
    'harms.c',
    'heroes.c',
    'monsters.c',
    'zones.c',
)
