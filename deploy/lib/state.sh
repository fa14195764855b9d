# shellcheck shell=bash disable=SC2154 # dry_run is set in common.sh
# The state folder across a change of release. These are plain copies, made while the kiosk is stopped, so
# they ask nothing of either release.

BACKUPS=/var/backups/cavagnole # for each release, the state as it left it
SET_ASIDE=/var/lib/cavagnole-set-aside # nothing here is ever deleted

check_room_for_backup() {
    local needed free
    needed=$(du --summarize --block-size 1M "$STATE" 2>/dev/null | cut -f 1) || true # files come and go
    free=$(df --output=avail --block-size 1M /var/backups | tail -1)
    ((free > needed + 50)) ||
        fail "A backup of $STATE takes $needed MB, and /var/backups has ${free// /} MB free. The kiosk is as it was."
}

back_up_state() {
    step "A backup of the state"
    local backup=$BACKUPS/${1##*/}
    run install --directory --mode 750 --group cavagnole "$BACKUPS"
    run rm -rf "$BACKUPS/draft"
    run cp --archive --reflink=auto "$STATE" "$BACKUPS/draft"
    run sync
    run rm -rf "$backup"
    run mv -T "$BACKUPS/draft" "$backup"
}

remove_backups_except() {
    [[ ! -d $BACKUPS ]] ||
        run find "$BACKUPS" -mindepth 1 -maxdepth 1 ! -name "${1##*/}" ! -name "${2##*/}" -exec rm -rf {} +
}

# The number after `format` in a YAML or JSON file of the state. Without one it is 1.
format_of() {
    local found=''
    [[ ! -f $1 ]] || found=$(sed -nE 's/^(\{"format"|format) *: *([0-9]{1,6}).*/\2/p' "$1" | head -1)
    echo "${found:-1}"
}

# unreadable_parts RELEASE: the names in the state folder that this release cannot open. What is still as
# the release left it is not newer, even if it has errors.
unreadable_parts() {
    local program=$1/bin/cavagnole backup=$BACKUPS/${1##*/} file name
    if ! cmp -s {"$STATE","$backup"}/statistics.sqlite || [[ -s $STATE/statistics.sqlite-wal ]]; then
        as_kiosk "$program" stats --csv --state "$STATE" &>/dev/null || printf '%s\n' statistics.sqlite{,-wal,-shm}
    fi
    if [[ -f $STATE/content/exhibit.yaml ]] && ! diff -rq {"$STATE","$backup"}/content &>/dev/null; then
        as_kiosk "$program" check --content "$STATE/content" &>/dev/null ||
            printf '%s\n' content content.previous .content-swaps.json
    fi
    for file in "$STATE"/*.{json,yaml,yaml.last-good,yaml.pending}; do
        name=${file##*/}
        ((10#$(format_of "$file") <= 10#$(format_of "$backup/$name"))) || echo "$name"
    done
}

# make_state_fit FORMER NEWER: what the former release cannot open is set aside, and its backup's takes the place.
make_state_fit() {
    local backup=$BACKUPS/${1##*/} aside parts part
    if [[ ! -f $CHANGE/unreadable ]]; then
        write "$CHANGE/aside" "$SET_ASIDE/$(date +%Y%m%d-%H%M%S)-$$"
        write "$CHANGE/unreadable" "$(unreadable_parts "$1")"
    fi
    aside=$(<"$CHANGE/aside")
    mapfile -t parts < <(grep . "$CHANGE/unreadable")
    if ((${#parts[@]} == 0)); then
        log "The state is kept as it is: the former release can open it."
        return
    fi
    if [[ ! -f $CHANGE/moved ]]; then
        run install --directory --mode 750 --group cavagnole "$SET_ASIDE" "$aside"
        if [[ ${parts[0]} == statistics.sqlite && ! -e $aside/statistics.csv ]]; then # while a release can read them
            as_kiosk timeout 120 "$2/bin/cavagnole" stats --csv --state "$STATE" >"$aside/statistics.csv" 2>/dev/null ||
                rm "$aside/statistics.csv"
        fi
        for part in "${parts[@]}"; do
            [[ ! -e $STATE/$part ]] || run mv -T "$STATE/$part" "$aside/$part"
        done
        run sync
        write "$CHANGE/moved" yes
    fi
    for part in "${parts[@]}"; do
        run rm -rf "${STATE:?}/$part" # at most half a copy, from before a power cut
        [[ ! -e $backup/$part ]] || run cp --archive -T "$backup/$part" "$STATE/$part"
    done
    log "The former release cannot open these, so they are set aside in $aside: $(find "$aside" -mindepth 1 -maxdepth 1 -printf '%f ')"
    log "It has its own again, from before the upgrade. The rest of the state is kept."
}
