#!/bin/sh
# Each header compiles alone, and all compile together, so no name is defined twice.
set -eu
# shellcheck source=tests/support/shell.sh
. "$TESTS/support/shell.sh"
root=$TESTS/..
set -- cc -std=c11 -D_GNU_SOURCE -DUNDERHEEL_VERSION='""' -I"$root/include" -I"$root/src" \
    -Werror=implicit-function-declaration -fsyntax-only -x c

find "$root/include" "$root/src" -name '*.h' | sort >"$scratch/headers"
[ -s "$scratch/headers" ] || fail "no headers were found"

mkdir "$scratch/alone"
awk -v folder="$scratch/alone" '{
    file = folder "/" NR ".c"
    print "#include \"" $0 "\"" >file
    close(file)
}' "$scratch/headers"
"$@" "$scratch"/alone/*.c || fail "a header does not compile alone"
cat "$scratch"/alone/*.c | "$@" - || fail "the headers do not compile together"
