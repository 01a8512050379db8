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

# Usage: says PATTERN ARGUMENT...
says() {
    pattern=$1
    shift
    "$UNDERHEEL" sweep "$@" >report || fail "sweep $* failed"
    grep -q -- "$pattern" report || fail "sweep $* did not say: $pattern$(cat report)"
}

grep -qF '"path": [{"depth": 1, "zone": "cellars", "view": "top", "role": "maze", "feature": "cage", "event": "none", "boss": "none", "exit": "' together ||
    fail 'the path lacks its first floor'
grep -qF '{"depth": 2, "zone": "cellars", "view": "side", "role": "shaft", ' together ||
    fail 'the path lacks its second floor'

# Run options, and gear.
echo '@...>' >hall.txt
echo '@..z......>' >corner.txt
says '^Cleared floor 16 ' --seed 3 --floor 16 --reaction 0
grep -q '^Met first boss  *1 ' report || fail 'the boss is not met'
grep -q '^One Who Turns  *[12]  *100.0%' report || fail 'the boss has no row'
says '^  cellars: maze cage[^,]* >b, shaft [^,]* >a, maze shop[^,]* >b, ' --seed 3 --path bab --reaction 0
says '"reaction": 8, "skill": "regular"' --seed 1 --level hall.txt --skill regular --json
says '"gear": {"item": "bomb", "relics": \["fang", "iron heel"\]}' \
    --seed 1 --level hall.txt --give fang --give bomb --give iron-heel --json

# A setup brings its own level, with a rat that is met once however long it stays near.
cat >ambush.play <<'SCRIPT'
level
#######
#@...>#
#######
end
spawn rat 2,1
set monsters.0.facing left
SCRIPT
says '"rat": {"meetings": 1, ' --seeds 1..2 --setup ambush.play --json
says '^#@\.\.\.>#$' --seeds 1..2 --setup ambush.play

# A setup has the whole language, and one from a pipe serves every run.
mkdir kit
echo 'give fang' >kit/gear.play
printf 'repeat 2\ninclude gear.play\nend\n' >kit/setup.play
says '^fang  *3 ' --seeds 1..3 --level hall.txt --setup kit/setup.play
echo 'give fang' | says '^fang  *3 ' --seeds 1..3 --level hall.txt --setup /dev/stdin
: >empty.play
says '^Won  *3 ' --seeds 1..3 --level hall.txt --setup empty.play

# With no way to cross the spikes but on foot, each run loses its hearts on them.
printf 'view: side\n[map]\n#######\n#@.^.>#\n#######\n' >spikes.txt
says '^#@\.[1-9]\.>#$' --seeds 1..3 --level spikes.txt

says '^Relics  *0.0  *1.0  *+1.0 \[.*\]\*$' --seeds 1..30 --level hall.txt --versus '--give "iron heel"'
says '^Won, %  *100.0  *100.0  *+0.0 \[.*\]$' --seeds 1..30 --level hall.txt --versus '--hero mason'
says '"variant": "--hero mason", "against": "base", "pairs": 3, "won": {"base": 100.000' \
    --seeds 1..3 --level hall.txt --versus '--hero mason' --json
says '"variant": "none", "gear": {"item": "none", "relics": \[\]}' \
    --seed 1 --level hall.txt --each item --json
says '"variant": "mason", "gear": {"item": "brick", "relics": \["knocker"\]}' \
    --seed 1 --level hall.txt --each hero --json
says '^red shoes  *[-+]' --seeds 1..2 --level corner.txt --each relic --jobs 3
"$UNDERHEEL" sweep --seeds 1..2 --level corner.txt --each relic --jobs 1 | cmp - report ||
    fail 'a ranking depends on the threads'

printf 'wait 1\ngive buckle\n' >typo.play
echo 'new --seed 7' >fixed.play
echo 'expect seed != 3' >third.play
refuses 'typo.play:2:6: on seed 1: ' --setup typo.play
refuses 'changes the seed' --setup fixed.play
refuses 'third.play:1: on seed 3: ' --level hall.txt --setup third.play --seeds 1..999999999999
refuses 'missing.play' --setup missing.play
refuses 'buckler' --give buckle
refuses 'in --versus: unknown option' --versus '--jobs 2'
refuses 'in --versus: both sides play the same seeds' --versus '--seed 2'
refuses 'nothing to compare' --versus ' '
refuses 'never closed' --versus '--give "fang'
refuses 'relic' --each relics
refuses 'leave out --versus' --each item --versus '--hero mason'
refuses 'give fewer' --each item --seeds 1..18446744073709551615
refuses 'leave out either' --seed 1 --seeds 1..2
refuses 'cannot be watched' --watch
# shellcheck disable=SC2046 # Each word is an argument.
refuses 'at most 64 times' $(yes -- --give=fang | head -n 65)
refuses 'runs backwards' --seeds 9..1
refuses 'give fewer' --seeds 0..18446744073709551615
refuses '--reaction' --reaction 51
refuses '--jobs' --jobs 0
refuses 'mason' --hero masson
