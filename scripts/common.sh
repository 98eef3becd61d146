# shellcheck shell=bash
# Installing what is missing, and building. Sourced by the other scripts, which set `root` first.
# Nothing here writes to standard output or reads standard input.

die() {
    echo "${0##*/}: $*" >&2
    exit 2
}

# Looks for the thing itself, so that it counts however it was installed.
is_present() {
    case $1 in
    gcc) command -v cc ;;
    libc6-dev) echo '#include <iconv.h>' | cc -E - ;;
    libutf8proc-dev) pkg-config --exists libutf8proc ;;
    libjansson-dev) pkg-config --exists jansson ;;
    zlib1g-dev) pkg-config --exists zlib ;;
    libcmocka-dev) pkg-config --exists cmocka ;;
    default-jdk-headless) command -v javac ;;
    nodejs) command -v node ;;
    groff-base) command -v groff ;;
    dpkg-dev) command -v dpkg-shlibdeps || ! command -v dpkg ;;
    util-linux) command -v setarch ;;
    python3-igraph) /usr/bin/python3 -c 'import igraph' ;;
    wamerican-insane) test -f /usr/share/dict/american-english-insane ;;
    wpolish) test -f /usr/share/dict/polish ;;
    time) test -x /usr/bin/time ;;
    *) "$1" --version ;;
    esac </dev/null >/dev/null 2>&1
}

# Takes the names of the Debian packages that are needed besides those of the build.
install_missing() {
    local package missing=() as_root=()
    for package in gcc libc6-dev make cmake pkg-config libutf8proc-dev libjansson-dev zlib1g-dev "$@"; do
        is_present "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    command -v apt-get >/dev/null || die "there is no apt here; install your system's versions of: ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || die "as root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
    # One broken source fails the update, though the packages may well be there.
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        "${missing[@]}" </dev/null >&2 || die "could not install: ${missing[*]}"
}

processors() {
    getconf _NPROCESSORS_ONLN
}

# Takes a folder and CMake's options. The log is shown only if the build fails.
build() {
    local folder=$1 log=$1/build.log
    shift
    mkdir -p "$folder"
    # CMake refuses a cache that was made before the checkout moved.
    if ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=${root:?}" "$folder/CMakeCache.txt"; then
        rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles"
    fi
    echo "Building in $folder" >&2
    touch "$folder/started"
    if ! { cmake -S "$root" -B "$folder" "$@" && cmake --build "$folder" --parallel "$(processors)"; } \
        </dev/null >"$log" 2>&1; then
        cat "$log" >&2
        die "the build failed"
    fi
    mv "$folder/started" "$folder/built"
}
