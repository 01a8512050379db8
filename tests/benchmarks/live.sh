# shellcheck shell=bash
# The game and its peers on a pseudo-terminal.
: "${game:?}" "${helpers:?}" "${scratch:?}" "${seed:?}"

readonly PLAY_MS=6000 STARTS=31 FEW_STARTS=5 BYTES_SEEDS=48
readonly CORRIDOR_KEYS=l,j,l,k,l,j,h,j,h,k,h,k SHAFT_KEYS='l, ,l,j,l,l, ,l,h, ,h,j,h,h,j,h'
readonly TURN_KEYS=l,l,j,j,h,h,k,k,h,h,j,j,l,l,k,k ESCAPE=$'\033'
home=$scratch/home

empty_home() {
    rm -rf "$home" && mkdir "$home"
}

# Usage: meter COLUMNSxROWS STEP... -- COMMAND...
meter() {
    (cd "$home" && exec env -i HOME="$home" TERM=xterm-256color LANG=C.UTF-8 "$helpers/meter" "$@")
}

# Each peer takes the meter's steps, and prints the ms to its first floor and then their figures.
nethack() {
    empty_home
    (cd "$home" && ln -s /usr/lib/games/nethack/nhdat . && touch perm record logfile xlogfile &&
        mkdir save && { cat /etc/nethack/nethackrc.tty && echo OPTIONS=time,nolegacy; } >.nethackrc)
    meter 80x24 await=Dlvl "$@" -- /usr/games/nethack-console -d "$home" -u Meter-Val-Hum-Fem-Law
}

crawl() {
    empty_home
    # Its first start builds a database, which is not counted.
    [ -d "$scratch/crawl" ] || HOME=$home /usr/games/crawl -dir "$scratch/crawl" -builddb >/dev/null
    cp -a "$scratch/crawl/." "$home"
    meter 80x24 await=Health "$@" -- /usr/games/crawl -dir "$home" -name Meter -species Mi \
        -background Be -seed 1 -extra-opt-last 'weapon=hand axe' -extra-opt-last show_more=false
}

moon_buggy() {
    empty_home
    meter 80x24 await=Moon "$@" -- /usr/games/moon-buggy
}

# Usage: underheel SIZE SEED OPTIONS STEP...
underheel() {
    local options
    read -ra options <<<"$3"
    empty_home
    meter "$1" await=pause "${@:4}" -- "$game" --data-dir "$home" --seed "$2" "${options[@]}"
}

# Whether the last run's recording ends with the hero alive, and moves them in most of its seconds.
hero_lived_and_moved() {
    awk '{ print } /^(hold|wait)/ { print "print hero" } END { print "expect status == playing" }' \
        "$home/runs/1/recording.play" | "$game" 2>/dev/null | grep -o '"fx": *[0-9]*, *"fy": *[0-9]*' |
        sort -u | awk -v seconds=$((PLAY_MS / 1000)) 'END { exit NR < 2 * seconds }'
}

# Usage: play_if_alive SIZE SEED KEYS OPTIONS. The keys are blind: where they do not suit, it prints nothing.
play_if_alive() {
    local figures
    figures=$(underheel "$1" "$2" "$4" "keys=$3" play=500 play=$PLAY_MS | tail -n 1)
    if hero_lived_and_moved; then echo "$figures"; fi
}

# Usage: play_alive SIZE KEYS OPTIONS. It takes the first seed that the keys suit.
play_alive() {
    local try figures
    for ((try = seed; try < seed + 10; try++)); do
        figures=$(play_if_alive "$1" $try "$2" "$3")
        if [ -n "$figures" ]; then
            echo "$figures"
            return
        fi
    done
    give_up "the hero died or stood still on ten seeds, with $3"
}

# Usage: peer_row LABEL COMMAND STARTS STEP... Leaves its figures in the variables that it reads.
peer_row() {
    local figures try
    # Of three plays, the middle one by CPU time, since every row's target hangs on it.
    figures=$(for try in 1 2 3; do "$2" "${@:4}" play=$PLAY_MS | tail -n 1; done | sort -gk 2 | sed -n 2p)
    read -r bytes cpu latency _ memory <<<"$figures"
    start=$(for ((try = 0; try < $3; try++)); do "$2"; done | median)
    print_row "$1" "$(figure "$bytes")" "$(figure "$cpu")" "$(figure "$latency")" \
        "${start:+$(figure "$start")}" "$(figure "$memory")"
}

# Most targets come from a peer's figure in the same run. Without the peer there is none.
peer_rows() {
    local bytes cpu latency memory start
    if [ -x /usr/games/nethack-console ]; then
        # Escape clears any --More--, which would swallow the other keys.
        peer_row 'NetHack' nethack $STARTS type="$ESCAPE" skip=300 keys="$TURN_KEYS,$ESCAPE"
        start_target="<= $start" memory_target="<= $((2 * memory))"
    fi
    if [ -x /usr/games/crawl ]; then
        peer_row 'Crawl' crawl 3 type="$ESCAPE" skip=300 keys=$TURN_KEYS
    fi
    if [ -x /usr/games/moon-buggy ]; then
        peer_row 'moon-buggy' moon_buggy 0 type=' ' skip=300 keys=' ,a'
        bytes_target="<= $(calculate "$bytes / 2")" cpu_target="<= $(calculate "$cpu / 3")"
    fi
    local target cells=()
    for target in "$bytes_target" "$cpu_target" "$latency_target" "$start_target" "$memory_target"; do
        cells+=("${target:+$(figure "${target#* }")}")
    done
    print_row 'Target' "${cells[@]}"
}

# Usage: measure_row LABEL SIZE KEYS OPTIONS [BYTES_TARGET [CPU_TARGET LATENCY_TARGET]]
# The peers' targets are for generated floors at 80x24, so a fifth argument sets them aside. Theirs
# for starting is for the first floor.
measure_row() {
    is_wanted "$1" || return 0
    [ $# = 4 ] || local bytes_target=$5 cpu_target=${6:-} memory_target='' start_target=''
    local latency_target=${7:-$latency_target}
    [ "$4" = '--floor 1' ] || local start_target=''
    local home=$scratch/home-$2 starts=$FEW_STARTS figures bytes cpu latency memory start try
    [ -z "$start_target" ] || starts=$STARTS
    start=$(for ((try = seed; try < seed + starts; try++)); do underheel "$2" $try "$4"; done | median)
    figures=$(play_alive "$2" "$3" "$4")
    read -r bytes cpu latency _ memory <<<"$figures"
    print_row "$1" "$(figure "$bytes" "$bytes_target")" "$(figure "$cpu" "$cpu_target")" \
        "$(figure "$latency" "$latency_target")" "$(figure "$start" "$start_target")" \
        "$(figure "$memory" "$memory_target")"
}

# Usage: peers_before LABEL. They head the table, if it has any row.
peers_before() {
    if [ -n "$heading" ] && is_wanted "$1"; then peer_rows; fi
}

# Takes measure_row's arguments.
live_row() {
    peers_before "$1"
    measure_row "$@"
}

# Usage: floor_rows LABEL KEYS OPTIONS. It plays in letters and zoomed at once, to save time. The
# second begins once the first's starts have been timed.
floor_rows() {
    local zoomed="$1, zoomed at 200x56"
    peers_before "$1"
    peers_before "$zoomed"
    { sleep 1 && measure_row "$zoomed" 200x56 "$2" "$3" '<= 40000' '<= 3' '<= 2'; } >>"$scratch/zoomed" &
    measure_row "$1" 80x24 "$2" "$3"
    wait $!
}

# Usage: bytes_row LABEL KEYS OPTIONS. Bytes go by the seed and not by the load, so many play at once.
bytes_row() {
    is_wanted "$1" || return 0
    local each home figures count mean most
    figures=$(for ((each = seed; each < seed + BYTES_SEEDS; each++)); do
        home=$scratch/home-$each
        play_if_alive 80x24 $each "$2" "$3" &
        sleep 0.04
    done | awk '{ sum += $1; most = $1 > most ? $1 : most } END { print NR, sum / NR, most }')
    read -r count mean most <<<"$figures"
    print_row "$1" "$count" "$(figure "$mean" "$bytes_target")" "$(figure "$most" "$bytes_target")"
}

# Usage: zone_rows ROW PREFIX NAME FIRST_FLOOR [PATH]. A zone's first floor is top-down, and its second is not.
zone_rows() {
    "$1" "$2: $3, floor $4, top-down" $CORRIDOR_KEYS "--floor $4${5:+ --path $5}"
    "$1" "$2: $3, floor $(($4 + 1)), side view" "$SHAFT_KEYS" "--floor $(($4 + 1))${5:+ --path $5}"
}

# Usage: every_zone_rows ROW PREFIX. ROW takes a label, keys and options.
every_zone_rows() {
    zone_rows "$@" Cellars 1
    zone_rows "$@" Crypt 5 aaaa
    zone_rows "$@" Cistern 5 aaab
    zone_rows "$@" Grotto 9 aaaaaaaa
    zone_rows "$@" Clockworks 9 aaaaaaab
    zone_rows "$@" Foundry 13
}

live_table() {
    local bytes_target='' cpu_target='' latency_target='<= 1' start_target='' memory_target=''
    wide_level 210 0 >"$scratch/wide.txt"
    vast_level 512 1000 >"$scratch/vast.txt"
    start_table 'Live play' 'Bytes a second' 'CPU, %' 'Key to output, ms' 'Start, ms' 'Private KiB'
    every_zone_rows floor_rows Live
    cat "$scratch/zoomed"
    live_row 'Live: Foundry, floor 14, side view, zoomed at 300x100' 300x100 "$SHAFT_KEYS" '--floor 14' '' '' '<= 2'
    live_row 'Live: a wide level, scrolling' 80x24 'l, ,l,l' "--level $scratch/wide.txt" '<= 6000'
    live_row 'Live: 512x512, 1,000 monsters' 80x24 $CORRIDOR_KEYS "--level $scratch/vast.txt" ''
    start_table 'Bytes a second, over many seeds' Seeds Mean Most
    every_zone_rows bytes_row Bytes
}

# Usage: idle_count OPTIONS STEP... Bytes and wake-ups together, once the last save is done.
idle_count() {
    underheel 80x24 "$seed" "$1" "${@:2}" skip=2000 idle=3000 | awk 'END { print $1 + $2 }'
}

idle_count_at_title() {
    empty_home
    meter 80x24 await=Quit skip=200 idle=3000 -- "$game" | awk 'END { print $1 + $2 }'
}

waiting_table() {
    start_table 'Bytes and wake-ups in 3 s' Measured Target
    row 'Idle: paused' '' '<= 0' idle_count '--floor 1' type=l skip=300 type=p
    row 'Idle: paused in a party that plays on' '' '<= 0' paused_in_party
    row 'Idle: the title menu' '' '<= 0' idle_count_at_title
}
