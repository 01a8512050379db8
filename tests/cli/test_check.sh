#!/bin/sh
# `underheel check`, and the level options, as an author meets them.
set -eu
root=$TESTS/..
legend=$TESTS/fuzz/seeds/legend/platformer.json
# shellcheck source=tests/support/shell.sh
. "$TESTS/support/shell.sh"

# Usage: checks STATUS ARGUMENT... Leaves all that was printed in `said`.
checks() {
    wanted=$1
    shift
    gives "$wanted" "$UNDERHEEL" check "$@"
}

# Usage: route_wins LEVEL [LEVEL OPTION...]
route_wins() {
    "$UNDERHEEL" check --route "$@" >route 2>said || fail "$1 has no route"
    if grep -q warning said; then fail "$1 can trap the hero"; fi
    echo 'print status' >>route
    "$UNDERHEEL" --no-monsters --level "$@" <route >said 2>&1 || fail "the route fails $1"
    grep -qx won said || fail "the route does not win $1"
}

# Every bundled level is flawless. A proof leaves out the monster that a puzzle needs.
for level in "$root"/levels/tutorial/*.txt "$root"/levels/challenges/*.txt; do
    if grep -q '^hint: Puzzle' "$level"; then
        "$UNDERHEEL" check "$level" >said || says UNDECIDED
    else
        route_wins "$(basename "$level" .txt)"
    fi
done

# Bundled names, and a file of the same name.
checks 0 From_Behind 09-pinball
says '2 of 2 levels ok'
checks 2 pinbal
says "did you mean 'pinball'?"
checks 2 nothing-like-it
says 'choose from from-behind, key,'
echo '@#>' >pinball
checks 1 pinball

# Failures and warnings.
printf '#######\n#@.#R#>\n#.####.\n#......\n' >'clé perdue.txt'
checks 1 'clé perdue.txt'
says 'clé perdue.txt: FAILED: the key at 4,1 is out of reach'
says '1  #@:#K#>'
printf 'view: side\n[map]\n@%200s>\n%s\n' '' "$(printf '%120s' '' | tr ' ' '#')" >gap.txt
checks 1 gap.txt
says ' 120 '
says '(part of 202 by 2)'
echo '@..' >endless.txt
checks 1 endless.txt
says 'there is no exit'
checks 0 endless.txt --exit 2,0
{
    printf 'view: side\n[map]\n@   >\n'
    printf '## ##\n%.0s' 1 2 3 4 5 6 7 8
    echo '#####'
} >well.txt
checks 0 well.txt
says 'warning: the hero can be trapped at 2,8'
says '8  ##x##'
"$UNDERHEEL" check --route gap.txt >route 2>said && fail 'a broken level has a route'
[ ! -s route ] || fail 'the picture went into the script'

# One bad file does not hide the others.
checks 2 --json well.txt missing.txt gap.txt
says '{"file": "well.txt", "ok": true, "verdict": "finishable"'
says '{"file": "missing.txt", "ok": false, "verdict": "unreadable"'
says '{"file": "gap.txt", "ok": false, "verdict": "exit out of reach"'

# Another game's grid.
printf '%s\r\n' -------------- -------------- '-----T-*------' ----------e--- WWWWW--WWWcWWW >grid.txt
route_wins grid.txt --legend "$legend" --view side --exit right
route_wins grid.txt --legend "$legend" --view side --start 12,3 --exit 0,3
checks 2 grid.txt --legend "$legend" --start 0,4
says '--start 0,4 is in a wall'
checks 2 grid.txt --legend "$legend" --exit 99,0
says 'outside the level'
checks 2 grid.txt
says 'needs --legend'
echo 'WWZ' >>grid.txt
checks 2 grid.txt --legend "$legend"
says "grid.txt:6:3: unknown glyph 'Z'; the legend lacks it"

# What a file does not say plainly is never guessed.
echo '{"tiles": {"S": ["start"], "P": ["pit"], "X": ["exit"], "w": ["water"]}}' >tags.json
echo SPPX >pits.txt
checks 1 pits.txt --legend tags.json
says FAILED
echo SwX >water.txt
checks 2 water.txt --legend tags.json
says "water.txt:1:2: unknown glyph 'w'; its tag \"water\" means nothing"
for row in '# goats' '#goats' '## Two bats, a cat.' '#  #  # go'; do
    printf '@>\n%s\n' "$row" >comment.txt
    checks 2 comment.txt
    says 'reads like a comment'
done
printf '@>..........\n..\n[back]\n\n; stars\n' >comment.txt
checks 2 comment.txt
says 'comment.txt:5:1: this reads like a comment'
for row in '# goats..' '# goats #' '# r a' '# aaa' '#ra' '#   ra' '# rzb'; do
    printf '@>\n%s\n' "$row" >monsters.txt
    checks 0 monsters.txt
done

# Endless input is refused, rather than read.
checks 2 /dev/zero
says 'larger than the limit'
checks 2 grid.txt --legend /dev/zero
says 'larger than the limit'

# Seeds: every floor on every path, and the last one's second stage.
checks 0 --seeds 1..2 --json --jobs 2
for path in aaaaa aaaab aaaba aaabb; do
    says "\"floor\": 6, \"stage\": 0, \"path\": \"$path\""
done
says '"seed": "2", "floor": 16, "stage": 1'

"$UNDERHEEL" map --seed 2 --floor 3 --path ab | checks 0 -

checks 2
checks 2 --seeds 1..2 well.txt
checks 2 --route well.txt gap.txt
