# The set-up that the other scripts source. It talks on standard error, and runs on macOS's bash 3.2.
# shellcheck shell=bash

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)
venv=$root/.venv

PLAY_PACKAGES=(libgl1 libegl1 libgl1-mesa-dri libportaudio2)
TEST_PACKAGES=(xvfb xauth xdotool pulseaudio pulseaudio-utils libasound2-plugins ffmpeg fontconfig fonts-dejavu-core)

say() { printf '%s\n' "$*" >&2; }

die() {
    say "$*"
    exit 1
}

has() { command -v "$1" >/dev/null; }

set_up_to_play() {
    install_system_packages "${PLAY_PACKAGES[@]}"
    install_python_packages play .
}

set_up_to_develop() {
    install_system_packages "${PLAY_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
    install_python_packages develop '.[dev]'
    export PATH=$venv/bin:$PATH
}

# Adds the libraries that benchmarks are timed against. It never fails: a benchmark does without them.
add_peers() {
    is_installed compare && return 0
    say "Installing the libraries to compare with into $venv."
    if pip_install '.[bench]'; then
        fingerprint >"$venv/installed-to-compare"
    else
        say "Going on without them."
    fi
}

# Installs those of the Debian packages that are missing. It never fails: the game does without what it can.
install_system_packages() {
    [[ $(uname -s) == Linux ]] || return 0
    if ! has dpkg-query || ! has apt-get; then
        say "This needs your system's equivalents of these Debian packages: $*"
        return 0
    fi
    local package missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
    for package; do
        [[ $(dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null) == *'ok installed'* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    say "Installing missing system packages: ${missing[*]}"
    [[ $(id -u) == 0 ]] || as_root=(sudo "${as_root[@]}")
    if has "${as_root[0]}" && "${as_root[@]}" true; then
        # One unreachable source fails the update, though the rest may have all that is needed.
        "${as_root[@]}" apt-get -qq update >&2 || true
        "${as_root[@]}" apt-get -qq -y -o DPkg::Lock::Timeout=60 --no-install-recommends \
            install "${missing[@]}" >&2 </dev/null && return 0
    fi
    say "Going on without them. To install them, run as root: apt-get install ${missing[*]}"
}

# Takes a name for the stamp that records success, and the requirement for pip.
install_python_packages() {
    is_installed "$1" && return 0
    environment_works || make_environment
    rm -f -- "$venv"/installed-to-*
    say "Installing Python packages into $venv. The first time, this takes a minute or two."
    pip_install "$2" || die "The Python packages could not be installed; pip says why above."
    "$venv/bin/python" -m compileall -qq "$root/src" || true # as pip would, were the install not editable
    fingerprint >"$venv/installed-to-$1"
    fingerprint >"$venv/installed-to-play" # developing needs all that playing does
}

is_installed() { [[ -f $venv/installed-to-$1 && $(<"$venv/installed-to-$1") == "$(fingerprint)" ]]; }

pip_install() {
    (cd -- "$root" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
        -c constraints.txt -e "$1" >&2)
}

# Changes when the requirements do, when the folder moves, and when its Python changes or breaks.
fingerprint() {
    printf '%s\n' "$root"
    "$venv/bin/python" -V 2>/dev/null
    cat -- "$root/pyproject.toml" "$root/constraints.txt" | cksum
}

# A half-made environment has no pip, and the pip of a moved or copied one belongs to the old place.
environment_works() {
    local place
    is_new_enough "$venv/bin/python" && place=$(cd -- "$venv" && pwd -P) &&
        [[ $("$venv/bin/pip" --version 2>/dev/null) == *" from $place/"* ]]
}

is_new_enough() { "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; }

find_python() {
    local python
    for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
        is_new_enough "$python" && echo "$python" && return 0
    done
    return 1
}

make_environment() {
    local python package=python3-venv
    python=${PYTHON:-$(find_python || true)}
    is_new_enough "$python" || die "Songwreck needs Python 3.11 or later. Install it, or name it in PYTHON."
    if ! "$python" -c 'import ensurepip' 2>/dev/null; then # Debian packages it apart
        package=$("$python" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')
        install_system_packages "$package"
    fi
    say "Making a Python environment in $venv."
    rm -rf -- "$venv"
    "$python" -m venv "$venv" >/dev/null && return 0
    # Without the rights to install that package, a pip from outside can seed the environment.
    "$python" -m venv --without-pip "$venv" >/dev/null &&
        "$python" -m pip --python "$venv/bin/python" install --quiet pip >/dev/null && return 0
    die "The environment could not be made. On Debian and Ubuntu it needs the package $package."
}
