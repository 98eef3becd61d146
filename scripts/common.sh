# shellcheck shell=bash
# Installing what is missing, and building. Sourced by the other scripts, which set `root` first.
# Nothing here reads standard input, and only a function's result goes to standard output.

# The one that apt's packages serve, even if another comes first on the path.
python=/usr/bin/python3
[[ -x $python ]] || command -v apt-get >/dev/null || python=python3

# Options of `build` and `run_tests`, which a caller sets for one call.
target=all sanitized=''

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
    npm | chromium) command -v "$1" ;;
    nodejs) command -v node ;;
    groff-base) command -v groff ;;
    dpkg-dev) command -v dpkg-shlibdeps || ! command -v dpkg ;;
    uthash-dev) echo '#include <uthash.h>' | cc -E - ;;
    libedit2) /sbin/ldconfig -p | grep libedit.so.2 ;;
    scowl) test -d /usr/share/dict/scowl ;;
    wordnet-base) test -f /usr/share/wordnet/index.noun ;;
    lld) command -v wasm-ld ;;
    llvm) command -v llvm-ar ;;
    wasi-libc) echo '#include <iconv.h>' | clang --target=wasm32-wasi -E - ;;
    libclang-rt-*-wasm32) test -f "$(clang --target=wasm32-wasi -print-libgcc-file-name)" ;;
    bzip2) command -v bzip2 ;;
    musl-tools) command -v musl-gcc ;;
    util-linux) command -v setarch ;;
    python3-dev) "$python" -c 'import sysconfig; open(sysconfig.get_path("include") + "/Python.h")' ;;
    python3-*) "$python" -c "import ${1#python3-}" ;;
    wamerican-insane) test -f /usr/share/dict/american-english-insane ;;
    wpolish) test -f /usr/share/dict/polish ;;
    time) test -x /usr/bin/time ;;
    lintian) command -v lintian || ! command -v dpkg ;;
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

install_wasm_tools() {
    install_missing clang lld llvm wasi-libc nodejs bzip2
    install_missing "libclang-rt-$(clang -dumpversion | cut -d. -f1)-dev-wasm32"
}

# The languages are those that `stress` tests; libedit2 serves `play`; the next two remake the built-in lists;
# then come the Python package's needs; the last line checks what is installed and packaged.
install_test_tools() {
    install_missing libcmocka-dev python3 default-jdk-headless g++ nodejs uthash-dev \
        libedit2 scowl wordnet-base python3-dev python3-networkx \
        groff-base zsh parallel dpkg-dev file
}

install_web_test_tools() {
    install_wasm_tools
    install_missing chromium
    install_node_packages
}

install_lint_tools() {
    install_missing libcmocka-dev python3 g++ default-jdk-headless git clang-format clang-tidy \
        shellcheck flake8 mypy uthash-dev python3-dev
    install_node_packages
}

# Runs two commands without arguments at once, and fails if either does. The second's output follows the first's.
# Neither may install anything, since apt runs only once at a time.
together() (
    log=$(mktemp)
    trap 'cat "$log"; rm "$log"' EXIT
    # A pipeline, because a background job would ignore Ctrl-C.
    "$2" </dev/null >"$log" 2>&1 | "$1"
)

library_version() {
    sed -n 's/^#define WL_VERSION "\(.*\)"$/\1/p' "${root:?}/include/wordladder.h"
}

processors() {
    getconf _NPROCESSORS_ONLN
}

# Takes a folder and CMake's options, and builds `target`. The log is shown only if the build fails.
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
    if ! { cmake -S "$root" -B "$folder" -DCMAKE_RULE_MESSAGES=OFF "$@" &&
        cmake --build "$folder" --parallel "$(processors)" --target "$target"; } </dev/null >"$log" 2>&1; then
        cat "$log" >&2
        die "the build failed"
    fi
    mv "$folder/started" "$folder/built"
}

# The same, with the Python package.
build_all() {
    build "$@" -DWORDLADDER_PYTHON=ON "-DPython_EXECUTABLE=$(command -v "$python")"
}

# Takes a build folder and ctest's options.
run_tests() (
    cd "$1" || exit
    # The tests start python3 hundreds of times, and a version manager's wrapper would slow each start.
    mkdir -p path
    ln -sf "$(command -v "$python")" path/python3
    PATH=$PWD/path:$PATH
    # The sanitizers need addresses that are not randomised too widely.
    ${sanitized:+setarch -R} ctest --parallel "$(processors)" --output-on-failure --no-tests=error "${@:2}"
)

# Installs conda-forge's packages into build-conda-NAME, for the name of the first.
has_conda_packages() {
    [[ -d $root/build-conda-$1 ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "Skipped: there is no micromamba to install $1" >&2
        return 1
    fi
    micromamba create -y -q -p "$root/build-conda-$1" -c conda-forge "$@" >&2 || die "could not install $1"
}

# Prints CMake's options for WORDLADDER_BUNDLE, one a line. With apt, the dependencies' source comes from the
# distribution, against its signed checksums. Without it, CMake downloads the source itself.
bundle_options() {
    local name
    echo -DWORDLADDER_BUNDLE=ON
    command -v apt-get >/dev/null || return 0
    for name in utf8proc zlib jansson; do
        [[ -d $root/build-sources/$name ]] || (fetch_source "$name" "$root/build-sources") >&2
        [[ ! -d $root/build-sources/$name ]] || echo "-DFETCHCONTENT_SOURCE_DIR_${name^^}=$root/build-sources/$name"
    done
}

# Takes a source package and a folder. apt gets a private copy of the system's sources, as deb-src.
fetch_source() {
    local apt=$2/apt file version
    local options=(-qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$apt/parts"
        -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt/cache" -o "APT::Sandbox::User=$(id -un)")
    mkdir -p "$apt/parts" "$apt/lists/partial" "$apt/$1"
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [[ ! -f $file ]] || sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$file" >"$apt/parts/${file##*/}"
    done
    apt-get "${options[@]}" update </dev/null || true
    cd "$apt" || return
    # Revisions share the upstream archive, so the first that the mirror has will do.
    for version in $(apt-cache "${options[@]}" showsrc "$1" | sed -n 's/^Version: //p' | sort -uV); do
        apt-get "${options[@]}" source --download-only "$1=$version" </dev/null || continue
        tar -x -C "$1" --strip-components=1 -f "$1"_*.orig.tar.*[z2] && mv "$1" "$2/"
        return
    done
}

# Takes a name and CMake's options.
build_bundled() {
    local bundle
    mapfile -t bundle < <(bundle_options)
    build "$root/build-$1" "${bundle[@]}" "${@:2}"
}

build_wasm() {
    install_wasm_tools
    build_bundled wasm "-DCMAKE_TOOLCHAIN_FILE=$root/cmake/wasi.cmake" -DWORDLADDER_PROGRAM=OFF "$@"
}

install_node_packages() {
    install_missing nodejs npm
    [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] && return
    echo "Installing the packages of package-lock.json" >&2
    (cd "$root" && npm ci --loglevel=error </dev/null >&2) || die "npm could not install the packages"
}
