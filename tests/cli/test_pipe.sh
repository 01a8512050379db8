#!/bin/sh
# `save`, --record and --keep-going, as a program at the other end of a pipe meets them.
set -eu
# shellcheck source=tests/support/shell.sh
. "$TESTS/support/shell.sh"

lines() {
    printf '%s\n' "$@"
}

# Usage: replays [OPTION...] < SCRIPT. The recording needs no options to reach the same world.
replays() {
    { cat && lines state; } | "$UNDERHEEL" --record kept.play "$@" >played 2>said || fail 'no play'
    { cat kept.play && lines state; } | "$UNDERHEEL" >replayed 2>said || fail 'no replay'
    cmp -s played replayed || fail "the replay ends elsewhere: $(cat played replayed)"
    gives 0 "$UNDERHEEL" replay --verify kept.play
}

lines '#########' '#@ r   >#' '#########' >corridor.txt
replays </dev/null
lines 'bot 900' | replays --seed 4 --hero mason --reaction 5
if grep -qE '^(bot|snapshot)' kept.play; then fail 'plain play needs only buttons'; fi
lines 'bot 200' | replays --floor 2 --skill regular
lines 'keys ll<space>j' | replays --pace step --no-monsters
lines 'right 2' 'give bomb' use 'mark here' 'wait 30' 'rewind here' 'wait 3' 'set coins 5' |
    replays --level corridor.txt
lines 'set monsters.0.facing right' 'right 9' 'keys <wait 40>rl<wait 3>' 'new --floor 3' 'left 1' |
    replays --level corridor.txt
lines 'set hero.hearts 1' 'wait 200' | replays --level corridor.txt
lines 'wait 90000' | replays --no-monsters --level corridor.txt

# What was played before a bad line is kept.
lines 'wait 7' nonsense >bad.play
gives 2 "$UNDERHEEL" --record kept.play <bad.play
gives 0 "$UNDERHEEL" <kept.play
says 'at tick 7'
# shellcheck disable=SC2094 # That is the mistake.
gives 2 "$UNDERHEEL" --record bad.play <bad.play
says 'overwrite the script'
grep -q nonsense bad.play || fail 'the script is gone'
gives 2 "$UNDERHEEL" --record missing/kept.play </dev/null
says 'missing/kept.play: cannot write it'
lines wait | gives 2 "$UNDERHEEL" --record /dev/full
says 'No space left'
lines 'new --record other.play' | gives 2 "$UNDERHEEL"

for floor in 1 2; do
    lines 'bot 150' save | "$UNDERHEEL" --floor $floor >saved.play 2>said
    lines 'bot 150' 'left 9' state | "$UNDERHEEL" --floor $floor >played 2>said
    { cat saved.play && lines 'left 9' state; } | "$UNDERHEEL" --seed 99 >replayed 2>said
    cmp -s played replayed || fail "a saved world plays on differently on floor $floor"
done

# Usage: answers_once < LINES. They get one error, and leave the run as it was.
answers_once() {
    { lines 'wait 3' 'print hash' && cat && lines 'print hash' new 'wait 3' 'print hash'; } >script
    gives 2 "$UNDERHEEL" --keep-going --level corridor.txt <script
    says '; 1 bad line'
    [ "$(grep -c '^{"error": ".*", "line": [0-9]*, "column": [0-9]*}$' said)" -eq 1 ] ||
        fail 'expected one error'
    [ "$(grep -cx "$(head -n 1 said)" said)" -eq 3 ] || fail 'the run has changed'
}

lines '#@#' '#)#' >broken.txt
for line in 'rihgt' 'wait x' 'observe now' 'set tile.1.1 wall' 'new --level broken.txt' \
    "$(printf 'say "\377\033')"; do
    lines "$line" | answers_once
done
lines level '#@)#' end | answers_once
lines snapshot '{' end | answers_once
{ head -c 400000 /dev/zero | tr '\0' x && echo; } >long
answers_once <long
{ lines level && cat long && lines '#@>#' end; } | answers_once
{ lines level && yes '################' | head -n 300000 && lines end; } | answers_once
lines wait | gives 0 "$UNDERHEEL" --keep-going

# Each answer comes before the next line is sent.
mkfifo questions answers
"$UNDERHEEL" --keep-going <questions >answers 2>said &
exec 3>questions 4<answers
lines nonsense >&3
read -r answer <&4
case $answer in '{"error": '*'"line": 1, "column": 1}') ;; *) fail "no error: $answer" ;; esac
lines observe >&3
read -r answer <&4
case $answer in '{"tick": 0, '*) ;; *) fail "no observation: $answer" ;; esac
exec 3>&-
wait
