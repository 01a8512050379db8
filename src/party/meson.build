sources += files(
    'catch_up.c',
    'copies.c',
    'entry.c',
    'lobby.c',
    'lobby_news.c',
    'lockstep.c',
    'party.c',
    'seats.c',
    'state.c',
)
