test_libraries = [
    dependency('cmocka', required: false, disabler: true),
    dependency('vterm', required: false, disabler: true),
    engine,
    declare_dependency(compile_args: linux_too),
]
test_environment = {'TESTS': meson.current_source_dir(), 'UNDERHEEL': underheel.full_path()}

# What needs the server, besides the tests in server/. The docs describe a build that has it.
server_support = ['support/coin_run.c', 'support/hall.c', 'support/relay.c']
server_tests = ['docs_completion', 'docs_examples', 'docs_manual', 'store_progress']

# Tests are found rather than listed, so that none can be forgotten. tests/run looks again each time.
found = {}
foreach pattern : ['support/*.c', '*/test_*.c', '*/test_*.sh', 'playtests/*.play']
    search = run_command('find', '.', '-path', './' + pattern, check: true)
    paths = []
    foreach path : search.stdout().replace('./', '').split()
        if has_server or path not in server_support
            paths += path
        endif
    endforeach
    found += {pattern: paths}
endforeach

support = static_library(
    'support',
    found['support/*.c'],
    dependencies: test_libraries,
    build_by_default: false,
)

foreach path : found['*/test_*.c'] + found['*/test_*.sh']
    name = path.replace('/test_', '_').split('.')[0]
    if not has_server and (path.startswith('server/') or name in server_tests)
        test(name, find_program('sh'), args: ['-c', 'echo this build has no server; exit 77'])
        continue
    elif path.endswith('.c')
        program = executable(
            name,
            path,
            link_with: support,
            dependencies: test_libraries,
            build_by_default: false,
        )
    else
        program = find_program(path)
    endif
    test(name, program, env: test_environment, depends: underheel, timeout: 300)
endforeach

# One at a time, so that each has a name and counts in the total.
foreach path : found['playtests/*.play']
    if not path.contains('/_')
        test(path, underheel, args: ['test', files(path)])
    endif
endforeach

benchmark_helpers = []
foreach name : ['fill_store', 'meter', 'time_floors']
    benchmark_helpers += executable(
        name,
        'benchmarks' / name + '.c',
        c_args: linux_too,
        dependencies: engine,
        build_by_default: false,
    )
endforeach
alias_target('benchmarks', benchmark_helpers)
