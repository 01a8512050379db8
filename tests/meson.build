test_libraries = [
    dependency('cmocka', required: false, disabler: true),
    dependency('vterm', required: false, disabler: true),
    engine,
]
test_environment = {'TESTS': meson.current_source_dir()}
needs = []
if is_variable('underheel')
    test_environment += {'UNDERHEEL': underheel.full_path()}
    needs = [underheel]
endif

support_sources = run_command('find', '.', '-path', './support/*.c', check: true).stdout().split()
support = []
if support_sources.length() > 0
    support = static_library('support', support_sources, dependencies: test_libraries)
endif

foreach path : run_command('find', '.', '-name', 'test_*.c', '-printf', '%P\n', check: true).stdout().split()
    name = path.replace('/test_', '_').replace('.c', '')
    program = executable(name, path, link_with: support, dependencies: test_libraries, build_by_default: false)
    test(name, program, env: test_environment, depends: needs, timeout: 180)
endforeach

foreach path : run_command('find', '.', '-name', 'test_*.sh', '-printf', '%P\n', check: true).stdout().split()
    name = path.replace('/test_', '_').replace('.sh', '')
    test(name, find_program(path), env: test_environment, depends: needs, timeout: 180)
endforeach

foreach path : run_command('find', '.', '-path', './playtests/*.play', '-printf', '%P\n', check: true).stdout().split()
    test(path, find_program('sh'), args: ['-c', '"$UNDERHEEL" < "$0"', files(path)], env: test_environment, depends: needs)
endforeach

benchmark_helpers = []
foreach name : ['fill_store', 'meter', 'time_floors']
    benchmark_helpers += executable(name, 'benchmarks' / name + '.c', dependencies: engine, build_by_default: false)
endforeach
alias_target('benchmarks', benchmark_helpers)
