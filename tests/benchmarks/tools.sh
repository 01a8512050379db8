# shellcheck shell=bash
# Making and proving floors, the bot, and everything that reads stored runs.
: "${game:?}" "${helpers:?}" "${scratch:?}" "${seed:?}"

readonly SWEEP_RUNS=8 CHECKED_SEEDS=10 ENTER=$'\r' DOWN=$'\033[B' LEFT=$'\033[D' END=$'\033[F'

# Usage: generation_ms mean|p99 SEEDS DEPTH...
generation_ms() {
    local figures=$scratch/floors-${*:2}
    [ -e "$figures" ] || "$helpers/time_floors" "$seed" "${@:2}" >"$figures"
    awk -v which="$1" '{ print which == "mean" ? $1 : $2 }' "$figures"
}

screen_once_ms() {
    echo screen >"$scratch/input"
    cpu_ms "$game" --seed "$seed"
}

# Usage: check_ms WRITER...
check_ms() {
    "$@" >"$scratch/level.txt"
    cpu_ms "$game" check "$scratch/level.txt"
}

# Exit status 1 is the verdict that a level cannot be finished.
fails_check() {
    "$game" check "$1" && return 1
    [ $? = 1 ]
}

unfinishable_ms() {
    wide_level 210 3 | sed -E '3,$s/^(.{180}).{14}/\1............../' >"$scratch/level.txt"
    cpu_ms fails_check "$scratch/level.txt"
}

gives_a_verdict() {
    "$game" check "$1" || [ $? = 1 ]
}

crumbling_ms() {
    crumbling_level >"$scratch/level.txt"
    cpu_ms gives_a_verdict "$scratch/level.txt"
}

# Exit status 1 is a run that stalled, whose ticks were played all the same.
sweep_to_file() {
    "$game" sweep --json --jobs 1 --seeds "$seed..$((seed + SWEEP_RUNS - 1))" "$@" \
        >"$scratch/runs" || [ $? = 1 ]
}

# Usage: sweep_us_a_tick [OPTION...]
sweep_us_a_tick() {
    local ms ticks
    ms=$(cpu_ms sweep_to_file "$@")
    ticks=$(grep -oP '^.*?"ticks": \K\d+' "$scratch/runs" | paste -sd+)
    calculate "$ms * 1000 / ($ticks)"
}

# Usage: ms_a_seed COUNT COMMAND
ms_a_seed() {
    local ms
    ms=$(cpu_ms "$game" "$2" --jobs 1 --seeds "$seed..$((seed + $1 - 1))")
    calculate "$ms / $1"
}

# Usage: speed_up COUNT COMMAND. By the clock, from one thread to one a core.
speed_up() {
    local seeds=$seed..$((seed + $1 - 1)) alone together
    alone=$(least_ms %3R "$game" "$2" --seeds "$seeds" --jobs 1)
    together=$(least_ms %3R "$game" "$2" --seeds "$seeds")
    calculate "$alone / $together"
}

floors_table() {
    start_table 'Floors and the bot' Measured Target
    row 'Generate: top-down, mean' ms '<= 0.6' generation_ms mean 100 1 3 5 7 9 11 13 15
    row 'Generate: top-down, 99th percentile' ms '<= 40' generation_ms p99 100 1 3 5 7 9 11 13 15
    row 'Generate: Grotto mazes alone, mean' ms '' generation_ms mean 200 9 11
    row 'Generate: side view, mean' ms '<= 3.7' generation_ms mean 100 2 6 10 14
    row 'Generate: side view, 99th percentile' ms '<= 40' generation_ms p99 100 2 6 10 14
    row 'Generate: a whole dungeon, mean for a floor' ms '<= 1.2' generation_ms mean 100 {1..16}
    row 'map: floor 14' ms '' cpu_ms "$game" map --seed "$seed" --floor 14
    row 'echo screen, from start to exit' ms '' screen_once_ms
    row 'check: a bundled level' ms '<= 90' cpu_ms "$game" check pinball
    row 'check: a platform level, 210x14' ms '<= 90' check_ms wide_level 210 3
    row 'check: a platform level, 1024x14' ms '<= 440' check_ms wide_level 1024 3
    row 'check: 210x14, with a gap too wide near its end' ms '<= 220' unfinishable_ms
    row 'check: one screen of crumbling ledges' ms '<= 300' crumbling_ms
    row 'check: top-down, 512x512' ms '' check_ms vast_level 512 1000
    row 'check --seeds: a whole dungeon' ms '' ms_a_seed $CHECKED_SEEDS check
    row 'sweep: a whole run' ms '' ms_a_seed $SWEEP_RUNS sweep
    row 'sweep: a tick of the plain bot' us '<= 10' sweep_us_a_tick
    local skill
    for skill in novice regular expert masher; do
        row "sweep: a tick of the $skill" us '<= 10' sweep_us_a_tick --skill $skill
    done
    row "sweep --jobs $(nproc): speed-up" times ">= $(calculate "0.8 * $(nproc)")" \
        speed_up $((2 * SWEEP_RUNS * $(nproc))) sweep
}

# Usage: store small|large. Prints the data folder, which it fills the first time.
store() {
    local -A counts=([small]='2 1' [large]='10000 100000')
    # shellcheck disable=SC2086 # Two numbers.
    [ -d "$scratch/$1" ] || "$helpers/fill_store" "$scratch/$1" "$seed" ${counts[$1]}
    echo "$scratch/$1"
}

# Usage: command_ms STORE COMMAND
command_ms() {
    local folder
    folder=$(store "$1")
    cpu_ms "$game" "$2" --data-dir "$folder"
}

# Usage: screen_figures STORE ARGUMENTS STEP... The figures of the last step.
screen_figures() {
    local folder arguments
    folder=$(store "$1")
    read -ra arguments <<<"$2"
    empty_home
    meter 80x24 "${@:3}" -- "$game" "${arguments[@]}" --data-dir "$folder" | tail -n 1
}

screen_ms() {
    local try
    for ((try = 0; try < 5; try++)); do screen_figures "$@"; done | median
}

# Usage: menu_ms STORE ROW TEXT. From Enter on that row of the title, counted from 0, to the text.
menu_ms() {
    local moves=() row
    for ((row = 0; row < $2; row++)); do moves+=("type=$DOWN" skip=10 type=x skip=10); done
    screen_ms "$1" '' await=Quit "${moves[@]}" type="$ENTER" await="$3"
}

# Seeking back is the slow way, since each seek plays on from the keyframe before it.
longest_seek_ms() {
    screen_figures small 'replay 1' await=leave type="$END" skip=100 keys="$LEFT" play=3000 |
        cut -d' ' -f4
}

verified_ticks_a_second() {
    local folder run whole generating
    folder=$(store small)
    run=$("$game" runs --json --data-dir "$folder" | tail -n 1)
    whole=$(cpu_ms "$game" replay 1 --verify --data-dir "$folder")
    [[ $run =~ \"floor\":\ ?([0-9]+).*\"tick\":\ ?([0-9]+) ]]
    seq -f "new --seed $seed --floor %g" "${BASH_REMATCH[1]}" >"$scratch/input"
    generating=$(cpu_ms "$game")
    calculate "${BASH_REMATCH[2]} * 1000 / ($whole - $generating)"
}

stored_table() {
    start_table 'Stored runs' Measured Target
    row 'replay --verify: generation aside' 'ticks a second' '>= 1000000' verified_ticks_a_second
    row 'replay: open a whole run' ms '' screen_ms small 'replay 1' await=leave
    row 'replay: the longest of 30 seeks' ms '<= 50' longest_seek_ms
    local size
    local -A sizes=([small]='2 runs' [large]='10,000 runs, 100,000 scores')
    for size in small large; do
        row "resume: ${sizes[$size]}" ms '' screen_ms $size resume await=Paused
        row "Title menu: ${sizes[$size]}" ms '<= 5' screen_ms $size '' await=Quit
        row "Scores menu: ${sizes[$size]}" ms '' menu_ms $size 7 bot
        row "Replays menu: ${sizes[$size]}" ms '' menu_ms $size 8 continue
        row "Record menu: ${sizes[$size]}" ms '' menu_ms $size 9 Streak
        row "runs: ${sizes[$size]}" ms '' command_ms $size runs
        row "scores: ${sizes[$size]}" ms '' command_ms $size scores
    done
}
