sources += files(
    'legend.c',
    'level_folder.c',
    'level_source.c',
    'name_order.c',
    'pack_source.c',
    'start_and_exit.c',
)
