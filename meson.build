project(
    'underheel',
    'c',
    version: '1.0.0',
    meson_version: '>=0.61',
    default_options: ['c_std=c11', 'warning_level=3', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
add_project_arguments(
    '-D_GNU_SOURCE',
    '-DUNDERHEEL_VERSION="@0@"'.format(meson.project_version()),
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    language: 'c',
)

headers = include_directories('include', 'src')
libraries = [
    cc.find_library('m'),
    dependency('expat'),
    dependency('inih'),
    dependency('jansson'),
    dependency('libutf8proc'),
    dependency('libzstd'),
    dependency('ncursesw'),
    dependency('sqlite3'),
    dependency('threads'),
    dependency('zlib'),
]

subdir('src')
subdir('docs')
subdir('tests')
