project(
    'underheel',
    'c',
    version: '2.0.0',
    meson_version: '>=0.61',
    default_options: ['c_std=c11', 'warning_level=3', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
add_project_arguments(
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

# ncurses asks for more than POSIX, on behalf of all that use it.
posix_only = ['-U_DEFAULT_SOURCE', '-U_XOPEN_SOURCE', '-D_XOPEN_SOURCE=700']
linux_too = ['-D_GNU_SOURCE']

# The server is the only feature, so --auto-features is its switch.
has_server = get_option('auto_features').require(
    host_machine.system() == 'linux' and cc.has_header_symbol('features.h', '__GLIBC__'),
    error_message: 'the server needs Linux and glibc',
).allowed()
summary('server', has_server, bool_yn: true)

# That pass reads a Point whole just after its halves were written, which stalls the processor.
add_project_arguments(cc.get_supported_arguments('-fno-tree-slp-vectorize'), language: 'c')

# Packed relocations are read sooner. A C library that lacks the name cannot load them.
if cc.has_header_symbol('elf.h', 'DT_RELR') and cc.has_header_symbol('features.h', '__GLIBC__')
    add_project_link_arguments(
        cc.get_supported_link_arguments('-Wl,-z,pack-relative-relocs'),
        language: 'c',
    )
endif

headers = include_directories('include', 'src')
libraries = [
    cc.find_library('m'),
    dependency('expat'),
    dependency('inih'),
    dependency('jansson'),
    dependency('libutf8proc'),
    dependency('libzstd'),
    dependency('ncursesw'),
    dependency('nettle'),
    dependency('sqlite3'),
    dependency('threads'),
    dependency('zlib'),
]

subdir('src')
subdir('docs')
subdir('tests')
