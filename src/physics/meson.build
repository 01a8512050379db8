sources += files(
    'body.c',
    'collision.c',
    'crumbling.c',
    'riding.c',
    'runner.c',
    'runner_side.c',
    'runner_top_down.c',
    'side_view.c',
    'top_down.c',
)
