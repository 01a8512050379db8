bundled_levels = custom_target(
    output: 'bundled_levels.c',
    depfile: 'bundled_levels.d',
    command: [files('level/embed-levels'), meson.project_source_root() / 'levels', '@OUTPUT@', '@DEPFILE@'],
)

sources = run_command('find', '.', '-name', '*.c', '!', '-name', 'main.c', check: true).stdout().split()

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

underheel = executable('underheel', 'app/main.c', dependencies: engine, install: true)
