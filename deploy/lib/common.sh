# shellcheck shell=bash disable=SC2034 # used by the scripts that read this one
# What deploy/install and deploy/bundle share: where things are, and how a step is shown.

PROJECT=$(dirname "$DEPLOY")
PROGRAM=/opt/cavagnole
STATE=/var/lib/cavagnole
CONFIG=/etc/cavagnole.conf
TOUCH_RULE=/etc/udev/rules.d/99-cavagnole-touch.rules
UV=uv==0.13.15
INSTALLER_FILES=(install lib files) # in deploy/: what a bundle and an installed release carry along

dry_run=false

fail() {
    echo "$1" >&2
    exit "${2:-1}"
}

step() { printf '\n== %s\n' "$1"; }

# Every change goes through `run` or `write`, which is what makes the dry run complete.
run() {
    echo "+ ${*@Q}" | sed -E "s/'([[:alnum:]_@=:,./+-]+)'/\1/g"
    $dry_run || "$@"
}

write() {
    echo "+ write $1:"
    echo "    ${2//$'\n'/$'\n'    }"
    $dry_run || { echo "$2" >"$1.draft" && sync "$1.draft" && mv "$1.draft" "$1" && sync "${1%/*}"; }
}

systemd_runs() { [[ -d /run/systemd/system ]]; }

# The installer runs from a copy of the project, from an unpacked bundle, or from an installed release.
is_bundle() { [[ -d $PROJECT/wheels ]]; }

is_installed_copy() { [[ -f $PROJECT/pyvenv.cfg ]]; }

as_kiosk() { env --chdir / HOME="$STATE" setpriv --reuid cavagnole --regid cavagnole --init-groups "$@"; }

# Tells one release from another, which the version's number does not between two numbered releases.
fingerprint() (
    cd "$PROJECT" || exit
    cat fingerprint 2>/dev/null && exit # a bundle and an installed release have it written down
    find kiosk content pyproject.toml uv.lock "${INSTALLER_FILES[@]/#/deploy/}" -type f ! -name '*.pyc' -print0 |
        LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum | cut -c 1-12
)
