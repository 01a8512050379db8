#!/usr/bin/env bash
# The binary as a shell sees it: options, streams and exit statuses.
set -u
cd "$(mktemp -d)" || exit 1
trap 'rm -rf "$PWD"' EXIT
export HOME=$PWD XDG_DATA_HOME=$PWD/player XDG_CONFIG_HOME=$PWD/player
failures=0

fail() {
    echo "FAILED: $*"
    failures=$((failures + 1))
}

# STATUS TEXT SCRIPT ARGUMENT...: the game exits with STATUS, and prints TEXT on either stream.
gives() {
    local wanted=$1 text=$2 script=$3 output status
    shift 3
    output=$(printf '%b' "$script" | "$UNDERHEEL" "$@" 2>&1)
    status=$?
    [[ $status == "$wanted" && $output == *"$text"* ]] || fail "$* <<< $script: $status: $output"
}

prints() {
    printf '%b' "$1" | "$UNDERHEEL" "${@:2}" 2>/dev/null
}

same() {
    [[ -n $2 && $2 == "$3" ]] || fail "$1: '$2' is not '$3'"
}

# Help, and mistakes on the command line.
gives 0 ', rules ' '' --version
gives 0 'Run options:' '' --seed 3 -h
gives 0 'Usage: underheel map' '' help map
fits_80_columns() {
    ! "$UNDERHEEL" "$@" | grep '.\{81\}' || fail "$*: those lines are too wide"
}
fits_80_columns --help
for command in $("$UNDERHEEL" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
    gives 0 "Usage: underheel $command" '' "$command" --help
    fits_80_columns "$command" --help
    gives 2 "unknown option '--nonsense'" '' "$command" --nonsense
done
gives 2 "did you mean 'check'?" '' chekc
gives 2 '--level FILE' '' cave.txt
same 'the forms of an option' "$(prints 'print seed' --seed=7) $(prints 'print seed' --see 7)" '7 7'
gives 2 "unknown option '--s'" '' --s 7
gives 2 "unknown option '-é'" '' -é
gives 2 '--seed needs a value' '' --seed
gives 2 '--json takes no value' '' runs --json=1
gives 2 "unexpected 'a'" '' --seed 1 a --floor 2 b
gives 2 '--json: cannot open it' '' test -- --json
gives 2 "did you mean '--floor'?" '' --flor=2
gives 2 "unknown option '-x'" '' -x
gives 2 '--seed needs a value' '' --seed
gives 2 '--ascii takes no value' '' --ascii=yes
gives 2 "unexpected '5'" '' --ascii 5
gives 2 'from 0 to 10' '' --rank 11
gives 2 "did you mean 'hunt'?" '' --mode hnut
gives 2 'a hunt has no ranks' '' --mode hunt --rank 1
gives 2 'a hunt has one floor' '' map --mode hunt --floor 2
gives 2 'a plunge has no forks' '' --mode plunge --path b
gives 2 'leave out --level or --mode' '' --mode plunge --level pinball
gives 2 'leave out --daily or --rank' '' --daily --rank 2
gives 2 'only the dungeon has ranks' '' sweep --mode hunt --each rank
gives 2 'a dungeon has no floor 18' 'set floor 18'
gives 2 'the dungeon has no floor 40' 'new --mode dungeon' --mode plunge --floor 40
gives 0 '2 of 2 floors ok' '' check --mode hunt --seeds 1..2
gives 0 'view: side' '' map --mode plunge --floor 99
gives 2 'from 1 to 16' '' --floor 0
gives 2 'from 50 to 100' '' --speed 200
gives 2 "did you mean 'mason'?" '' --hero mazon
gives 2 'choose from live, step' '' --pace quick
gives 2 'add --level FILE' '' --view side
gives 2 'missing.txt' '' --level missing.txt
mkdir rings
gives 0 'Rings' 'print name' --level rings
gives 2 'leave out' '' --daily --seed 3
for seed in 18446744073709551616 -1 1.5 '' --ascii; do
    gives 2 'a seed is a word' '' --seed "$seed"
done
gives 2 'write 2..5' '' check --seeds 5..2
gives 2 'such as 1..100' '' check --seeds 1-5
gives 2 'add --floor 16' '' map --stage 1

# Seeds.
same 'a word' "$(prints 'print hash' --seed Café)" "$(prints 'print hash' --seed CAFÉ)"
same 'its number' "$(prints 'print hash' --seed café)" \
    "$(prints 'print hash' --seed "$(prints 'print seed' --seed café)")"
gives 0 '' 'expect seed != 1' --seed café
before=$(date -u +%Y%m%d)
daily=$(TZ=XXX-14 prints 'print seed' --daily)
[[ $daily == "$before" ]] || same daily "$daily" "$(date -u +%Y%m%d)"
gives 0 '' 'new --floor 2\nexpect seed == 7\nexpect hero.kind == mason' --seed 7 --hero mason

# A printed floor plays as the generated one does.
play='wait 60\nprint monsters\nprint things\nprint hero'
for floor in 2 3; do
    "$UNDERHEEL" map --seed 5 --floor $floor >'my café.txt'
    same "floor $floor" "$(prints "$play" --seed 5 --floor $floor)" \
        "$(prints "new --seed 5 --floor $floor --level 'my café.txt'\n$play")"
done
[[ $("$UNDERHEEL" map --floor 16 --stage 1) == *'view: side'* ]] || fail 'the last stage'

# Scripts as people save them, and what they report.
same 'a saved script' "$(prints 'level\n#@  >#\nend\nright\nstate\n')" \
    "$(prints '\xEF\xBB\xBF\r\n LEVEL \r\n#@  >#\r\nEnd\r\n\r\n\tRight  \r\n# note\r\nSTATE')"
gives 2 'UTF-8' '\xFF\xFEw\0a\0i\0t\0\r\0\n\0'
gives 2 'column 13: this is not UTF-8' 'new --seed 2\0 --floor 3'
gives 0 'playing on floor 1 at tick 0, score 0' ''
gives 1 $'found 0\n3\nplaying on floor 1 at tick 3, score 0; 1 of 2 expectations failed' \
    'expect tick == 1\nwait 3\nexpect tick == 3\nprint tick'
same 'a bad line stops it' "$(prints 'print tick\nwiat\nprint floor')" 0
same 'the screen' "$(prints screen | wc -l)" 24
prints screen | LC_ALL=C grep -Eq '[^ -~]|.{81}' && fail 'the screen is not 80 columns of ASCII'
prints 'screen unicode' | LC_ALL=C grep -q '[^ -~]' || fail 'the Unicode screen is ASCII'
[[ -e player ]] && fail "a script touched the player's files"

# A recording may have a number for its name.
printf 'wait 3\nexpect tick == 3\n' >./12
gives 0 'up to tick 3' '' replay 12 --verify

# Another program plays through a pipe, waiting for each answer.
coproc "$UNDERHEEL" 2>/dev/null
player=$COPROC_PID input=${COPROC[1]}
for tick in 1 2; do
    printf 'wait\nprint tick\n' >&"$input"
    read -r -t 60 answer <&"${COPROC[0]}"
    same 'an answer' "$answer" $tick
done
exec {input}>&-
wait "$player" || fail 'the end of a conversation'

# Endless input, and output that goes nowhere.
[[ $("$UNDERHEEL" </dev/zero 2>&1) == *'64 KiB'* ]] || fail 'an endless line'
[[ $({ echo level && yes "$(printf '%999s' '#')"; } 2>/dev/null | "$UNDERHEEL" 2>&1) == *"'end' missing"* ]] ||
    fail 'an endless level'
yes state 2>/dev/null | "$UNDERHEEL" 2>errors | head -n 1 >/dev/null
same 'a closed pipe' "${PIPESTATUS[1]} $(cat errors)" '2 '
full='underheel: cannot write the output: No space left on device 2'
same 'a full disk' "$(yes state 2>/dev/null | "$UNDERHEEL" 2>&1 >/dev/full | tr '\n' ' '; echo "${PIPESTATUS[1]}")" "$full"
same 'a full disk, for map' "$("$UNDERHEEL" map 2>&1 >/dev/full) $?" "$full"

exit $((failures > 0))
