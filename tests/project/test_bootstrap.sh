#!/bin/sh
# What the bootstrap does about missing packages. Its sudo here only writes down what it is asked.
set -eu
place=$(mktemp -d)
trap 'rm -rf "$place"' EXIT
mkdir "$place/bin"

# Usage: fake NAME [BODY]
fake() {
    printf '#!/bin/sh\n%s\n' "${2:-}" >"$place/bin/$1"
    chmod +x "$place/bin/$1"
}

# Usage: installing STATUS USER...
installing() {
    wanted=$1 status=0
    shift
    : >"$place/log"
    # shellcheck disable=SC2016 # For the inner shell to expand.
    echo typed | PATH=$place/bin SBIN=$place/bin root=$TESTS/.. /bin/sh -euc \
        '. "$root/.bootstrap.sh"; install_missing "$@"; read -r line; echo "$line"' sh "$@" \
        >"$place/out" 2>"$place/said" || status=$?
    [ "$status" = "$wanted" ] || fail "exit status $status"
    [ "$status" != 0 ] || [ "$(cat "$place/out")" = typed ] || fail "stdin or stdout was touched"
}

fail() {
    echo "$1"
    cat "$place/said" "$place/log"
    exit 1
}

has() {
    tr '\n' ' ' <"$place/$1" | grep -q -- "$2" || fail "no '$2' in $1"
}

for program in cc ninja pkg-config asciinema pgrep ssh; do fake "$program"; done
fake id 'echo 1000'

installing 2 play
has said 'equivalents of these Debian packages: meson $'

fake apt-get 'exit 1'
installing 2 play
has said 'As root, run: apt-get install meson'

fake sudo "read -r _; echo \"\$*\" >>'$place/log'; echo noise"
installing 0 play
has said 'installing meson'
has log 'update .* install meson $'

fake meson
installing 0 play
[ ! -s "$place/log" ] || fail "installed with nothing missing"

installing 0 serve
has log 'touch /etc/ssh/sshd_not_to_be_run .* install openssh-server .*update-rc.d ssh disable'

fake sshd
installing 0 serve tests
! grep -q ssh "$place/log" || fail "an sshd that was there was touched"

fake sudo 'exit 1'
installing 2 tests
has said 'could not install them. As root, run: apt-get install scdoc zsh'
