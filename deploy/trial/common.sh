# shellcheck shell=bash disable=SC2034 # used by the trials that read this
# What the trials share. Each keeps its system in DIR/root, and all output in DIR/log.

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
STATE=/var/lib/cavagnole

# begin_trial NEW_DIR
begin_trial() {
    folder=$(readlink -f "$1")
    root=$folder/root
    mkdir "$folder"
    exec 3>&1 >>"$folder/log" 2>&1 </dev/null
    set -E
    trap '((BASH_SUBSHELL)) || echo "FAILED at ${BASH_SOURCE[0]##*/}:$LINENO: see $folder/log" >&3' ERR
}

# begin_bundle_trial BUNDLE NEW_DIR: the bundle says which system to make.
begin_bundle_trial() {
    (($# == 2)) || { echo "usage: sudo $0 BUNDLE NEW_DIR" >&2 && exit 2; }
    bundle=$(readlink -f "$1")
    read -r suite arch < <(head -20 "$bundle" | sed -n 's/^MADE_FOR="\(.*\)"/\1/p')
    begin_trial "$2"
}

passed() { echo "ok  $1" && echo "ok  $1" >&3; }

inside() { "$here/inside" "$root" "$@"; }

# With a network of its own, which leads nowhere.
offline() { unshare --net sh -c 'ip link set lo up && exec "$@"' - "$here/inside" "$root" "$@"; }

# exits_with STATUS COMMAND...
exits_with() {
    local status=0
    "${@:2}" || status=$?
    ((status == $1))
}

# Every file's contents and every link's target.
fingerprint() (cd "$root" && { find "$@" -type f -exec md5sum {} + && find "$@" -type l -printf '%p %l\n'; } | sort | md5sum)

# make_bare_system SUITE [FOREIGN_ARCH]. With TRIAL_CACHE set to a folder, each is fetched only once.
make_bare_system() {
    local kept=${TRIAL_CACHE:-$folder}/$1-${2:-amd64}.tar
    mkdir -p "$root"
    if [[ -f $kept ]]; then
        tar -x -C "$root" -f "$kept"
    else
        debootstrap --variant=minbase ${2:+--foreign --arch "$2"} "$1" "$root"
        [[ -z ${TRIAL_CACHE:-} ]] || tar -c -C "$root" -f "$kept" .
    fi
    printf '#!/bin/sh\nexit 101\n' >"$root/usr/sbin/policy-rc.d" # start no services
    chmod +x "$root/usr/sbin/policy-rc.d"
    mkdir -p "$root/etc/dpkg/dpkg.cfg.d"
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/trial"
    cp /etc/ssl/certs/ca-certificates.crt "$root/etc/trial.pem" # trust what this computer trusts
}

# copy_project COMMIT
copy_project() { git -c safe.directory='*' -C "$here/../.." archive --prefix cavagnole/ "$1" | tar -x -C "$root/root"; }

# altered_bundle OUT COMMAND...: the bundle as another release, after the command has run in its unpacked folder.
altered_bundle() {
    local unpacked=$folder/unpacked lines
    lines=$(head -20 "$bundle" | sed -n 's/^START_LINES="\(.*\)"/\1/p')
    mkdir "$unpacked"
    head -c -65 "$bundle" | tail -n "+$((lines + 1))" | tar -x -C "$unpacked"
    (cd "$unpacked" && echo "${1##*/}" >fingerprint && "${@:2}")
    { head -n "$lines" "$bundle" && tar -c -C "$unpacked" .; } >"$1"
    sha256sum <"$1" | cut -c 1-64 >"$folder/checksum"
    cat "$folder/checksum" >>"$1"
    rm -r "$unpacked"
}

# For altered_bundle: a release that passes `check`, brings a file of its own, takes the statistics to a format
# of the future, and then never draws.
spoil() {
    echo '# of the bad release' >deploy/files/etc/tmpfiles.d/cavagnole-bad.conf
    cat >deploy/files/opt/cavagnole/bin/start-exhibit <<END
#!/usr/bin/python3
import sqlite3
sqlite3.connect("$STATE/statistics.sqlite").execute("PRAGMA user_version = 99")
END
}
