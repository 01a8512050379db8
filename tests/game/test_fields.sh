#!/bin/sh
# Every member of the world has a row. One without would be left out of hashes and saves unnoticed.
set -eu
# shellcheck source=tests/support/shell.sh
. "$TESTS/support/shell.sh"
table=$TESTS/../src/game/state/fields.c

# Prints "Type member" for each member of the structs that these headers define.
members() {
    sed 's://.*::' "$@" | awk '
        /^typedef struct \{/ { count = 0; inside = 1; next }
        inside && /^\}/ { for (i = 0; i < count; i++) print $2, names[i]; inside = 0 }
        inside && /;/ { sub(/ *(\[.*)?;.*/, ""); sub(/.*[ *]/, ""); names[count++] = $0 }' | tr -d ';'
}

# Prints the members that have no row, of the structs that have any.
missing() {
    tr -d ' \n' <"$table" >rows
    members "$@" | while read -r type member; do
        if grep -q "($type," rows && ! grep -q "($type,${member}[[,)]" rows; then
            [ "$type" = World ] && grep -Eq "LIST_OF\(\"[a-z]+\",([a-z.]+,)?${member}[,.]" rows ||
                echo "$type.$member"
        fi
    done
}

find "$TESTS/../include" "$TESTS/../src" -name '*.h' -exec cat {} + >headers
[ -z "$(missing headers)" ] || fail "no row in $table for: $(missing headers)"

sed 's/^    int max_hearts;/&\n    bool is_new;/; s/^    int timer_count;/&\n    int added[2];/' headers >grown
[ "$(missing grown | sort | xargs)" = 'Hero.is_new World.added' ] || fail 'new members went unnoticed'
