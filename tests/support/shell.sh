# shellcheck shell=sh
# Shared by the shell tests. It leaves them in an empty folder, which is removed as they end.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit 1

# Ends the test, with what the last command said.
fail() {
    echo "$1"
    [ ! -e "$scratch/said" ] || cat "$scratch/said"
    exit 1
} >&2

# Usage: gives STATUS COMMAND... Leaves all that was printed in `said`.
gives() {
    wanted=$1 status=0
    shift
    "$@" >"$scratch/said" 2>&1 || status=$?
    [ "$status" -eq "$wanted" ] || fail "$* gave status $status, not $wanted"
}

says() {
    grep -qF -- "$1" "$scratch/said" || fail "expected: $1"
}
