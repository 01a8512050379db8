#!/bin/sh
# What the bootstrap does about missing packages. Its sudo here only writes down what it is asked.
set -eu
# shellcheck source=tests/support/shell.sh
. "$TESTS/support/shell.sh"
mkdir "$scratch/bin"

# Usage: fake NAME [BODY]
fake() {
    printf '#!/bin/sh\n%s\n' "${2:-}" >"$scratch/bin/$1"
    chmod +x "$scratch/bin/$1"
}

# Usage: installing STATUS USER...
installing() {
    wanted=$1 status=0
    shift
    : >"$scratch/log"
    # shellcheck disable=SC2016 # For the inner shell to expand.
    echo typed | PATH=$scratch/bin SBIN=$scratch/bin root=$TESTS/.. /bin/sh -euc \
        '. "$root/.bootstrap.sh"; install_missing "$@"; read -r line; echo "$line"' sh "$@" \
        >"$scratch/out" 2>"$scratch/said" || status=$?
    [ "$status" = "$wanted" ] || fail "exit status $status"
    [ "$status" != 0 ] || [ "$(cat "$scratch/out")" = typed ] || fail "stdin or stdout was touched"
}

has() {
    tr '\n' ' ' <"$scratch/$1" | grep -q -- "$2" || fail "no '$2' in $1"
}

for program in cc ninja pkg-config asciinema musl-gcc pgrep ssh; do fake "$program"; done
fake id 'echo 1000'

installing 2 play
has said 'equivalents of these Debian packages: meson $'

fake apt-get 'exit 1'
installing 2 play
has said 'As root, run: apt-get install meson'

fake sudo "read -r _; echo \"\$*\" >>'$scratch/log'; echo noise"
installing 0 play
has said 'installing meson'
has log 'update .* install meson $'

fake meson
installing 0 play
[ ! -s "$scratch/log" ] || fail "installed with nothing missing"

installing 0 serve
has log 'touch /etc/ssh/sshd_not_to_be_run .* install openssh-server .*update-rc.d ssh disable'

fake sshd
installing 0 serve tests
! grep -q ssh "$scratch/log" || fail "an sshd that was there was touched"

fake sudo 'exit 1'
installing 2 tests
has said 'could not install them. As root, run: apt-get install scdoc zsh'
