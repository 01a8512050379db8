sources += files(
    'collections.c',
    'deeds.c',
    'feat_conditions.c',
    'feat_table.c',
    'feats.c',
    'history.c',
    'history_fields.c',
    'progress.c',
    'record.c',
    'record_json.c',
    'run_words.c',
    'unlocks.c',
)
