# shellcheck shell=bash
# Timing commands, and printing Markdown tables of the rows that the pattern picks.
: "${pattern?}" "${scratch:?}"

readonly TRIES=3
heading=

is_wanted() {
    [[ $1 =~ $pattern ]]
}

calculate() {
    awk "BEGIN { printf \"%f\\n\", $1 }"
}

median() {
    sort -g | awk '{ all[NR] = $1 } END { print all[int((NR + 1) / 2)] }'
}

# Usage: start_table COLUMN... The heading waits for a first row.
start_table() {
    heading=$(printf '\n|' && printf ' %s |' "$@" && printf '\n|---|' && printf -- '--:|%.0s' "${@:2}")
}

# Usage: print_row CELL...
print_row() {
    [ -z "$heading" ] || echo "$heading"
    heading=
    printf '|' && printf ' %s |' "$@" && echo
}

# Usage: figure NUMBER [TARGET]. Three digits of it, in bold unless it meets a target such as "<= 2".
figure() {
    awk -v number="$1" -v sign="${2:+${2% *}}" -v target="${2:+${2#* }}" 'BEGIN {
        missed = sign == "<=" ? number > target : sign == ">=" && number < target
        text = number >= 100 ? sprintf("%.0f", sprintf("%.3g", number)) : sprintf("%.3g", number)
        for (at = length(text) - 3; number >= 100 && at > 0; at -= 3)
            text = substr(text, 1, at) "," substr(text, at + 1)
        print missed ? "**" text "**" : text
    }'
}

# Usage: row LABEL UNIT TARGET COMMAND... The command prints the number. The target may be empty.
row() {
    local label=$1 unit=$2 target=$3 number
    is_wanted "$label" || return 0
    number=$("${@:4}")
    print_row "$label" "$(figure "$number" "$target")${unit:+ $unit}" "${target:+$(figure "${target#* }")}"
}

# Usage: least_ms FORMAT COMMAND... The least, over a few tries, of the sum of those of bash's times.
# Its input is $scratch/input. A command that fails ends the benchmark, since it did not do the work.
least_ms() {
    local TIMEFORMAT=$1 try
    touch "$scratch/input"
    for ((try = 0; try < TRIES; try++)); do
        if ! { time "${@:2}" <"$scratch/input" >/dev/null 2>"$scratch/errors"; } 2>&1; then
            tail "$scratch/errors" >&2
            give_up "this failed: ${*:2}"
        fi
    done | awk 'NR == 1 || $1 + $2 < least { least = $1 + $2 } END { print least * 1000 }'
}

cpu_ms() {
    least_ms '%3U %3S' "$@"
}
