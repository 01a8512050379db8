# shellcheck shell=sh
# Set-up shared by ./play, tests/run, .ci/run and .debian/build, which set `root` and source this.
# Nothing here reads standard input or writes to standard output: those are the game's.
: "${root:?}"

# A line each: who needs it, the Debian package, and the program or library that shows it is there.
needs='
play gcc program cc
play meson program meson
play ninja-build program ninja
play pkg-config program pkg-config
play libexpat1-dev library expat
play libinih-dev library inih
play libjansson-dev library jansson
play libncurses-dev library ncursesw
play libsqlite3-dev library sqlite3
play libutf8proc-dev library libutf8proc
play libzstd-dev library libzstd
play nettle-dev library nettle
play zlib1g-dev library zlib
serve libnss-wrapper library nss_wrapper
serve openssh-client program ssh
serve openssh-server program sshd
tests procps program pgrep
tests libcmocka-dev library cmocka
tests libvterm-dev library vterm
tests asciinema program asciinema
tests musl-tools program musl-gcc
tests scdoc program scdoc
tests zsh program zsh
deb dpkg-dev program dpkg-buildpackage
deb debhelper program dh
deb scdoc program scdoc
ci clang program clang
ci clang-format program clang-format
ci clang-tidy program clang-tidy
ci shellcheck program shellcheck
'

say() {
    printf 'underheel: %s\n' "$*" >&2
}

give_up() {
    say "$@"
    exit 2
}

has_program() {
    (PATH=$PATH:${SBIN:-/usr/local/sbin:/usr/sbin:/sbin} && command -v "$1" >/dev/null)
}

has_library() {
    pkg-config --exists "$1" 2>/dev/null
}

# Usage: missing_packages USER...
missing_packages() {
    echo "$needs" | while read -r user package kind name; do
        case " $* " in
        *" $user "*) "has_$kind" "$name" || printf ' %s' "$package" ;;
        esac
    done
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

apt_install() {
    # One unreachable source fails the update, though the others may have all that is needed.
    as_root apt-get -qq -o DPkg::Lock::Timeout=120 update || true
    as_root env DEBIAN_FRONTEND=noninteractive NEEDRESTART_SUSPEND=1 \
        apt-get -qq -y -o DPkg::Lock::Timeout=120 --no-install-recommends --no-upgrade install "$@"
}

# The package would start a system sshd, now and at every boot. Only its program is wanted.
# Debian's services do not start while the marker exists, so it stays if any step fails.
apt_install_with_sshd_off() {
    marker=/etc/ssh/sshd_not_to_be_run
    [ -e "$marker" ] && had_marker=true || had_marker=false
    as_root mkdir -p /etc/ssh && as_root touch "$marker" && apt_install "$@" &&
        as_root update-rc.d ssh disable &&
        as_root find /etc/systemd/system -type l -lname '*/ssh.s*' -delete &&
        { "$had_marker" || as_root rm "$marker"; }
}

# Usage: install_missing USER...
install_missing() {
    packages=$(missing_packages "$@")
    [ -n "$packages" ] || return 0
    has_program apt-get ||
        give_up "install your system's equivalents of these Debian packages:$packages"
    [ "$(id -u)" = 0 ] || has_program sudo ||
        give_up "there is no sudo here. As root, run: apt-get install$packages"
    say "installing$packages"
    case $packages in
    *openssh-server*) installer=apt_install_with_sshd_off ;;
    *) installer=apt_install ;;
    esac
    # shellcheck disable=SC2086 # A word a package.
    "$installer" $packages </dev/null >&2 ||
        give_up "could not install them. As root, run: apt-get install$packages"
}

# Prints where the build called $1 goes: in the checkout, unless that is another user's.
build_folder() {
    for folder in "$root/.build/$1" "$root/.build" "$root"; do
        [ -e "$folder" ] && break
    done
    if [ -w "$folder" ]; then
        echo "$root/.build/$1"
    else
        echo "${XDG_CACHE_HOME:-$HOME/.cache}/underheel/$(echo "$root" | cksum | cut -d' ' -f1)/$1"
    fi
}

# Usage: build FOLDER "TARGET..." [MESON_OPTION...]. It is quiet unless it fails.
build() (
    folder=$1 targets=$2
    shift 2
    mkdir -p "$folder"
    exec </dev/null 9>"$folder.lock"
    # POSIX has no flock, but Meson has brought Python.
    python3 -c 'import fcntl; fcntl.flock(9, fcntl.LOCK_EX)'
    # shellcheck disable=SC2086 # A word a target.
    {
        meson setup --reconfigure "$@" "$folder" "$root" >/dev/null 2>&1 ||
            { rm -rf "$folder" && meson setup "$@" "$folder" "$root"; } &&
            ninja -k 0 -C "$folder" $targets
    } >"$folder.log" 2>&1 || {
        grep -Ev '^(\[[0-9]+/|Run-time|Program)' "$folder.log" | tail -n 40 >&2
        give_up "the build failed; all of its output is in $folder.log"
    }
)
