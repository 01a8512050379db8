#!/bin/sh
# A level's [solution], and `check --bot`.
set -eu
# shellcheck source=tests/support/shell.sh
. "$TESTS/support/shell.sh"

# Usage: solves STATUS SCRIPT [OPTION...]. The script starts on line 8.
solves() {
    printf '[map]\n#########\n#@..%%..>#\n#########\n[things]\nprize bomb 2,1\n[solution]\n%b\n' "$2" >wall.txt
    wanted=$1
    shift 2
    gives "$wanted" "$UNDERHEEL" check "$@" wall.txt
}
win='right 2\nact\nuse\nrepeat 2\n  left\nend\nwait until tile.4.1 == floor\nright 6'

solves 1 ''
says UNDECIDED
solves 0 "$win\nexpect status == won"
says 'ok, finishable in 73 ticks, by its solution'
solves 0 "$win" --json
says '"solution": "wins"'
"$UNDERHEEL" check --route wall.txt >route 2>said
gives 0 "$UNDERHEEL" --level wall.txt <route
"$UNDERHEEL" map --level wall.txt >copy.txt
gives 0 "$UNDERHEEL" check copy.txt
solves 0 'keys l<wait 7>ef<wait>h<wait 90>l<wait 30>'

# One that does not win leaves the verdict to the search.
solves 1 '# Too soon.\nright 6'
says 'wall.txt:9: warning: the solution proves nothing: it ends on tick 24 without a win, with the hero at 3,1'
solves 1 "expect hero.x == 2\n$win" --json
says '"solution": "fails", "solution_line": 8, "solution_reason": "expected hero.x == 2'
solves 1 'wait 1000000000'
says 'limit of 30000 ticks'
printf '@.>\n[solution]\nleft\n' >plain.txt
gives 0 "$UNDERHEEL" check plain.txt
says 'plain.txt:3: warning'

for line in 'give bomb' 'set hero 7 1' 'spawn rat 5 1' new 'new --seed 2' bot 'hold bot 5' level \
    snapshot save 'mark here' 'include plain.txt' 'expect screen matches plain.txt' 'print tick' \
    'repeat 2' 'keys l<wait 9>r' 'walk'; do
    solves 2 "wait\n$line\n$win"
    says 'wall.txt:9:'
done
solves 2 "$win\ngive bomb"
says 'wall.txt:16:1: a solution may only'
solves 2 'repeat 1000000000\nwait 0\nend'
says 'at most 120000 lines'

printf '@.>' >plain.txt
printf '@#>' >shut.txt
gives 1 "$UNDERHEEL" check --bot --seeds 1..2 --jobs 1 plain.txt shut.txt
says 'plain.txt: the bot wins 2 of 2 (100%)'
says 'shut.txt: the bot wins 0 of 2 (0%); it dies in 0 and stalls in 2'
gives 0 "$UNDERHEEL" check --bot --json --jobs 3 plain.txt
says '"bot": {"runs": 12, "wins": 12,'
gives 2 "$UNDERHEEL" check --bot --seeds 1..2

# The bot knows each piece, in both views.
for view in top side; do
    for piece in '$ @ >$|goal: every coin|' '@  r  |goal: every monster|' '( @ > ||' \
        '  @  >||plate 1,3 opens 5,3\nplate 2,3 opens 5,2 5,1 5,0'; do
        things=${piece##*|}
        header=${piece#*|}
        printf 'view: %s\n%s\n[map]\n#      #\n#      #\n#      #\n#%s#\n########\n[things]\n%b\n' \
            "$view" "${header%|*}" "${piece%%|*}" "$things" >piece.txt
        gives 0 "$UNDERHEEL" check --bot --seeds 1..2 piece.txt
        says 'the bot wins 2 of 2'
    done
done
