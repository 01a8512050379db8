#!/bin/sh
# A seed and its commands give the same hashes whatever the compiler and its flags.
set -eu
cd "$TESTS/.."
place=$(mktemp -d)
trap 'rm -rf "$place"' EXIT
src/level/embed-levels levels "$place/levels.c" "$place/levels.d"

# Usage: hashes COMPILER FLAG...
hashes() {
    # shellcheck disable=SC2046 # A word a file or flag.
    "$@" -std=c11 -D_GNU_SOURCE -Iinclude -o "$place/program" tests/project/print_hashes.c \
        "$place/levels.c" $(find src/base src/content src/level src/physics src/prover \
        src/dungeon src/game -name '*.c') $(pkg-config --cflags --libs inih libutf8proc)
    "$place/program"
}

hashes cc -O2 -fsigned-char >"$place/wanted"
[ "$(cut -d' ' -f3,4 "$place/wanted" | tr ' ' '\n' | sort -u | wc -l)" = 32 ] ||
    { echo "the hashes do not vary" && exit 1; }

other=clang
command -v clang >/dev/null || { other=cc && echo "no clang here: comparing cc with itself"; }
hashes "$other" -O0 -funsigned-char >"$place/found"
diff "$place/wanted" "$place/found"
