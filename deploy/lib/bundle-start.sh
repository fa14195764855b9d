#!/bin/bash
# The Cavagnole kiosk, with all that it needs. To install or upgrade: sudo bash THIS_FILE [OPTIONS]
# After this script come a tar archive and, as the last 65 bytes, the SHA-256 of all before them.
[ -n "${BASH_VERSION:-}" ] || exec bash "$0" "$@" # it was started with sh
set -euo pipefail
PATH=/usr/sbin:/usr/bin:/sbin:/bin
MADE_FOR="@SYSTEM@"
START_LINES="@LINES@"

fail() { echo "$1 Nothing was changed." >&2 && exit 1; }

[[ ! -t 1 ]] || echo "Checking and unpacking $0. This can take a minute or two."
[[ $(head -c -65 "$0" | sha256sum | cut -c 1-64) == "$(tail -c 65 "$0" | tr -cd 0-9a-f)" ]] ||
    fail "$0 is damaged or incomplete. Copy it again."
# shellcheck source=/dev/null
system="$(. /etc/os-release && echo "${VERSION_CODENAME:-$ID}") $(dpkg --print-architecture 2>/dev/null || uname -m)"
[[ $system == "$MADE_FOR" ]] ||
    fail "$0 is for $MADE_FOR, and this machine has $system. Make one with deploy/bundle's --release and --arch."

for old in /var/tmp/cavagnole-bundle.*; do # left by a power cut, unless it is locked
    [[ ! -O $old || -L $old ]] || flock --nonblock "$old" rm -rf "$old" || true
done
unpacked=$(mktemp --directory /var/tmp/cavagnole-bundle.XXXXXX)
exec 9<"$unpacked" && flock 9
trap 'rm -rf "$unpacked"' EXIT
head -c -65 "$0" | tail -n "+$((START_LINES + 1))" | tar --extract --no-same-owner --directory "$unpacked" ||
    fail "$0 could not be unpacked. It needs $(du -m "$0" | cut -f 1) MB in /var/tmp."
bash "$unpacked/deploy/install" "$@"
exit
