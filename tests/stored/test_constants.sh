#!/bin/sh
# A named constant of the rules keeps its value for as long as the rules keep their number. This sees
# the changes that the digest's play is too coarse for, such as one more unit of reach.
set -eu
# shellcheck source=tests/support/shell.sh
. "$TESTS/support/shell.sh"
root=$TESTS/..
rules=$(sed -n 's/^    RULES_NUMBER = \(.*\),/\1/p' "$root/include/underheel/game/world.h")
stored=$TESTS/stored/constants-$rules.txt

for layer in content physics dungeon game; do
    find "$root/src/$layer" "$root/include/underheel/$layer" -name '*.[ch]' -exec cat {} +
done | grep -E '^(    |enum \{ )[A-Z][A-Z_]+ = ' |
    sed -E 's: *//.*::; s:^(    |enum \{ )::; s:(,| \};)$::; s: = : :' | sort -u >found

if [ ! -e "$stored" ]; then
    cp found "$stored"
    fail "These rules had no list of constants. Commit $stored in place of the old one."
fi
# A constant that is new, gone or renamed is for the digest to judge.
changed=$(awk 'NR == FNR { names[$1]; lines[$0]; next } $1 in names && !($0 in lines)' found "$stored")
[ -z "$changed" ] || fail "If this is meant, raise RULES_NUMBER. These had other values: $changed"
