#!/bin/sh
# A private sshd on a loopback port, as the present user, for `./bootstrap host` and the tests.
#
#   private-sshd.sh start FOLDER PROGRAM   prints the ssh command that plays
#   private-sshd.sh stop FOLDER            also ends its visits, which save their games
#   private-sshd.sh find                   prints where sshd is
#   private-sshd.sh terminals              fails if sshd could not give this user a terminal
#
# FOLDER is absolute, and gets the keys, the configuration, the log and the state folder.
set -eu

die() {
    echo "private-sshd: $*" >&2
    exit 1
}

find_sshd() (
    PATH=$PATH:/usr/sbin:/sbin:/usr/local/sbin
    command -v sshd
)

# sshd hands each terminal to the group tty, if there is one. Where Linux has not done so already,
# only root may; so there, nss_wrapper shows our sshd a list of groups without it.
must_hide_tty_group() {
    [ "$(id -u)" != 0 ] && grep -s ' /dev/pts devpts ' /proc/mounts | tail -n 1 | grep -qv gid=
}

can_give_terminals() {
    ! must_hide_tty_group || [ -z "$(env LD_PRELOAD=libnss_wrapper.so true 2>&1)" ]
}

run_sshd() {
    if must_hide_tty_group; then
        getent passwd "$user" >"$folder/passwd"
        echo "$user:x:$(id -g):" >"$folder/group"
        LD_PRELOAD=libnss_wrapper.so NSS_WRAPPER_PASSWD=$folder/passwd \
            NSS_WRAPPER_GROUP=$folder/group "$sshd" "$@"
    else
        "$sshd" "$@"
    fi
}

# A pid file can outlive its process, and the number can pass to another.
is_running() {
    [ -s "$folder/pid" ] &&
        ps -ww -o args= -p "$(cat "$folder/pid")" | grep -qF "$folder/sshd_config"
}

write_config() {
    cat <<END
ListenAddress 127.0.0.1
HostKey "$folder/host_key"
PidFile "$folder/pid"
AllowUsers $user
PermitRootLogin prohibit-password
Subsystem sftp internal-sftp
END
    # Without PAM, sshd refuses an account whose password is locked.
    ! grep -qs "^$user:!" /etc/shadow || echo 'UsePAM yes'
    "$program" host --account "$user" --state "$folder/state"
}

# As root, sshd confines itself in an empty folder that its service would make at boot.
check_config() {
    fault=$("$sshd" -t -f "$folder/sshd_config" 2>&1 | tr -d '\r')
    case $fault in
    *'Missing privilege separation directory: '*)
        echo "private-sshd: making the empty folder ${fault##*: }, which sshd needs as root" >&2
        mkdir -m 755 "${fault##*: }" || [ -d "${fault##*: }" ]
        ;;
    esac
    "$sshd" -t -f "$folder/sshd_config"
}

# sshd leaves the foreground before it listens, and writes the pid file after.
listen_on() {
    rm -f "$folder/pid" "$folder/log"
    run_sshd -f "$folder/sshd_config" -E "$folder/log" -p "$1" </dev/null || die "see $folder/log"
    waits=0
    until [ -s "$folder/pid" ]; do
        ! grep -q 'Cannot bind any address' "$folder/log" || return 1
        [ $((waits += 1)) -lt 1200 ] || die "sshd did not start; see $folder/log"
        sleep 0.05
    done
    echo "$1" >"$folder/port"
}

launch() {
    sshd=$(find_sshd) || die "OpenSSH's server, sshd, is not installed"
    can_give_terminals || die "on this machine, sshd needs root or nss_wrapper to give a terminal"
    mkdir -p "$folder/state"
    for key in host_key key; do
        [ -f "$folder/$key" ] || ssh-keygen -q -t ed25519 -N '' -C gridwit -f "$folder/$key"
    done
    write_config >"$folder/sshd_config"
    check_config
    port=2222
    until listen_on $port; do
        [ $((port += 1)) -lt 2300 ] || die "no port from 2222 to 2299 is free"
    done
    echo "[127.0.0.1]:$port $(cat "$folder/host_key.pub")" >"$folder/known_hosts"
}

start() {
    user=$(id -un)
    is_running || launch
    key=$folder/key hosts=UserKnownHostsFile=$folder/known_hosts
    case $folder in
    *[!A-Za-z0-9/._+-]*) key="'$key'" hosts="'UserKnownHostsFile=\"$folder/known_hosts\"'" ;;
    esac
    echo "ssh -t -p $(cat "$folder/port") -i $key -o $hosts $user@127.0.0.1"
}

# Prints the id and the command of each process that descends from the server.
descendants() {
    ps -ww -A -o pid= -o ppid= -o args= | awk -v server="$(cat "$folder/pid")" '
        { parent[$1] = $2; line[$1] = $0 }
        END {
            for (id in line) {
                for (up = parent[id]; up != server && up > 1 && up in parent;) up = parent[up]
                if (up == server) print line[id]
            }
        }'
}

# living ID...: prints those that have not ended.
living() {
    for id; do
        ps -o pid= -o stat= -p "$id" | awk '$2 !~ /^Z/ { print $1 }'
    done
}

# await TENTHS ID...: fails unless all have ended within so many tenths of a second.
await() {
    tenths=$1
    shift
    while [ -n "$(living "$@")" ]; do
        [ $((tenths -= 1)) -ge 0 ] || return 1
        sleep 0.1
    done
}

# A visit is told first, so that it can restore its terminal while the line is still open.
# shellcheck disable=SC2046,SC2086 # a word for each id
stop() {
    if ! is_running; then
        echo "The server was not running."
        return
    fi
    family=$(descendants)
    all="$(cat "$folder/pid") $(echo "$family" | awk '{ print $1 }')"
    visits=$(echo "$family" | grep -F " host --state $folder/state" | awk '{ print $1 }')
    kill "$(cat "$folder/pid")"
    [ -z "$visits" ] || kill $visits 2>/dev/null || :
    await 100 $visits || :
    await 10 $all || kill $(living $all) 2>/dev/null || :
    await 100 $all || die "these processes were told to end, and have not:" $(living $all)
    set -- $visits
    case $# in
    0) echo "Stopped the server. Nobody was connected." ;;
    1) echo "Stopped the server, and ended 1 visit. Its game is saved." ;;
    *) echo "Stopped the server, and ended $# visits. Their games are saved." ;;
    esac
}

umask 077
folder=${2:-} program=${3:-}
case ${1:-}:$# in
start:3) start ;;
stop:2) stop ;;
find:1) find_sshd ;;
terminals:1) can_give_terminals ;;
*) die "expected start FOLDER PROGRAM, stop FOLDER, find or terminals" ;;
esac
