sources += files(
    'bot_trial.c',
    'carrier_doubts.c',
    'check_level.c',
    'check_result.c',
    'checkpoints.c',
    'proof_picture.c',
    'route_timing.c',
    'solution.c',
    'stranded_start.c',
    'trial_guide.c',
    'trial_play.c',
)
