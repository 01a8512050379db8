# shellcheck shell=bash
# The test runner, and shrinking.
: "${game:?}" "${root:?}" "${scratch:?}" "${seed:?}"

readonly TEN_MINUTES_TICKS=15000 SUITE_COPIES=10

# Prints a folder with several copies of the project's own playtests.
suite() {
    local copy
    mkdir -p "$scratch/suite"
    for ((copy = 0; copy < SUITE_COPIES; copy++)); do
        cp -rT "$root/tests/playtests" "$scratch/suite/$copy"
    done
    echo "$scratch/suite"
}

ms_a_playtest() {
    local folder ms
    folder=$(suite)
    ms=$(cpu_ms "$game" test --jobs 1 "$folder")
    calculate "$ms / $("$game" test "$folder" | grep -c '^ok')"
}

test_speed_up() {
    local folder alone together
    folder=$(suite)
    alone=$(least_ms %3R "$game" test --jobs 1 "$folder")
    together=$(least_ms %3R "$game" test "$folder")
    calculate "$alone / $together"
}

# Writes $scratch/long.play, from the first seed on which the bot plays for ten minutes.
record_ten_minutes() {
    local each=$seed
    until printf 'bot %d\nexpect tick == %d\n' $TEN_MINUTES_TICKS $TEN_MINUTES_TICKS |
        "$game" --seed "$each" --record "$scratch/long.play" 2>/dev/null; do
        each=$((each + 1))
        ((each < seed + 100)) || give_up 'the bot never played for ten minutes'
    done
}

# Usage: shrink_seconds CONDITION. By the clock, once.
shrink_seconds() {
    local TIMEFORMAT=%3R
    record_ten_minutes
    echo "expect $1" >>"$scratch/long.play"
    { time "$game" shrink "$scratch/long.play" >/dev/null 2>&1; } 2>&1
}

testing_table() {
    start_table 'Tests and shrinking' Measured Target
    row 'test: one of our playtests' ms '' ms_a_playtest
    row "test --jobs $(nproc): speed-up" times ">= $(calculate "0.8 * $(nproc)")" test_speed_up
    row 'shrink: ten minutes, to the same score' s '<= 60' shrink_seconds 'score == 0'
    row 'shrink: ten minutes, to the same hash' s '<= 60' shrink_seconds 'hash == 0'
}
