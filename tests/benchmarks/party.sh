# shellcheck shell=bash
# A party on four pseudo-terminals, in an empty hall where only the measured hero moves.
: "${game:?}" "${home:?}" "${scratch:?}"

# Usage: member STEP...
member() {
    meter 80x24 await=pause "$@" -- "$game" --data-dir "$home" --level "$scratch/hall.txt" \
        --party 4 --join bench
}

# Usage: in_party STEP... Prints the last step's figures. The others' keys bring ticks forward as
# any do, and one of them is cut off early.
in_party() {
    empty_home
    printf '%s\n' '#####################' '#         @        >#' '#####################' \
        >"$scratch/hall.txt"
    member keys=. play=2000 >/dev/null &
    member keys=. play=7000 >/dev/null &
    member keys=. play=7000 >/dev/null &
    member "$@" | tail -n 1
    wait
}

paused_in_party() {
    in_party type=l skip=300 type=p skip=2500 idle=3000 | awk '{ print $1 + $2 }'
}

party_table() {
    local label='Party of four' bytes cpu median longest memory
    is_wanted "$label" || return 0
    start_table 'In a party' 'Bytes a second' 'CPU, %' 'Key to output, ms' 'Longest, ms' 'Private KiB'
    read -r bytes cpu median longest memory < <(in_party keys=l,h play=500 play=6000)
    print_row "$label" "$(figure "$bytes")" "$(figure "$cpu")" "$(figure "$median" '<= 40')" \
        "$(figure "$longest" '<= 40')" "$(figure "$memory")"
}
