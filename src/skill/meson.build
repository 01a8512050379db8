sources += files(
    'autoplayer.c',
    'choice.c',
    'fingering_side.c',
    'fingering_top_down.c',
    'forecast.c',
    'hands.c',
    'intent.c',
    'keyboard.c',
    'person.c',
    'rehearsal.c',
    'skill.c',
    'style.c',
)
