#!/bin/sh
# `underheel sweep`, as a playtester meets it.
set -eu
# shellcheck source=tests/support/shell.sh
. "$TESTS/support/shell.sh"

# Usage: refuses MESSAGE ARGUMENT...
refuses() {
    message=$1
    shift
    status=0
    "$UNDERHEEL" sweep "$@" 2>said || status=$?
    [ "$status" -eq 2 ] || fail "sweep $* gave status $status, not 2"
    grep -qF -- "$message" said || fail "sweep $* did not say: $message"
}

"$UNDERHEEL" sweep --seeds 1..2 --jobs 2 --json >together 2>said
[ ! -s said ] || fail 'a progress bar went to a file'
"$UNDERHEEL" sweep --seeds 1 --jobs 1 --json >apart
"$UNDERHEEL" sweep --seeds 2 --jobs 1 --json >>apart
cmp together apart || fail 'ranges do not concatenate'

# A script's bot plays the very same run.
printf 'bot\nprint status\nprint floor\nprint tick\nprint score\n' |
    "$UNDERHEEL" --seed 2 --reaction 10 >script 2>said
{ read -r status && read -r floor && read -r ticks && read -r score; } <script
grep -qF "{\"seed\": \"2\", \"status\": \"$status\", \"floor\": $floor, \"ticks\": $ticks, \"score\": $score, \"cause\": " together ||
    fail "the script's run is not the sweep's"

"$UNDERHEEL" sweep --seeds 3 --hero Mason --reaction 0 >report
grep -qx 'Seeds 3..3, the mason, reaction 0' report || fail 'the heading is wrong'
grep -q '^Won  *1  100.0%$' report || fail 'the win is not counted'
grep -q '^ *16  *1 ' report || fail 'the last floor is not listed'

refuses 'runs backwards' --seeds 9..1
refuses 'give fewer' --seeds 0..18446744073709551615
refuses '--reaction' --reaction 51
refuses '--jobs' --jobs 0
refuses 'mason' --hero masson
