# shellcheck shell=bash
# A summary of tests/server/bench, which prints a line for each player.
: "${BUILD:?}" "${root:?}" "${scratch:?}"

# Usage: crowd_figure LINK COLUMN COMMAND... Passes that column to the command, in rising order.
crowd_figure() {
    [ -e "$scratch/crowd" ] || BUILD=$BUILD "$root/tests/server/bench" 400 20 >"$scratch/crowd"
    awk -v link="^($1)$" -v column="$2" '$2 ~ link { print $column }' "$scratch/crowd" |
        sort -g | "${@:3}"
}

server_table() {
    start_table '400 players, 20 of them over SSH' Measured Target
    row 'Server: the slowest game' 'ticks a second' '>= 24.8' crowd_figure 'pty|ssh' 4 sed -n 1p
    row 'Server: the median game' 'ticks a second' '>= 24.8' crowd_figure 'pty|ssh' 4 median
    row 'Server: frames sent, median' 'a second' '' crowd_figure 'pty|ssh' 10 median
    row 'Server: key to output, median' ms '' crowd_figure 'pty|ssh' 5 median
    row 'Server: key to output, median over SSH' ms '' crowd_figure ssh 5 median
    row 'Server: private memory of a game, median' KiB '' crowd_figure 'pty|ssh' 8 median
    row 'Server: memory of sshd for a connection, median' KiB '' crowd_figure ssh 9 median
}
