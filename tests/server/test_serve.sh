#!/bin/sh
# `underheel serve` with the real sshd and ssh, on loopback: starting, scripts, refusals and caps.
set -eu
# shellcheck source=tests/support/shell.sh
. "$TESTS/support/shell.sh"
server='' holder=''

# The server's log helps to explain a failure.
clean_up() {
    [ "$1" = 0 ] || cat log >&2 || true
    # shellcheck disable=SC2086 # Either may be empty.
    kill $server $holder 2>/dev/null || true
    wait
    rm -rf "$scratch"
}
trap 'clean_up $?' EXIT

chmod 755 .
data="$scratch/it's \"100%h\" \$HOME #\\ é"
account=$(id -un)
if [ "$(id -u)" = 0 ]; then
    account=nobody
    # The leak checker cannot examine a process that has changed its user.
    export ASAN_OPTIONS="${ASAN_OPTIONS:-}:detect_leaks=0"
fi
for key in ann bob eve; do ssh-keygen -q -t ed25519 -N '' -C "$key at home" -f $key; done

await() {
    tries=0
    until "$@"; do
        [ $((tries += 1)) -lt 600 ] || fail "waited in vain for: $*"
        sleep 0.05
    done
}

# Usage: refuses TEXT OPTION...
refuses() {
    text=$1
    shift
    gives 2 "$UNDERHEEL" serve --user "$account" --data-dir "$data" --listen 0 "$@"
    says "$text"
}

start() {
    : >log
    "$UNDERHEEL" serve --user "$account" --data-dir "$data" --listen 0 "$@" >log 2>&1 &
    server=$!
    await grep -q Ctrl-C log
    port=$(sed -n 's/^ *ssh -p \([0-9]*\) play@127.0.0.1$/\1/p' log)
    cat >config <<END
HostName 127.0.0.1
Port $port
User play
HostKeyAlias game
UserKnownHostsFile $scratch/known_hosts
StrictHostKeyChecking accept-new
IdentitiesOnly yes
IdentityAgent none
BatchMode yes
KexAlgorithms curve25519-sha256
LogLevel ERROR
END
}

stop() {
    kill "$server"
    wait "$server" || fail "the server ended with status $?"
    server=''
}

# Usage: as KEY SSH_ARGUMENT...
as() {
    key=$1
    shift
    ssh -F config -i "$key" game "$@"
}

: >log
refuses '--keys FILE'
refuses 'leave out --keys or --open' --open --keys ann.pub
refuses 'private key' --keys ann
refuses 'cannot open it' --keys missing
refuses 'no key in it' --keys /dev/null
{ cat ann.pub && cut -c1-60 bob.pub; } >keys
refuses 'keys:2: this is not a whole public key' --keys keys
for line in 'alice|is not an option' 'expiry-time="2030-01-01"|YYYYMMDD'; do
    echo "${line%|*} $(cat ann.pub)" >keys
    refuses "${line#*|}" --keys keys
done
ssh-keygen -q -s eve -I ann -n play ann.pub
mv ann-cert.pub certificate
refuses 'certificate:1: this is a certificate' --keys certificate
ssh-keygen -e -f ann.pub >keys
refuses 'ssh-keygen -i' --keys keys
iconv -t utf-16 ann.pub >keys
refuses UTF-16 --keys keys
refuses 'is not a port' --open --listen 127.0.0.1:99999
refuses '--idle takes a whole number' --open --idle soon
refuses 'never runs as root' --open --user root
refuses 'no account' --open --user no-such-account
if [ "$(id -u)" = 0 ]; then
    gives 2 "$UNDERHEEL" serve --open --listen 0 --data-dir "$data"
    says --user
    gives 2 "$UNDERHEEL" guest --data-dir "$data"
    says 'never runs as root'
    mkdir private theirs
    chown nobody theirs
    ln -s ../private theirs/link
    refuses 'cannot use this data folder' --open --data-dir theirs/link
    refuses 'cannot use this data folder' --open --data-dir theirs/link/data
    [ "$(find private -user root)$(ls private)" = private ] || fail "root followed a planted link"
else
    gives 2 "$UNDERHEEL" guest --data-dir "$data"
    says ExposeAuthInfo
fi

# The keys as people save them, in a file that only its owner can read.
printf '\357\273\277# friends\r\n\r\n  restrict,command="echo \\" AAAA" %s \r\n' "$(cat ann.pub)" >keys
printf 'from="!*" %s\r\n' "$(cat eve.pub)" >>keys
printf 'expiry-time="20200101" %s\r\n' "$(cat eve.pub)" >>keys
chmod 600 keys
start --keys keys --script-cpu 1
grep -q 'Keys      1, from keys' log || fail "a key that cannot get in is counted"
grep -q 'keys:5: this key is not admitted: it has expired' log || fail "no word of the expiry"
grep -q "Server listening on 127.0.0.1 port $port" log || fail "it is not on loopback"
[ "$(grep -c 'Server listening' log)" = 1 ] || fail "it listens elsewhere too"
[ -z "$(find "$data" ! -user "$account")" ] || fail "some files are not the account's"
refuses "port $port of 127.0.0.1 is taken" --open --listen "$port"
refuses 'another server' --open

# Usage: hold KEY [SSH_ARGUMENT...] Keeps a script open, once it has answered.
hold() {
    rm -f "$1.in" "$1.out"
    mkfifo "$1.in"
    as "$@" <>"$1.in" >"$1.out" 2>&1 &
    holder="$holder $!"
    echo 'print floor' >"$1.in"
    await grep -sqx 1 "$1.out"
}

# Usage: same_as_locally STATUS SCRIPT [OPTION...]
same_as_locally() {
    wanted=$1
    printf '%b' "$2" >script
    shift 2
    gives "$wanted" sh -c '"$@" <script 2>local.err >local.out' sh "$UNDERHEEL" "$@"
    gives "$wanted" sh -c '"$@" <script 2>remote.err >remote.out' sh ssh -F config -i ann game -- "$@"
    cmp local.out remote.out || fail "the output differs"
    cmp local.err remote.err || fail "the messages differ"
}

same_as_locally 0 'right 3\nbot 50\nscreen\nstate\n'
same_as_locally 1 'expect floor == 2\nprint hash\n' --seed banana --floor 3
same_as_locally 2 'wait\nfly\n' --level rings
fingerprint=$(ssh-keygen -l -f known_hosts | cut -d' ' -f2)
grep -qF "Host key  $fingerprint" log || fail "the fingerprint is not the server's"
gives 0 as ann </dev/null
says 'ssh -t'
gives 0 as ann underheel --help
says 'ssh -t HOST'

gives 255 as bob </dev/null
says 'Permission denied (publickey).'
gives 255 as eve </dev/null
gives 255 as ann -l root </dev/null
# From OpenSSH 9.8, that many refusals would by default lock out the address.
for key in bob eve bob; do gives 255 as $key </dev/null; done
echo 'print tick' | gives 0 as ann
cat bob.pub >>keys
await grep -q 'keys admitted: 2' log
echo 'print tick' | gives 0 as bob -l "$account"

mkdir -m 777 open
printf '[map]\n#@secret>#\n' >open/level.txt
gives 2 as ann "touch $scratch/open/ran"
says 'runs only the game'
gives 2 as ann -- "--seed 1; touch $scratch/open/ran"
echo wait | gives 0 as ann -- "--seed '\$(touch $scratch/open/ran)'"
gives 2 as ann serve --open
[ ! -e open/ran ] || fail "a command ran"
gives 2 as ann -- --level "$scratch/open/level.txt"
says 'nothing is published'
echo "new --level $scratch/open/level.txt" | gives 2 as ann
says 'nothing is published'
gives 2 as ann -- --level rings --legend "$scratch/open/level.txt"
says 'cannot name files'
gives 2 as ann -- --data-dir "$scratch/open"
says 'cannot name files'
gives 255 as ann -W "127.0.0.1:$port" </dev/null
gives 255 as ann -N -o ExitOnForwardFailure=yes -R "0:127.0.0.1:$port"
gives 255 as ann -s sftp </dev/null
says 'subsystem request failed'

yes 'bot
new' | gives 2 as ann
says 'limit of 1 s of processor time'

# Revoking, by an edit that replaces the file. Bob's open connection can start more sessions.
hold ann
hold bob -M -S control -o ControlPersist=60
sed -i '/bob at home/d' keys
await grep -q "withdrawn or changed your key's access" bob.out
echo 'print tick' | gives 2 as bob -S control
says "withdrawn or changed your key's access"
gives 2 as bob -S control runs
says withdrawn
gives 0 as bob -S control -O exit
gives 255 as bob </dev/null
echo 'print tick' >ann.in
await grep -qx 0 ann.out
rm keys
await grep -q 'withdrawn' ann.out
gives 255 as ann </dev/null
echo "cert-authority,principals=\"play\",from=\"127.0.0.0/8\" $(cat eve.pub)" >keys
await sh -c 'grep "keys admitted" log | tail -n 1 | grep -q 1'
echo 'print tick' | gives 0 as ann -o CertificateFile=certificate
stop

start --open --script-memory 32
grep -qF "Host key  $fingerprint" log || fail "the host key changed"
{ echo snapshot && echo '[' && yes "\"$(printf '%0200d' 0)\"," |
    head -n 75000 && printf '{}]\nend\n'; } | gives 2 as eve
says 'limit of 32 MiB of memory'
stop

# Scores that cannot be filed are logged, and a database that root left is taken over.
rm "$data/scores.sqlite" && mkdir "$data/scores.sqlite"
start --open
grep -q 'scores.sqlite: cannot use the scores' log || fail "the failure was not logged"
stop
rmdir "$data/scores.sqlite" && cp "$TESTS/stored/format-1/scores.sqlite" "$data"
chmod 644 "$data/scores.sqlite"
start --open --script-time 2
grep -q Zoë "$data/scores.jsonl" || fail "the old scores were not upgraded"
mkfifo silence
gives 2 as eve <>silence
says 'limit of 2 s by the clock'
stop

start --open --max-per-key 1 --max-connections 2
hold ann -o 'SetEnv=LANG=fr_FR.UTF-8 LD_DEBUG=all'
[ "$(cat ann.out)" = 1 ] || fail "the client's environment got through"
gives 2 as ann </dev/null
says 'your key already has'
hold bob
gives 2 as eve </dev/null
says 'server is full'
games=$(pgrep -d, -f -- "$scratch/.*/server/underheel guest")
[ "$(ps -o user= -p "$games" | uniq)" = "$(ps -o user= -p "$server")" ] || fail "whose games?"
[ "$(ps -o uid= -p "$server")" -ne 0 ] || fail "the server is root"
family=$games,$(pgrep -d, -P "$server"),$(ps -o ppid= -p "$games" | xargs | tr ' ' ,)
stop
! ps -p "$family" >said || fail "a process was left behind"

# An sshd of someone's own, set up as the manual says.
ln -s "$data" plain
mkdir -p home/.ssh
sed "s|::/:|::$scratch/home:|" "$data/server/passwd" >passwd

# Usage: start_own SED_SCRIPT, which edits the manual's settings.
start_own() {
    {
        echo "ListenAddress 127.0.0.1:$port"
        printf '%s\n' "HostKey $scratch/plain/server/host_key" 'PidFile none' 'AcceptEnv *' 'StrictModes no'
        sed -n "/^Match User/,/CommandUser/{s|/usr/local/bin|$scratch/plain/server|;s/nobody/play/;p}" \
            "$TESTS/../docs/hosting.md" | sed "s|underheel guest|& --data-dir $scratch/plain|; $1"
    } >own_config
    set -- env LD_PRELOAD=libnss_wrapper.so NSS_WRAPPER_PASSWD="$scratch/passwd" \
        NSS_WRAPPER_GROUP="$data/server/group" "$(PATH=$PATH:/usr/sbin command -v sshd)" -De -f "$scratch/own_config"
    [ "$(id -u)" != 0 ] || set -- setpriv --reuid nobody --regid nogroup --clear-groups "$@"
    : >log
    "$@" >log 2>&1 &
    server=$!
    await grep -q 'Server listening' log
}

stop_own() {
    kill "$server"
    wait "$server" || true
    server=''
}

start_own 's/# Authorized/Authorized/'
echo 'expect floor == 2' | gives 1 as bob
gives 2 as bob id
says 'runs only the game'
stop_own

mkdir -p packs/caves
echo '#@>#' >packs/caves/1.txt
echo '#@.>#' >packs/solo.txt
chmod -R a+rX packs
start_own "s/# Authorized/Authorized/; s|guest|& --levels $scratch/packs|"
gives 0 as bob levels
says caves
echo '#@..>#' >packs/solo.txt
gives 0 as bob levels solo
says '#@..>#'
echo '#@#>#' >packs/solo.txt
gives 0 as bob levels solo
says '#@..>#'
gives 0 "$UNDERHEEL" admin levels --data-dir "$scratch/plain"
says 'solo.txt: it cannot be finished'
stop_own

# Usage: revokes_from FILE
revokes_from() {
    cat ann.pub bob.pub eve.pub >"$1"
    chmod 644 "$1"
    hold ann
    hold bob -M -S control -o ControlPersist=60
    hold eve
    sed -i '/bob at home/d; /eve at home/s/^/from="192.0.2.1" /; /ann at home/s/$/ again/' "$1"
    await grep -q withdrawn bob.out
    await grep -q withdrawn eve.out
    gives 2 as bob -S control runs
    says withdrawn
    gives 0 as bob -S control -O exit
    echo 'print tick' >ann.in
    await grep -qx 0 ann.out
    rm "$1"
    await grep -q withdrawn ann.out
}

chmod -R a+rX home passwd
start_own ''
revokes_from home/.ssh/authorized_keys
stop_own
start_own "s|\.ssh/authorized_keys|$scratch/elsewhere|; s|guest|& --keys $scratch/elsewhere|"
revokes_from elsewhere
