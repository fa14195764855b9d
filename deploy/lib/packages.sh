# shellcheck shell=bash
# The Debian packages that the kiosk needs, and installing them from the network or from a bundle.

PACKAGES=(
    ca-certificates python3 python3-venv systemd systemd-sysv udev
    cage seatd wlr-randr xwayland
    libgl1 libegl1 libgl1-mesa-dri libmtdev1 libfribidi0
    libx11-6 libxcursor1 libxext6 libxfixes3 libxi6 libxrandr2 libxss1
    alsa-utils espeak-ng avrdude
    dbus util-linux-extra
)
APT_INSTALL=(
    install --yes --no-install-recommends -o DPkg::Lock::Timeout=300 -o Dpkg::Options::=--force-confold
)

missing_packages() {
    local package
    for package in "${PACKAGES[@]}"; do
        dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            echo "$package"
    done
}

install_packages() {
    step "System packages"
    local missing
    mapfile -t missing < <(missing_packages)
    if ((${#missing[@]} == 0)) || is_installed_copy; then
        echo "None are added."
    elif is_bundle; then
        install_bundled_packages "${missing[@]}"
    else
        finish_interrupted_packages
        run apt-get update
        run apt-get "${APT_INSTALL[@]}" "${missing[@]}"
    fi
    if [[ -e /bin/brltty ]]; then
        echo "Note: brltty is installed, and can take the draw box for a braille display."
    fi
}

finish_interrupted_packages() {
    [[ -z $(dpkg --audit) ]] || run dpkg --configure --pending || true
}

# apt with the bundle as its only source. The machine's own sources and lists are left as they are.
bundle_apt() {
    apt-get -o Dir::Etc::SourceList="$PROJECT/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::Etc::Preferences="$PROJECT/apt/preferences" -o Dir::Etc::PreferencesParts="$PROJECT/apt/none" \
        -o Dir::State::Lists="$PROJECT/apt/lists" -o Dir::Cache="$PROJECT/apt" \
        -o Dir::Log::Planner=/dev/null -o APT::Sandbox::User=root "$@"
}

# Only what is missing is added, and nothing is removed. A package that is there changes only if one that is
# added needs exactly the bundle's version of it, as systemd does of libsystemd0.
install_bundled_packages() {
    local wanted=("$@") options=("${APT_INSTALL[@]}" --no-remove) plan
    mkdir -p "$PROJECT"/apt/{lists/partial,archives/partial,none}
    echo "deb [trusted=yes] file:$PROJECT/debs ./" >"$PROJECT/apt/sources.list"
    bundle_apt update -qq
    finish_interrupted_packages
    if ! bundle_apt --simulate "${options[@]}" "${wanted[@]}" &>/dev/null; then
        echo "This machine has other versions of some packages than the bundle."
        if [[ ${wanted[*]} == *python3-venv* ]] && ! bundle_apt --simulate "${options[@]}" python3-venv &>/dev/null; then
            echo "python3-venv is left out, to leave Python as it is. Only natural voices need it."
            mapfile -t wanted < <(printf '%s\n' "$@" | grep -vx python3-venv)
        fi
        printf 'Package: *\nPin: origin ""\nPin-Priority: 1001\n' >"$PROJECT/apt/preferences"
        options+=(--allow-downgrades)
        plan=$(bundle_apt --simulate "${options[@]}" "${wanted[@]}" 2>&1) || fail "$plan
The bundle's packages do not fit those on this machine. Nothing was changed.
Bring the machine up to date and make a new bundle, or install once with a network."
    fi
    run bundle_apt "${options[@]}" "${wanted[@]}"
}
