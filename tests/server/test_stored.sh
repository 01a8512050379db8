#!/usr/bin/env bash
# A level that release 2.0 published is still listed, under its author's name.
set -eu
data=$(mktemp -d)
trap 'rm -rf "$data"' EXIT
cp -R "$TESTS/stored/format-2/server/." "$data"
"$UNDERHEEL" admin levels ann --data-dir "$data" | grep -E '^The hall +Ann +1 +ann/the-hall$'
