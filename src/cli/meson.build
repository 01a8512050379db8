sources += files(
    'floor_options.c',
    'jobs.c',
    'options.c',
    'run_request.c',
)
