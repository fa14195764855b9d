# shellcheck shell=bash disable=SC2154 # folder and root are set in common.sh
# Boots the trial's system in a container: real systemd, the real units, cage without a screen, and no network.

trap power_off EXIT

# The container gets a control group of its own, whichever kind this computer uses.
boot() {
    grep -q WLR_BACKENDS "$root/etc/cavagnole.conf" ||
        printf '%s\n' WLR_BACKENDS=headless WLR_RENDERER=pixman >>"$root/etc/cavagnole.conf"
    group=$(findmnt --noheadings --first-only --types cgroup2 --output TARGET)/cavagnole-trial-$$
    mkdir "$group"
    (
        echo $BASHPID >"$group/cgroup.procs"
        exec unshare --mount sh -ec 'umount --recursive --lazy /sys/fs/cgroup
            mount -t cgroup2 cgroup2 /sys/fs/cgroup
            mount -t tmpfs tmpfs /run
            exec "$@"' - systemd-nspawn --quiet --directory "$root" --machine "trial-$$" --register=no --keep-unit \
            --private-network --link-journal=no --resolv-conf=off --timezone=off --console=passive --boot
    ) &
    container=$!
    await "systemd" has_booted
}

has_booted() {
    kill -0 "$container" || exit
    init=$(pgrep --parent "$container" --exact systemd) &&
        [[ $(on_kiosk systemctl is-system-running) =~ ^(starting|running|degraded)$ ]]
}

# Every process ends at once. Unlike in a real power cut, what they had written reaches the disk.
power_off() {
    [[ ${container:-} ]] || return 0
    echo 1 >"$group/cgroup.kill"
    wait "$container" 2>/dev/null || true
    container=''
    await "the container to end" grep -q 'populated 0' "$group/cgroup.events"
    find "$group" -depth -type d -exec rmdir {} +
}

# As root on the kiosk, in /root.
on_kiosk() {
    (
        [[ ! -d $group/payload/init.scope ]] || echo $BASHPID >"$group/payload/init.scope/cgroup.procs"
        exec nsenter --target "$init" --all env -i --chdir /root PATH=/usr/local/bin:/usr/sbin:/usr/bin HOME=/root LANG=C.UTF-8 "$@"
    )
}

# await WHAT COMMAND...
await() {
    local deadline=$((SECONDS + 600))
    until "${@:2}"; do
        ((SECONDS < deadline)) || { echo "Waited in vain for $1." && return 1; }
        sleep 1
    done
}

# This computer's curl and xdotool, so that the kiosk has only what the installer gave it.
ask() { nsenter --target "$init" --net curl --silent --fail --max-time 20 --noproxy '*' "${@:2}" "http://127.0.0.1:8765$1"; }

press() {
    nsenter --target "$init" --net setpriv --reuid "$(on_kiosk id -u cavagnole)" env DISPLAY=:0 xdotool key "$@"
}

shows() { [[ $(ask /status) == *"\"screen\": \"$1\""* ]]; }

is_up() { ask /status >/dev/null; }

has_no_faults() { ! ask /status | grep -E '"kind": "(state|damaged|content|screen)"'; }

press_on() { shows result || { press Return && false; }; }

# Enter alone plays a round. The kiosk is then started afresh, which writes its counts.
play_a_round() {
    await "the exhibit" is_up
    await "the end of a round" press_on
    has_no_faults
    on_kiosk systemctl stop cavagnole
    rm -f "$root$STATE/round.json"
    on_kiosk systemctl start cavagnole
    await "the exhibit" is_up
}

rounds_finished() { on_kiosk cavagnole stats | awk '$1 == "Since" { print $6 }'; }

release_in_use() { readlink "$root/opt/cavagnole/current"; }

is_settled() { [[ ! -e $root/opt/cavagnole/change && ! -e $root/etc/systemd/system/cavagnole-upgrade.service ]]; }

installed_system() { fingerprint etc/{systemd,udev,tmpfiles.d,cavagnole.conf} opt/cavagnole/{bin,current,installed-files} usr/local/bin; }
