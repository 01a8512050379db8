sources += files(
    'chain_steps.c',
    'floor_events.c',
    'gear.c',
    'gear_table.c',
    'harms.c',
    'heroes.c',
    'monster_table.c',
    'monsters.c',
    'run_plan.c',
    'zones.c',
)
