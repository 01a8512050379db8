#!/bin/sh
# All but the server compiles against musl's headers, with nothing beyond C11 and POSIX.1-2008.
set -eu
# shellcheck source=tests/support/shell.sh
. "$TESTS/support/shell.sh"
command -v musl-gcc >/dev/null || exit 77

c11='assert|ctype|errno|float|inttypes|limits|locale|math|setjmp|signal|string|time|wchar|wctype'
c11="$c11|std(align|arg|atomic|bool|def|int|io|lib|noreturn)"
posix='dirent|fcntl|fnmatch|ftw|glob|grp|iconv|langinfo|libgen|poll|pthread|pwd|regex|sched|search'
posix="$posix|semaphore|spawn|strings|termios|unistd|sys/(mman|resource|stat|statvfs|time|types|wait)"
libraries='curses|term|expat|ini|jansson|nettle/base64|sqlite3|utf8proc|zlib|zstd|zstd_errors'
# musl declares these whatever is asked for.
leaks='\b(CLOCK_BOOTTIME|d_type|F_OFD_|MAP_ANON|O_PATH|O_TMPFILE|POLLRDHUP|_SC_NPROC|SIGWINCH|TIOC)'

# Prints what the folder's sources use beyond those, and fails if there is any.
check() (
    cd "$1"
    find src include -name '*.[ch]' ! -path '*/server/*' ! -path src/io/system.c \
        -exec grep -nE "^#\s*include\s*<|$leaks|_SOURCE\s*(1|\$)|\"/(proc|sys)/" /dev/null {} + |
        grep -vE "<($c11|$posix|$libraries)\.h>" && exit 1
    # The libraries' headers are among glibc's, so those are searched last.
    find src -name '*.c' ! -path 'src/server/*' -exec musl-gcc -std=c11 -pedantic-errors \
        -D_XOPEN_SOURCE=700 -DPOSIX_ONLY -DUNDERHEEL_VERSION='""' -Iinclude -Isrc \
        -idirafter /usr/include -Wno-overlength-strings -fsyntax-only {} +
)

check "$TESTS/.." || fail "that is beyond POSIX; what a system must give belongs in io/system.c"

mkdir -p tree/src tree/include
for breach in '#include <sys/eventfd.h>' 'int flag = O_PATH;' 'char *end(void) { return strchrnul("", 0); }'; do
    printf '#include <fcntl.h>\n#include <string.h>\n%s\n' "$breach" >tree/src/breach.c
    gives 1 check tree
    says breach.c:3
done
