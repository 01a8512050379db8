#!/bin/sh
# `underheel test`, and the lines that read other files.
set -eu
# shellcheck source=tests/support/shell.sh
. "$TESTS/support/shell.sh"

never_says() {
    ! grep -qF -- "$1" said || fail "did not expect: $1"
}

# Usage: refuses SCRIPT MESSAGE. Nothing may have been played.
refuses() {
    printf '%b' "$1" >bad.play
    gives 1 "$UNDERHEEL" test bad.play
    says "$2"
    never_says wanderer
}

# Folders, order, TAP and places.
mkdir -p suite/deep suite/_parts empty
printf '#@ $ >#\n' >suite/_parts/hall
printf 'new --level hall\nexpect width == 7\n' >suite/_parts/start.play
printf 'include _parts/start.play\nright 2\nexpect coins == 1\nprint width\n' >suite/2.play
printf 'include ../_parts/start.play\nrepeat 3\nwait\nexpect tick != 2\nend\n' >suite/deep/a.play
printf 'wait\nwiat\n' >'suite/10 # SKIP <&>.play'
echo 'not a script' | tee suite/notes.txt >suite/_shared.play
gives 1 "$UNDERHEEL" test suite --junit report.xml
cat >wanted <<'END'
TAP version 13
1..3
ok 1 - suite/2.play
not ok 2 - suite/10 \# SKIP <&>.play
# suite/10 # SKIP <&>.play:2:1: unknown command 'wiat'; did you mean 'wait'?
not ok 3 - suite/deep/a.play
# suite/deep/a.play:4: in pass 2, expected tick != 2 at tick 2, found 2
# 1 passed, 2 failed
END
diff wanted said
for jobs in 1 8; do
    gives 1 "$UNDERHEEL" test --jobs $jobs suite/
    diff wanted said
done
gives 0 cat report.xml
says 'tests="3" failures="1" errors="1"'
says 'name="suite/10 # SKIP &lt;&amp;&gt;.play"'
says '<failure message="suite/deep/a.play:4: in pass 2'
gives 0 "$UNDERHEEL" test --verbose suite/2.play
says '# 7'

# Run options reach each script, and their paths count from here.
printf 'new --seed 2\nexpect width == 7\n' >suite/option.txt
gives 0 "$UNDERHEEL" test --level suite/_parts/hall suite/option.txt
# A file here does not hide a bundled level from a script elsewhere.
echo 'not a level' >door
echo 'new --level door' >suite/door.txt
gives 0 "$UNDERHEEL" test suite/door.txt

gives 2 "$UNDERHEEL" test
gives 2 "$UNDERHEEL" test empty
says 'holds no script'
gives 2 "$UNDERHEEL" test suite missing.play
says 'missing.play: cannot open it'
gives 2 "$UNDERHEEL" test --junit suite/2.play suite
[ -s suite/2.play ]
gives 2 "$UNDERHEEL" test --junit missing/report.xml suite
gives 2 "$UNDERHEEL" test --junit /dev/full suite

# What could never end is refused before any of it runs.
printf 'print hero.kind\ninclude suite/../bad.play\n' >back.play
refuses 'include back.play' "back.play:2:9: this 'include' loops"
refuses 'repeat 5\nprint hero.kind\n' "bad.play:1: this 'repeat' is never closed"
refuses 'repeat\nprint hero.kind\nend' 'bad.play:1:7: the number of repeats is missing'
refuses 'repeat 99999\nrepeat 99999\nprint hero.kind\nend\nend' "bad.play:1: this 'repeat' would"
refuses '\ninclude missing.play' 'bad.play:2:9: cannot include missing.play'
refuses 'include suite' 'it is not a file'
printf 'print hero.kind\nrepeat 2\n' >open.play
refuses 'include open.play\nend' "open.play:2: this 'repeat' is never closed"
printf 'level\n#@>#\n' >open.play
refuses 'include open.play\nend' 'open.play:1: this block is never closed'
printf 'wait\nlevel\n#@é>#\nend\n' >inner.play
refuses 'include inner.play' 'inner.play:3:3:'
echo 'print hero.kind' >twice0.play
for i in $(seq 30); do
    printf 'include twice%d.play\n' $((i - 1)) $((i - 1)) >"twice$i.play"
done
refuses 'include twice30.play' '10000 in all'

# Screens.
printf 'include _parts/start.play\nexpect screen matches screens/hall.txt\n' >suite/look.play
gives 1 "$UNDERHEEL" test suite/look.play
says 'there is no such file'
gives 0 "$UNDERHEEL" test --update suite/look.play
echo screen | "$UNDERHEEL" --level suite/_parts/hall 2>/dev/null | cmp - suite/screens/hall.txt
{ printf '\357\273\277' && sed 's/$/  \r/' suite/screens/hall.txt && echo; } >windows.txt
cp windows.txt suite/screens/hall.txt
gives 0 "$UNDERHEEL" test --update suite/look.play
cmp windows.txt suite/screens/hall.txt
sed -i 's/\$/!/' suite/screens/hall.txt
gives 1 "$UNDERHEEL" test suite/look.play
says 'suite/look.play:2: expected screen matches screens/hall.txt'
if ! grep -q '^# -.*@.*!' said || ! grep -q '^# +.*@.*\$' said; then fail 'no diff'; fi
gives 0 "$UNDERHEEL" test --update suite/look.play
refuses 'expect screen matches bad.play' "a script's name"

# A recording that goes astray fails once, and --update changes nothing but its hashes.
printf 'bot 200\n' | "$UNDERHEEL" --record run.play 2>/dev/null
sed 's/$/\r/' run.play >good.play
sed -E 's/== [0-9a-f]+/== ?/' good.play >run.play
gives 1 "$UNDERHEEL" test run.play
[ "$(grep -c 'expected hash' said)" = 1 ] || fail 'more than one failure'
gives 0 "$UNDERHEEL" test --update run.play
cmp good.play run.play
printf 'expect hash == 0\nexpect hash == 1\nnew\nexpect hash == 2\nexpect tick == 1\n' >two.play
gives 1 "$UNDERHEEL" <two.play
says '3 of 3 expectations failed; 1 later hash skipped'

# No one value is right for a line that is reached in different worlds.
printf 'repeat 2\nwait\nexpect hash == 0\nexpect screen matches moving.txt\nright\nend\n' >loop.play
gives 1 "$UNDERHEEL" test --update --level suite/_parts/hall loop.play
says 'not updated'
grep -q 'hash == 0$' loop.play
[ ! -e moving.txt ]

# On a pipe, a repeat plays as soon as it is closed.
mkfifo lines answers
"$UNDERHEEL" <lines >answers 2>/dev/null &
exec 3>lines 4<answers
printf 'repeat 2\nwait\nend\nwait until tick == 5\nprint tick\n' >&3
read -r answer <&4
exec 3>&-
wait $!
[ "$answer" = 5 ]

# Scripts go in the order of their numbers, and a link back to their folder is not followed.
mkdir -p round/inner
for name in 10 9 inner/1; do echo 'expect tick == 1' >round/$name.play; done
ln -s .. round/inner/back
gives 1 "$UNDERHEEL" test round/ --junit round.xml
[ "$(grep -o '<testcase[^>]*' round.xml | grep -o '[0-9]*\.play' | uniq | xargs)" = '9.play 10.play 1.play' ] ||
    fail "the scripts' order"
