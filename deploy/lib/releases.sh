# shellcheck shell=bash disable=SC2154 # dry_run is set in common.sh
# Putting a release in use, watching for its first frame, and returning to the one before.
#
# A release is a folder in $PROGRAM/releases: a Python environment, with its own deploy/ inside. The links `current`
# and `previous` each name one. While a change of release is under way the folder $CHANGE exists, and its
# file `phase` says how far that got:
#
#   switching   the new release's files are going in; a power cut here leads back to the former
#   trying      the new release is in use, and has yet to draw a frame
#   returning   the former release is being put back; after a power cut that is done again
#
# $GUARD carries on from there whenever the kiosk starts and no installer is running.

CHANGE=$PROGRAM/change
MANIFEST=$PROGRAM/installed-files
GUARD=cavagnole-upgrade.service
UNITS=/etc/systemd/system
LOG=/var/log/cavagnole-upgrades.log
ROLLED_BACK=3 # the exit status

STEADY_SECONDS=20    # longer than the watchdog takes to notice a freeze
FAILED_STARTS=3      # so many, or so many boots, without a steady picture end the try
GRACE_SECONDS=60     # a start may wait in line, or at boot come before the graphics driver
PATIENCE_SECONDS=1800 # the first reading of a long film takes minutes

log() {
    echo "$1"
    $dry_run || echo "$(date '+%F %T') $1" >>"$LOG" || true
}

linked_release() { [[ ! -d $PROGRAM/$1 ]] || readlink "$PROGRAM/$1"; }

link_release() {
    run ln -sfn "$2" "$PROGRAM/next"
    run mv -T "$PROGRAM/next" "$PROGRAM/$1"
}

# It does not after the system's Python was replaced, for one.
release_runs() { "$1/bin/cavagnole" --help &>/dev/null; }

phase() { cat "$CHANGE/phase" 2>/dev/null || true; }

kiosk_property() { systemctl show -P "$1" cavagnole.service; }

kiosk_is_started() { systemd_runs && [[ $(kiosk_property ActiveState) == activ* ]]; }

stop_kiosk() { ! systemd_runs || run systemctl stop cavagnole.service || true; }

start_kiosk() { run systemctl start --no-block cavagnole.service; }

shipped_files() { find "$1/files" -type f -printf '/%P\n' | sort; }

installed_files() { sort -u "$MANIFEST" 2>/dev/null || true; }

is_enabled_unit() { [[ $1 == $UNITS/* ]] && grep -qsx '\[Install\]' "$2$1"; }

# Only a folder that is the kiosk's own.
remove_if_empty() { [[ ${1##*/} != cavagnole.* || ! -d $1 ]] || run rmdir --ignore-fail-on-non-empty "$1"; }

remove_file() {
    if is_enabled_unit "$1" ''; then
        ! systemd_runs || run systemctl stop "${1##*/}" || true
        run systemctl disable "${1##*/}"
    fi
    run rm -f "$1"
    remove_if_empty "${1%/*}"
}

# install_files DEPLOY: that folder's units, rules and scripts, in place of those that are there.
install_files() {
    local file mode shipped units=()
    shipped=$(shipped_files "$1")
    $dry_run || write "$MANIFEST" "$(sort -u <(installed_files) - <<<"$shipped")" >/dev/null
    for file in $shipped; do
        [[ $file == */bin/* ]] && mode=755 || mode=644
        run install -D --mode $mode "$1/files$file" "$file"
        ! is_enabled_unit "$file" "$1/files" || units+=("${file##*/}")
    done
    for file in $(comm -23 <(installed_files) - <<<"$shipped"); do
        remove_file "$file"
    done
    $dry_run || write "$MANIFEST" "$shipped" >/dev/null
    run systemctl enable seatd.service "${units[@]}"
}

reload_system() {
    systemd_runs || return 0
    run systemctl daemon-reload
    run systemd-tmpfiles --create /etc/tmpfiles.d/cavagnole.conf
    # A container has no udev.
    { run udevadm control --reload &&
        run udevadm trigger --settle --subsystem-match input --subsystem-match tty; } || true
}

# Version 1.0.0 did not keep its units and scripts with it.
keep_installed_files() {
    [[ ! -d $1/deploy ]] || return 0
    local files
    mapfile -t files < <(installed_files | xargs -r ls -d 2>/dev/null)
    run install --directory "$1/deploy.draft/files"
    run cp --parents "${files[@]}" "$1/deploy.draft/files"
    run sync
    run mv -T "$1/deploy.draft" "$1/deploy"
}

write_guard() {
    write "$UNITS/$GUARD" "[Unit]
Description=Finish or undo the Cavagnole kiosk's change of release
Before=cavagnole.service
ConditionKernelCommandLine=!cavagnole.maintenance

[Service]
ExecStartPre=$1/deploy/install --guard recover
ExecStart=$1/deploy/install --guard watch
TimeoutStartSec=infinity

[Install]
WantedBy=multi-user.target cavagnole.service"
}

# begin_change PHASE FORMER NEWER
begin_change() {
    run rm -rf "$CHANGE"
    run install --directory "$CHANGE"
    run ln -s "$2" "$CHANGE/former"
    run ln -s "$3" "$CHANGE/newer"
    [[ $1 != switching || ! -f $CONFIG ]] || run cp "$CONFIG" "$CHANGE/configuration"
    write_guard "$3"
    run systemctl enable $GUARD
    run sync
    write "$CHANGE/phase" "$1"
}

end_change() {
    run sync
    run rm -f "$CHANGE/phase"
    run sync
    [[ ! -e $UNITS/$GUARD ]] || run systemctl disable $GUARD
    run rm -rf "$CHANGE" "${UNITS:?}/$GUARD"
    remove_if_empty "$UNITS/cavagnole.service.wants"
    remove_unused_releases
}

remove_unused_releases() {
    local current previous
    current=$(linked_release current) previous=$(linked_release previous)
    run find "$PROGRAM/releases" -mindepth 1 -maxdepth 1 ! -path "$current" ! -path "$previous" -exec rm -rf {} +
    [[ -z $previous ]] || remove_backups_except "$current" "$previous"
}

# The service is active once the exhibit has told systemd of its first frame. Turns of the loop are counted
# and not the clock, which can jump at boot.
draws_frames() {
    local waited steady=0 state restarts before=0
    for ((waited = 0; waited < PATIENCE_SECONDS; waited++)); do
        state=$(kiosk_property ActiveState) restarts=$(kiosk_property NRestarts)
        if [[ $state == active ]]; then
            [[ $restarts == "$before" ]] || steady=0 before=$restarts
            ((++steady < STEADY_SECONDS)) || return 0
        else
            steady=0
            if ((waited >= GRACE_SECONDS)); then
                [[ $state != failed && $(kiosk_property LoadState) == loaded ]] || return 1
                ((restarts < FAILED_STARTS)) || return 1
            fi
        fi
        sleep 1
    done
    return 1
}

# The phase is `trying`, and the kiosk has been started. It exits if it has to go back.
try_release() {
    step "Waiting for the first frame"
    local newer
    newer=$(readlink "$CHANGE/newer")
    echo started >>"$CHANGE/tries" && sync "$CHANGE/tries"
    if (($(wc -l <"$CHANGE/tries") <= FAILED_STARTS)) && draws_frames; then
        link_release previous "$(readlink "$CHANGE/former")"
        log "Release ${newer##*/} draws, and stays."
        end_change
        return
    fi
    log "UPGRADE FAILED: release ${newer##*/} did not keep a picture on the screen. See: journalctl -u cavagnole"
    return_to_former
    start_kiosk
    trap - EXIT
    fail "The upgrade was undone. See $LOG" $ROLLED_BACK
}

# Every step can be done twice, since the power may fail at any of them. It leaves the kiosk stopped.
return_to_former() {
    step "Returning to the release before"
    local former
    former=$(readlink "$CHANGE/former")
    write "$CHANGE/phase" returning
    stop_kiosk
    make_state_fit "$former" "$(readlink "$CHANGE/newer")"
    install_files "$former/deploy"
    if [[ -f $CHANGE/configuration ]]; then
        run cp "$CHANGE/configuration" "$CONFIG"
        write_touch_rule "$(configured_rotation)"
    fi
    link_release current "$former"
    [[ $(linked_release previous) != "$former" ]] || run rm "$PROGRAM/previous"
    reload_system
    log "ROLLED BACK: release ${former##*/} is in use again."
    end_change
}

is_half_changed() { [[ $(phase) == switching || $(phase) == returning ]]; }

undo_half_change() {
    [[ $(phase) != switching ]] || log "UPGRADE FAILED: it was interrupted."
    return_to_former
}
