#!/bin/sh
# `underheel shrink`.
set -eu
# shellcheck source=tests/support/shell.sh
. "$TESTS/support/shell.sh"

# Usage: shrinks SCRIPT WANTED [OPTION...], both with \n between their lines.
shrinks() {
    printf '%b\n' "$1" >long.play
    printf '%b\n' "$2" >wanted
    shift 2
    "$UNDERHEEL" shrink "$@" long.play >short.play 2>said || fail 'it was not shrunk'
    diff wanted short.play
}

printf '#@   $   >#\n' >hall.txt
hall='level\n#@   $   >#\nend'

# Lines go, and numbers fall, but the same value is still found.
shrinks "$hall\n# A note\nwait 30\nscreen\nhold right 40\nexpect tick > 0\nexpect coins == 0\nwiat" \
    'hold right 13\nexpect coins == 0' --level hall.txt
says '2 lines for long.play:9: expected coins == 0'
shrinks 'left\nwait 7\nrepeat 3\nright\nend\nexpect tick < 5' 'wait 23\nexpect tick < 5' --level hall.txt
shrinks 'keys ..<wait 3>p..\nexpect screen lacks Paused' 'keys p\nexpect screen lacks Paused'
shrinks 'wait 5\ngive chalk\nmark a\nrewind b' 'mark a\nrewind b'
shrinks "wait\n$hall\nleft\nwait until width == 0 within 3" "$hall\nwait until width == 0 within 3"
shrinks 'repeat 9\nspawn rat 7 0\nwait\nend\nexpect monster_count == 0' \
    'repeat 9\n    spawn rat 7 0\nend\nexpect monster_count == 0' --level hall.txt

# The result can be saved anywhere.
mkdir 'a b'
cp hall.txt 'a b/mine.txt'
echo 'new --level=mine.txt' >'a b/start.play'
shrinks 'include a b/start.play\nwait\nexpect width == 0' \
    "new --level=\"$(pwd -P)/a b/mine.txt\"\nexpect width == 0"

# Whole floors are cut out of a recording.
echo 'bot until floor == 3' | "$UNDERHEEL" --record run.play 2>/dev/null
shrinks 'include run.play\nexpect floor < 3' 'set floor 3\nexpect floor < 3'

echo wait >passes.play
gives 2 "$UNDERHEEL" shrink - <passes.play
says 'does not fail'
gives 2 "$UNDERHEEL" shrink missing.play
says 'missing.play: cannot open it'
echo 'repeat 2' >open.play
gives 2 "$UNDERHEEL" shrink open.play
says "open.play:1: this 'repeat' is never closed"
