sources += files(
    'bundle.c',
    'encoding.c',
    'flood.c',
    'grid.c',
    'grid_comment.c',
    'header_keys.c',
    'level.c',
    'level_fingerprint.c',
    'level_parse.c',
    'level_write.c',
    'medals.c',
    'procession.c',
    'read_header.c',
    'read_layers.c',
    'read_monsters.c',
    'read_sections.c',
    'read_things.c',
    'reader.c',
    'thing_entry.c',
    'things.c',
    'tile.c',
)

sources += custom_target(
    output: 'bundled_levels.c',
    depfile: 'bundled_levels.d',
    command: [
        find_program('embed-levels'),
        meson.project_source_root() / 'levels',
        '@OUTPUT@',
        '@DEPFILE@',
    ],
)
