scdoc = find_program('scdoc', native: true, required: false)
if scdoc.found()
    custom_target(
        input: 'underheel.6.scd',
        output: 'underheel.6',
        command: scdoc,
        feed: true,
        capture: true,
        install: true,
        install_dir: get_option('mandir') / 'man6',
    )
else
    warning('scdoc is missing, so there will be no manual page')
endif

install_data(
    'completion/underheel.bash',
    rename: 'underheel',
    install_dir: get_option('datadir') / 'bash-completion/completions',
)
install_data(
    'completion/underheel.zsh',
    rename: '_underheel',
    install_dir: get_option('datadir') / 'zsh/site-functions',
)
