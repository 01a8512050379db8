#!/bin/sh
# Worlds that rules 1 left in mid-fight, on every floor and with the torch out, can be played on.
set -eu
# shellcheck source=tests/support/shell.sh
. "$TESTS/support/shell.sh"

gzip -dc "$TESTS/stored/worlds-1.jsonl.gz" >worlds
[ "$(wc -l <worlds)" -eq 20 ] || fail 'expected 20 worlds'
while IFS= read -r world; do
    printf 'snapshot\n%s\nend\n' "$world" >start.play
    place=$({ cat start.play && printf 'print floor\nprint stage\n'; } | "$UNDERHEEL" 2>said | xargs)
    case $place in
    '16 1') goal='status == won' ;;
    '16 0') goal='stage == 1' ;;
    *) goal="floor > ${place% 0}" ;;
    esac
    { cat start.play && echo "bot until $goal within 6000"; } >finish.play
    gives 0 "$UNDERHEEL" <finish.play
done <worlds
