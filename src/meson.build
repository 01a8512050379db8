# Each layer uses only those before it.
sources = []
server_sources = []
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

server = []
if has_server
    server = static_library(
        'server',
        server_sources,
        c_args: linux_too,
        include_directories: headers,
        dependencies: libraries,
    )
endif

engine = declare_dependency(
    link_with: static_library(
        'underheel',
        sources,
        c_args: posix_only + (has_server ? ['-DWITH_SERVER'] : []),
        link_whole: server,
        include_directories: headers,
        dependencies: libraries,
    ),
    include_directories: headers,
    dependencies: libraries,
)

underheel = executable(
    'underheel',
    'app/main.c',
    c_args: posix_only,
    dependencies: engine,
    install: true,
)
