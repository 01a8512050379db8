#!/bin/sh
# A folder of levels, wherever a level can be named.
set -eu
# shellcheck source=tests/support/shell.sh
. "$TESTS/support/shell.sh"

# Usage: corridor FILE NAME [ROW]
corridor() {
    printf 'name: %s\n[map]\n%s\n' "$2" "${3:-#@\$.>#}" >"$1"
}

# Usage: plays STATUS SCRIPT OPTION...
plays() {
    wanted_status=$1
    printf '%b\n' "$2" >script
    shift 2
    gives "$wanted_status" "$UNDERHEEL" "$@" <script
}

mkdir -p caves/old caves/__MACOSX
printf 'name: First\n[map]\n#@$^.>#\n[things]\nprize fang 4,0\n' >caves/1.txt
printf 'name: Second\nview: side\n[map]\n#@$ >#\n######\n' >caves/2.TXT
corridor caves/10.txt Third
for litter in .hidden.txt 1.txt~ '#1.txt#' 1.txt.bak 1.txt.1 .1.txt.swp '~1.csv' README README.txt \
    readme.md LICENSE notes.txt Makefile Thumbs.db tiles.tsx tiles.png old/1.txt __MACOSX/._1.txt; do
    echo 'Not a level, at all!' >"caves/$litter"
done
echo '{"tiles": {"X": ["solid"]}}' >caves/smb.json
echo '{"type": "tileset", "tilecount": 4}' >caves/tiles.json
mkfifo caves/pipe

# Hearts, gear, coins and score are carried through both views.
whole='hold right 200 until floor == 2
expect view == side
expect hero.hearts == 2
expect hero.relics.0 == fang
expect coins == 1
expect score >= 100
expect screen contains Level 2 of 3: Second
hold right 200 until floor == 3
expect status == playing
hold right 200 until status == won
expect coins == 3
expect hero.hearts == 2
expect score >= 300'
plays 0 "$whole" --level caves/ --record whole.play
says 'won on floor 3'
plays 0 'expect screen contains Level 3 of 3: Third\nright 4' --level caves --floor 3
says 'won on floor 3'
plays 0 'set coins 7\nset floor 2\nexpect view == side\nexpect coins == 7' --level caves
plays 2 'set floor 4' --level caves
says 'the pack has no level 4'
plays 2 '' --level caves --floor 4
says 'the pack has 3 levels'
plays 0 "new --level caves --party 2\nhold right,right 900 until status == won\nexpect floor == 3"

# A level's monsters move as they do when it is played alone.
mkdir rats
corridor rats/1.txt Empty
printf '#######\n#.....#\n#.#.#.#\n#..r..#\n#.#.#.#\n#.....#\n#######\n#@...>#\n' >rats/2.txt
watch='repeat 9\nwait 30\nprint monsters.0.x\nprint monsters.0.y\nend'
plays 0 "$watch" --level rats/2.txt
grep -v floor said >alone
plays 0 "hold right 99 until floor == 2\n$watch" --level rats
grep -v floor said | cmp -s - alone || fail 'a level plays differently in a pack'

plays 0 'mark a\nnew --level caves --floor 3\nrewind a\nbot\nexpect coins == 3' --level caves
plays 2 'mark a\nnew --level rats\nrewind a' --level caves
says 'that mark is in another pack'

# A snapshot and a recording stand alone, even when the script changes the world by hand.
printf 'hold right 200 until floor == 2\nsave\n' | "$UNDERHEEL" --level caves >saved 2>/dev/null
plays 0 'right 1\ngive bomb\nset coins 9\nbot' --level caves --floor 2 --record staged.play
mv caves moved
gives 0 "$UNDERHEEL" replay --verify whole.play
gives 0 "$UNDERHEEL" replay --verify staged.play
[ "$(grep -c '^level' staged.play)" -eq 1 ] || fail 'the pack is recorded more than once'
plays 0 "$(cat saved)\nbot\nexpect status == won\nexpect coins == 3"
plays 2 "$(sed -n '/^snapshot/,$p' saved)"
says 'the snapshot is from a pack of 3 levels'
mv moved caves

gives 0 "$UNDERHEEL" sweep --level caves --seeds 1..2 --json
[ "$(grep -c '"depth": 1.*"depth": 2.*"depth": 3' said)" -eq 2 ] || fail 'a sweep misses a level'

gives 0 "$UNDERHEEL" check caves/
[ "$(grep -o '^caves/[^:]*\|^3 of 3 levels ok' said | xargs)" = \
    'caves/1.txt caves/2.TXT caves/10.txt 3 of 3 levels ok' ] || fail 'not a line a level'
gives 0 "$UNDERHEEL" check --bot caves
[ "$(grep -c '^caves/.* bot ' said)" -eq 3 ] || fail 'the bot does not try each level'
gives 0 "$UNDERHEEL" check --json caves
[ "$(grep -c '"ok": true' said)" -eq 3 ] || fail 'not a JSON line a level'
"$UNDERHEEL" check --route caves >route 2>said
gives 0 "$UNDERHEEL" --level caves <route
says 'won on floor 3'
says '3 of 3 expectations met'

gives 0 "$UNDERHEEL" map --level caves --floor 3
says 'name: Third'
gives 0 "$UNDERHEEL" map --level caves
says 'name: First'
says 'level 1 of 3'
gives 2 "$UNDERHEEL" map --level caves --floor 4

# A goal opens the way on, and a solution's monsters are in the pack's route.
mkdir goals
printf 'goal: every coin\n[map]\n$@.>\n' >goals/1.txt
printf '[map]\n#@.>#r\n[solution]\nright 2\n' >goals/2.txt
plays 0 'right 3\nexpect floor == 1\nleft 3\nright 3\nexpect floor == 2' --level goals
"$UNDERHEEL" check --route goals >route 2>said
grep -qx 'new --floor 2' route || fail 'the solution is played without its monsters'
gives 0 "$UNDERHEEL" --level goals <route

# Formats mix, and the legend is for those that need it.
mkdir mixed
corridor mixed/1.txt Own
printf '@,$,,>\n' >mixed/2.csv
printf '7,-1,8\n' >mixed/3.csv
echo '{"tiles": {"7": ["start"], "8": ["exit"]}}' >mixed/legend.json
plays 0 'bot\nexpect status == won\nexpect floor == 3' --level mixed
mv mixed/legend.json mixed/numbers.json
plays 0 'bot\nexpect status == won\nexpect floor == 3' --level mixed --legend mixed/numbers.json
plays 2 '' --level mixed
says mixed/3.csv
plays 2 '' --level caves --legend missing.json
says missing.json

# A script's pack is beside it.
mkdir elsewhere
printf 'new --level ../caves\nwait 5\nright 12\nexpect coins == 99\n' >elsewhere/fails.play
gives 1 "$UNDERHEEL" test elsewhere/fails.play
"$UNDERHEEL" shrink elsewhere/fails.play >shrunk.play 2>said || fail 'shrink refuses a pack'
gives 1 "$UNDERHEEL" <shrunk.play

# Name order, which is also beyond the dungeon's depth.
mkdir order
set -- 'a' 'B' 'é 2' 'E 10' 'level' 'Level 1' 'level_2' 'level-003' 'LEVEL 10' 'level 10b' \
    'level 99999999999999999999' 'level 100000000000000000000' z1 z2 z3 z4 z5 z6 z7 z8 z9 z10
number=0
for name; do
    number=$((number + 1))
    corridor "order/$name.txt" "N$number"
    printf 'expect screen contains Level %d of %d: N%d\nhold right 99 until floor_tick == 0\n' \
        "$number" $# "$number"
done | sed 's/^hold/wait\nhold/; $d' >order.play
gives 0 "$UNDERHEEL" --level order <order.play
plays 0 'bot\nexpect floor == 22' --level order --floor 20 --record late.play
gives 0 "$UNDERHEEL" replay --verify late.play

# Usage: refuses FOLDER MESSAGE
refuses() {
    plays 2 'print tick' --level "$1"
    says "$2"
    gives 2 "$UNDERHEEL" check "$1"
    says "$2"
}
mkdir empty broken fifo many large wide
touch empty/README
refuses empty 'empty: the folder has no levels'
corridor broken/1.txt Fine
corridor broken/2.txt Bad '#@.{>#'
refuses broken/ 'broken/2.txt:3:4:'
printf '@>\n[next level]\n[map]\n@.>\n' >joined.txt
refuses joined.txt 'joined.txt:2: [next level] joins levels only for a server'
mkfifo fifo/1.txt
refuses fifo 'fifo/1.txt: it is a FIFO'
seq -f 'many/%g.txt' 201 | xargs touch
refuses many 'more than the limit of 200 levels'
dd if=/dev/null of=large/1.txt bs=1048576 seek=33 2>/dev/null
refuses large 'large/1.txt: this file takes the pack over the limit of 32 MiB'
{ printf '@%1022s>\n' ''; yes . | head -255; } | tee wide/1.txt wide/2.txt wide/3.txt wide/4.txt \
    >wide/5.txt
refuses wide 'wide/5.txt: a pack holds at most 1048576 tiles'

# A folder does not hide the bundled level of its name.
mkdir pinball
plays 0 'expect screen contains Pinball' --level pinball
