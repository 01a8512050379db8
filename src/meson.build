# Each layer uses only those before it.
sources = []
subdir('base')
subdir('content')
subdir('level')
subdir('document')
subdir('physics')
subdir('prover')
subdir('dungeon')
subdir('game')
subdir('bot')
subdir('progress')
subdir('check')
subdir('io')
subdir('store')
subdir('party')
subdir('view')
subdir('ui')
subdir('skill')
subdir('film')
subdir('saving')
subdir('import')
subdir('cli')
subdir('script')
subdir('sweep')
subdir('replay')
subdir('term')
subdir('player')
subdir('server')
subdir('app')

engine = declare_dependency(
    link_with: static_library(
        'underheel',
        sources,
        include_directories: headers,
        dependencies: libraries,
    ),
    include_directories: headers,
    dependencies: libraries,
)

underheel = executable('underheel', 'app/main.c', dependencies: engine, install: true)
