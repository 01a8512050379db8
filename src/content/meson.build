sources += files(
    'gear.c',
    'harms.c',
    'heroes.c',
    'monsters.c',
    'run_plan.c',
    'zones.c',
)
