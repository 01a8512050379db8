# shellcheck shell=bash
# Shared by the tests of the docs. It leaves them in an empty folder, which is also their home,
# with `underheel` on the path.
set -u
root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
# shellcheck disable=SC2034 # For the tests.
pages=("$root/README.md" "$root"/docs/*.md)
failures=0
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/bin" "$scratch/home"
ln -s "$(readlink -f "$UNDERHEEL")" "$scratch/bin/underheel"
export PATH=$scratch/bin:$PATH HOME=$scratch/home
unset XDG_CONFIG_HOME XDG_DATA_HOME
cd "$HOME" || exit 1

fail() {
    echo "FAILED: $*"
    failures=$((failures + 1))
}

finish() {
    exit $((failures > 0))
}

# Usage: same WHAT WANTED FOUND, each a list of words in any order.
same() {
    local difference
    difference=$(diff <(tr -s ' \n' '\n' <<<"$2" | sort -u) <(tr -s ' \n' '\n' <<<"$3" | sort -u)) ||
        fail "$1 (< is missing, > is extra):"$'\n'"$difference"
}

commands() {
    underheel --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'
}

# Usage: options_of [COMMAND]
options_of() {
    underheel ${1:+"$1"} --help | grep -oE '^ *--[a-z-]+' | tr -d ' '
}
