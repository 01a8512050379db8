bundled_levels = custom_target(
    output: 'bundled_levels.c',
    depfile: 'bundled_levels.d',
    command: [files('level/embed-levels'), meson.project_source_root() / 'levels', '@OUTPUT@', '@DEPFILE@'],
)

sources = run_command('find', '.', '-name', '*.c', '!', '-name', 'main.c', check: true).stdout().split()
subcommands = run_command('find', '.', '-path', './app/commands/*.c', '-printf', 'X(%f) ', check: true)

engine = declare_dependency(
    link_with: static_library(
        'underheel',
        sources,
        bundled_levels,
        include_directories: headers,
        dependencies: libraries,
    ),
    include_directories: headers,
    dependencies: libraries,
)

if import('fs').exists('app/main.c')
    underheel = executable(
        'underheel',
        'app/main.c',
        c_args: '-DSUBCOMMANDS=' + subcommands.stdout().replace('.c', ''),
        dependencies: engine,
        install: true,
    )
endif
