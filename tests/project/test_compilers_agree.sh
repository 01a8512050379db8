#!/bin/sh
# A seed and its commands give the same hashes whatever the compiler and its flags.
set -eu
# shellcheck source=tests/support/shell.sh
. "$TESTS/support/shell.sh"
cd "$TESTS/.."
src/level/embed-levels levels "$scratch/levels.c" "$scratch/levels.d"

# Usage: hashes COMPILER FLAG...
hashes() {
    # shellcheck disable=SC2046 # A word a file or flag.
    "$@" -std=c11 -D_GNU_SOURCE -Iinclude -Isrc -o "$scratch/program" tests/project/print_hashes.c \
        "$scratch/levels.c" $(find src/base src/content src/level src/physics src/prover \
        src/dungeon src/game -name '*.c') $(pkg-config --cflags --libs inih libutf8proc)
    "$scratch/program"
}

hashes cc -O2 -fsigned-char >"$scratch/wanted"
[ "$(cut -d' ' -f3,4 "$scratch/wanted" | tr ' ' '\n' | sort -u | wc -l)" = 32 ] ||
    fail "the hashes do not vary"

other=clang
command -v clang >/dev/null || { other=cc && echo "no clang here: comparing cc with itself"; }
hashes "$other" -O0 -funsigned-char >"$scratch/found"
diff "$scratch/wanted" "$scratch/found"
