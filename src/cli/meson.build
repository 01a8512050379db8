sources += files(
    'jobs.c',
    'options.c',
    'run_request.c',
)
