sources += files(
    'bot_rate.c',
    'comparison.c',
    'experiment.c',
    'heat_map.c',
    'json_lines.c',
    'paired_sample.c',
    'playthrough.c',
    'results.c',
    'totals.c',
    'totals_report.c',
    'variant.c',
)
