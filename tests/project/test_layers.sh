#!/bin/sh
# The project keeps to its layers, and the check notices each way of not doing so.
set -eu
# shellcheck source=tests/support/shell.sh
. "$TESTS/support/shell.sh"
check=$TESTS/project/check-layers
"$check" "$TESTS/.."

tree=$scratch/tree
mkdir -p "$tree/include/underheel/term" "$tree/src/base"
touch "$tree/include/underheel/term/terminal.h"
echo 'static const char *const names[] = {"a"}; const char *f(void) { return *names; }' \
    >"$tree/src/base/fine.c"
"$check" "$tree"

# Usage: is_caught LAYER COMPLAINT CODE
is_caught() {
    mkdir -p "$tree/src/$1"
    printf '%b\n' "$3" >"$tree/src/$1/breach.c"
    gives 1 "$check" "$tree"
    grep -q "$2" said || fail "not caught in $1: $3"
    rm -r "${tree:?}/src/$1"
}

is_caught game 'earlier one' '#include "underheel/term/terminal.h"'
is_caught game 'earlier one' '#include "../../include/underheel/term/terminal.h"'
is_caught app 'belongs in term' '#include <curses.h>'
is_caught game 'puts is not' '#include <stdio.h>\nvoid g(void) { puts(""); }'
is_caught ui 'time is not' '#include <time.h>\nlong g(void) { return time(0); }'
is_caught bot 'floating point\|__muldf3' 'int g(int x) { return x * 1.5; }'
is_caught level 'mutable global' 'int count = 1;'
is_caught prover 'mutable global' 'int g(void) { static int calls; return ++calls; }'
mkdir "$tree/src/game"
echo 'void g(void); void h(void) { g(); }' >"$tree/src/game/caller.c"
is_caught game 'circle of calls' 'void h(void); void g(void) { h(); }'
mkdir "$tree/src/store"
echo 'void g(void); void h(void) { g(); }' >"$tree/src/store/caller.c"
is_caught store 'circle of calls' 'void h(void); void g(void) { h(); }'
mkdir "$tree/src/player"
echo 'void g(void); void h(void) { g(); }' >"$tree/src/player/caller.c"
is_caught player 'circle of calls' 'void h(void); void g(void) { h(); }'
is_caught extras 'not a known layer' ''
