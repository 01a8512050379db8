#!/bin/sh
# The maps in tiled/, which Tiled 1.8.2 saved, and the files that a map names.
set -eu
# shellcheck source=tests/support/shell.sh
. "$TESTS/support/shell.sh"
cp -R "$TESTS/import/tiled" maps

# Usage: expect <LEVEL
expect() {
    "$UNDERHEEL" map --level - >expected
}

# Usage: prints FILE [OPTION...]
prints() {
    gives 0 "$UNDERHEEL" map --level "$@"
    cmp -s expected said || fail "$1 is misread"
}

# Usage: refuses CAUSE FILE [OPTION...]
refuses() {
    cause=$1
    shift
    gives 2 "$UNDERHEEL" map --level "$@"
    says "$cause"
}

printf '#######\n#@.$.>#\n#######\n' | expect
for map in maps/hall-* maps/infinite-*; do
    prints "$map"
done
prints maps/hall.csv --legend maps/legend.json
prints - <maps/hall-embedded.json
refuses 'came with no folder' - <maps/hall-csv.tmx
prints maps/hall.csv
mv maps/legend.json .
refuses 'cell A1: the number 0 needs a meaning' maps/hall.csv
mv legend.json maps
refuses 'leave out --seed' maps/hall-csv.tmx --seed 2
gives 0 "$UNDERHEEL" check maps/hall-zstd.tmx

# A legend's numbers are the same in every format, and a class comes first.
sed 's/"wall"/"coin"/' maps/legend.json >coins.json
prints maps/hall-csv.tmx --legend coins.json
sed 's/ type="[a-z]*"//' "$TESTS/import/tiled/sets/ground.tsx" >maps/sets/ground.tsx
prints maps/hall-csv.tmx --legend maps/legend.json
sed '/"type"/s/"rat"/""/' "$TESTS/import/tiled/sets/actors.tsj" >maps/sets/actors.tsj
sed 's/^0,0,0,0,12/0,0,0,0,5/' maps/layers.tmx >maps/two.tmx
refuses 'add "actors:0"' maps/two.tmx --legend maps/legend.json
sed 's/"0"/"actors:0": ["bat"], &/' maps/legend.json >both.json
gives 0 "$UNDERHEEL" map --level maps/two.tmx --legend both.json
says 'monster bat 4,1 key'

rm maps/sets/ground.tsx
refuses 'the file "sets/ground.tsx": cannot open it' maps/hall-csv.tmx
mkfifo maps/sets/ground.tsx
refuses 'not a regular file' maps/hall-csv.tmx

expect <<'END'
name: Rats & ladders
hint: Two lines
view: side
torch: 90
[map]
#%%%###
#@$$R>#
#######
[things]
sign 2,1 Mind the rat.
tile ladder 4,1
END
prints "$TESTS/import/tiled/layers.tmx"
prints "$TESTS/import/tiled/layers.tmj"
