# shellcheck shell=bash
# Playtest scripts through standard input. Each writer prints a script of the TICKS that it is given
# last, with expectations that prove that every tick was played.
: "${game:?}" "${inputs:?}" "${scratch:?}" "${seed:?}"

repeat() {
    awk -v count="$1" -v lines="$2" 'BEGIN { while (count-- > 0) print lines }'
}

# Usage: on_level FILE TICKS_EACH LINES TICKS. Plays the lines over and over.
on_level() {
    echo level && cat "$1" && echo end
    repeat $(($4 / $2)) "$3"
    printf 'expect %s\n' "tick == $4" 'status == playing'
}

# Usage: with_every_relic FILE TICKS. The names are those of the game's own table.
with_every_relic() {
    echo level && cat "$1" && echo end
    sed -n 's/.*RELIC("\([^"]*\)".*/give \1/p' "$inputs/../../src/content/gear_table.c"
    printf '%s\n' 'expect hero.relics.count > 10' "wait $2" "expect tick == $2" \
        'expect status == playing'
}

# Usage: on_floors DEPTH TICKS. The first 2,000 ticks of that floor, over and over, on four seeds.
on_floors() {
    local each
    for ((each = seed; each < seed + 4; each++)); do
        printf 'new --seed %d --floor %d\nset hero.invulnerable 2000\nmark start\n' $each "$1"
        repeat $(($2 / 8000)) 'rewind start\nwait 2000\nexpect tick == 2000'
    done
}

# Usage: in_crowd MONSTERS TICKS
in_crowd() {
    crowded_level "$1" >"$scratch/level.txt"
    on_level "$scratch/level.txt" "$2" "wait $2\nexpect monster_count == $1" "$2"
}

# Usage: in_vast SIDE MONSTERS TICKS
in_vast() {
    vast_level "$1" "$2" >"$scratch/level.txt"
    on_level "$scratch/level.txt" "$3" "set hero.invulnerable $3\nwait $3" "$3"
}

# Usage: ticks_a_second TICKS WRITER...
ticks_a_second() {
    local ms
    "${@:2}" "$1" >"$scratch/input"
    ms=$(cpu_ms "$game")
    calculate "$1 * 1000 / $ms"
}

# Usage: script_row LABEL TARGET TICKS WRITER...
script_row() {
    row "Script: $1" '' "${2:+>= $2}" ticks_a_second "${@:3}"
}

scripts_table() {
    local top=$inputs/corridors.txt side=$inputs/ledges.txt
    local each_tick='hold left 1\nwait\nhold right 1\nwait 1'
    start_table 'Ticks a second' Measured Target
    script_row 'wait, 10 monsters, top-down' 5000000 2000000 on_level "$top" 100000 'wait 100000'
    script_row 'wait, 10 monsters, side view' 5000000 2000000 on_level "$side" 100000 'wait 100000'
    script_row 'wait, 10 monsters, every relic' 5000000 2000000 with_every_relic "$top"
    script_row 'running, top-down' 5000000 2000000 on_level "$top" 32 'left 4\nright 4'
    script_row 'running and jumping, side view' 5000000 2000000 \
        on_level "$side" 40 'hold left+jump 20\nhold right+jump 20'
    script_row 'wait, floor 5' '' 4000000 on_floors 5
    script_row 'wait, floor 6' '' 4000000 on_floors 6
    script_row 'wait, floor 13' '' 2000000 on_floors 13
    script_row 'wait, 100 monsters awake' 500000 200000 in_crowd 100
    script_row 'wait, 1,000 monsters awake' 50000 20000 in_crowd 1000
    script_row 'wait, 512x512, 10 monsters' 5000000 2000000 in_vast 512 10
    script_row 'wait, 512x512, 1,000 monsters' 50000 50000 in_vast 512 1000
    script_row 'a line a tick, 1,000,000 lines' 3000000 1000000 on_level "$top" 4 "$each_tick"
    script_row 'a line a tick, 10,000,000 lines' 3000000 10000000 on_level "$top" 4 "$each_tick"
    script_row 'state after every tick' 250000 50000 on_level "$top" 1 'wait\nstate'
    script_row 'observe after every tick, top-down' 250000 50000 on_level "$top" 1 'wait\nobserve'
    script_row 'observe after every tick, side view' 250000 50000 on_level "$side" 1 'wait\nobserve'
    script_row 'screen after every tick, top-down' 250000 30000 on_level "$top" 1 'wait\nscreen'
    script_row 'screen after every tick, side view' 250000 30000 on_level "$side" 1 'wait\nscreen'
}
