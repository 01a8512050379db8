sources += files(
    'chain_steps.c',
    'floor_events.c',
    'gear.c',
    'gear_table.c',
    'harms.c',
    'heroes.c',
    'monster_table.c',
    'monsters.c',
    'path_letters.c',
    'run_plan.c',
    'twist_words.c',
    'zones.c',
)
