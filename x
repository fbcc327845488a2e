#!/usr/bin/env bash
# Builds, tests and runs Ferrolux. ./x help lists the commands.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
tools=${XDG_CACHE_HOME:-$HOME/.cache}/ferrolux
jdk_version=25
shell_scripts=(x .ci/run native/cross-build)

usage() {
    cat <<'TEXT'
Usage: ./x COMMAND

  demo                     Show the built-in scene: in a window, or as build/demo.png with no display
  test                     Check formatting, run the linters and run all tests
  jars [--all-platforms]   Build the mod jars and API jars into build/dist, for this machine or for every platform
  render SCENE --out PNG   Draw one frame of a scene file; ./x render --help lists the options
  verify-game JAR...       Check that your real game and loader jars have all that Ferrolux's jar uses
  bench SCENE... [--json]  Time scenes against the baselines
  bench-effects            Time sky effects and reloads
  bench-toolbox            Time a render graph and instancing against plain LWJGL
  bench-cpu [SCENE]        Time the API's calls and the render thread's share of a frame
  soak [FRAMES]            Play at random, and check that nothing fails or leaks; default 100000
  format                   Format the Rust and Java sources
  gradle TASK...           Run Gradle, as in: ./x gradle :tests:in-game:test --tests '*TargetsTest'
TEXT
}

# Progress goes to standard error, so that standard output holds only results.
say() { echo "x: $*" >&2; }
fail() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null; }

# ---- Finding and installing tools

# apt_install PACKAGE...: returns 1 unless this is root on a Debian-like system.
apt_install() {
    [[ $EUID == 0 ]] && have apt-get || return 1
    say "installing $* with apt-get"
    { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"; } >/dev/null
}

# conda_install FOLDER SPEC [OPTION...]: returns 1 unless micromamba or one of its relatives is there.
conda_install() {
    local prefix=$tools/$1 installer
    shift
    for installer in micromamba mamba conda; do
        if have "$installer"; then
            say "installing $1 from conda-forge into $prefix"
            "$installer" create --yes --quiet --override-channels --channel conda-forge --prefix "$prefix" "$@" >&2
            return
        fi
    done
    return 1
}

find_jdk() {
    local home
    for home in "${JAVA_HOME:-}" /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home \
        "$HOME"/.sdkman/candidates/java/* "$HOME"/.jdks/* "$tools/jdk/lib/jvm"; do
        if [[ -x $home/bin/javac ]] && grep -qs "^JAVA_VERSION=\"${jdk_version}[.\"]" "$home/release"; then
            export JAVA_HOME=$home
            return
        fi
    done
    return 1
}

conda_install_jdk() {
    local trusted=/etc/ssl/certs/java/cacerts
    conda_install jdk "openjdk=$jdk_version" || return
    # Trust what the system's own JDKs trust, or Gradle cannot download through a company's proxy.
    [[ ! -f $trusted ]] || ln -sf "$trusted" "$tools/jdk/lib/jvm/lib/security/cacerts"
}

need_jdk() {
    find_jdk && return
    { conda_install_jdk || apt_install "openjdk-$jdk_version-jdk-headless"; } && find_jdk && return
    fail "JDK $jdk_version is missing. Install it (https://adoptium.net) and point JAVA_HOME at it."
}

need_rust() {
    local version
    version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")
    PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin:$tools/rust/bin
    have cargo || conda_install rust "rust>=$version" ||
        fail "Rust $version or later is missing. Install it from https://rustup.rs."
    CARGO=$(command -v cargo)
    export CARGO
    # On Windows, Cargo finds Microsoft's compiler by itself.
    have c++ || [[ ${OS:-} == Windows_NT ]] || apt_install g++ ||
        fail "The build needs a C++ compiler (c++). Install g++ or clang."
}

need_rust_linters() {
    need_rust
    { cargo fmt --version && cargo clippy --version; } &>/dev/null && return
    say "installing rustfmt and clippy with rustup"
    rustup component add rustfmt clippy || fail "rustfmt or clippy is missing. Install both beside cargo."
}

# Sets `cross_path`. conda-forge has every target's standard library only for this Rust.
need_cross_tools() {
    local rust=1.94.0
    [[ $(uname -sm) == "Linux x86_64" ]] || fail "--all-platforms needs Linux on x86-64."
    [[ -x $tools/cross/bin/zig ]] || conda_install cross "rust=$rust" "rust-src=$rust" zig=0.13.0 \
        "rust-std-"{{x86_64,aarch64}-apple-darwin,aarch64-unknown-linux-gnu}"=$rust" ||
        fail "--all-platforms takes its toolchains from conda-forge. Install micromamba."
    if [[ ! -x $tools/zigbuild/bin/cargo-zigbuild ]]; then
        say "installing cargo-zigbuild with pip into $tools/zigbuild"
        python3 -m pip install --quiet --no-deps --target "$tools/zigbuild" cargo-zigbuild==0.25.1 >&2 ||
            fail "cargo-zigbuild could not be installed. Install Python 3 with pip."
    fi
    have x86_64-w64-mingw32-g++-posix || apt_install g++-mingw-w64-x86-64-posix ||
        fail "MinGW is missing. To get it: sudo apt-get install g++-mingw-w64-x86-64-posix"
    cross_path=$tools/cross/bin:$tools/zigbuild/bin:$PATH
}

need_shellcheck() {
    PATH=$PATH:$tools/shellcheck/bin
    have shellcheck || conda_install shellcheck shellcheck || apt_install shellcheck ||
        fail "ShellCheck is missing. Install the package shellcheck."
}

# Only the workflow needs it, so the tests go on without.
want_actionlint() {
    PATH=$PATH:$tools/actionlint/bin
    have actionlint || conda_install actionlint actionlint ||
        { say "the workflow is not checked: install actionlint, or micromamba" && false; }
}

has_display() {
    [[ $(uname) != Linux || -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]
}

# apt_ensure PACKAGE...: installs those that are missing. If it cannot, returns 1 with them in the array `missing`.
apt_ensure() {
    local package
    missing=()
    for package; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} == 0)) || apt_install "${missing[@]}"
}

# Xvfb, Mesa's software OpenGL, and the X libraries that SDL opens at run time.
need_virtual_display() {
    if ! have dpkg-query; then
        have xvfb-run || fail "There is no display and no xvfb-run. Install Xvfb and Mesa's OpenGL drivers."
        return
    fi
    apt_ensure xvfb xauth libgl1 libglx-mesa0 libgl1-mesa-dri libx11-6 libxext6 libxcursor1 libxfixes3 libxi6 libxrandr2 ||
        fail "There is no display. To get a virtual one: sudo apt-get install ${missing[*]}"
}

# Vulkan's loader and Mesa's lavapipe. Another driver may do, so the game has the last word.
want_vulkan() {
    ! have dpkg-query || apt_ensure libvulkan1 mesa-vulkan-drivers ||
        say "if Vulkan does not start: sudo apt-get install ${missing[*]}"
}

# From conda-forge: Debian 12's layer knows no timeline semaphores, and its lavapipe compiles and leaks a shader for
# many a draw. Without conda, the system's own are used.
want_vulkan_validation() {
    [[ $(uname) == Linux ]] || return 0
    want_vulkan
    [[ -d $tools/vulkan ]] || conda_install vulkan "vulkan-validation-layers>=1.4" "mesa-lavapipe>=26" ||
        apt_ensure vulkan-validationlayers || say "tests on Vulkan need the Khronos validation layer"
    [[ ! -d $tools/vulkan ]] || export FERROLUX_TEST_VULKAN=$tools/vulkan
}

# Sets the array `display` to a prefix that runs a command with a display.
need_display() {
    display=(env)
    has_display && return
    need_virtual_display
    display=(xvfb-run --auto-servernum "--server-args=-screen 0 1280x720x24 -noreset")
}

# Sets the array `gradle` to a command that runs Gradle on this project.
need_gradle() {
    local version
    need_jdk
    [[ -n ${FERROLUX_NATIVE_LIBRARY:-} ]] || need_rust
    version=$(sed -n 's/^distributionUrl=.*gradle-\(.*\)-bin\.zip/\1/p' "$root/gradle/wrapper/gradle-wrapper.properties")
    gradle=("$tools/gradle-$version/bin/gradle")
    if [[ ! -x ${gradle[0]} ]]; then
        local wrapper=("$JAVA_HOME/bin/java" -jar "$root/gradle/wrapper/gradle-wrapper.jar")
        compgen -G "${GRADLE_USER_HOME:-$HOME/.gradle}/wrapper/dists/gradle-$version-bin/*/*.ok" >/dev/null ||
            say "installing Gradle $version with its wrapper"
        if "${wrapper[@]}" --version &>/dev/null; then
            gradle=("${wrapper[@]}")
        else
            say "the wrapper could not download Gradle"
            conda_install "gradle-$version" "gradle=$version" --no-deps ||
                fail "Gradle $version is missing. Allow access to services.gradle.org, or install micromamba."
        fi
    fi
    gradle+=(--project-dir "$root" --console=plain)
}

# ---- Building and running the stand-in game

# A checksum of the names and contents of the files in the given places. A missing place counts too.
fingerprint() (
    cd "$root"
    { find "$@" -type d \( -name build -o -name target \) -prune -o -type f -exec cksum {} + 2>&1 || true; } |
        sort | cksum
)

# prepare MODULE GAME: builds the module and the mod jars, without starting Gradle if nothing changed since the last time.
prepare() {
    local name=${1##*:} sources
    local stamp=$root/build/launch/$name.stamp outputs=(build/dist "build/launch/$name.args")
    sources="$root $2 $(fingerprint Cargo.* build.rs native shaders ./*.gradle gradle* java-shim tests \
        ${FERROLUX_NATIVE_LIBRARY:+"$FERROLUX_NATIVE_LIBRARY"})"
    [[ -f $stamp && $(<"$stamp") == "$sources $(fingerprint "${outputs[@]}")" ]] && return
    need_gradle
    say "building (the first time takes several minutes)"
    "${gradle[@]}" --quiet "-Pgame=$2" "$1:launchArguments" >&2 </dev/null
    echo "$sources $(fingerprint "${outputs[@]}")" >"$stamp"
}

# start MODULE [JVM_OPTION...] MAIN_CLASS ARGUMENT...: runs it behind the prefix in `display`.
start() {
    local module=$1 game="" java
    shift
    need_jdk
    if grep -qiE -e '--backend[ =]vulkan' <<<"$*"; then want_vulkan; fi
    # Other game versions are built on demand.
    [[ ! " $*" =~ \ --game[\ =]([0-9.]+) ]] || game=${BASH_REMATCH[1]}
    prepare "$module" "$game"
    java=("$JAVA_HOME/bin/java" "@$root/build/launch/${module##*:}.args")
    [[ $(uname) != Darwin ]] || java+=(-XstartOnFirstThread) # macOS opens windows only from the first thread.
    exec "${display[@]}" "${java[@]}" "$@"
}

# As start, for a program that draws.
launch() {
    need_display
    # Unlike a player's game, a preview tries again after a crash.
    rm -f "$root"/build/*/.ferrolux/crashes-*/*
    start "$@"
}

# Drawing one frame is over before the optimising compiler pays for itself.
sandbox() {
    launch :tests:sandbox:launcher -XX:TieredStopAtLevel=1 -XX:+UseSerialGC dev.ferrolux.sandbox.launcher.cli.Main "$@"
}

build_jars() {
    local options=()
    need_gradle
    if [[ $* == --all-platforms ]]; then
        need_cross_tools
        (cd "$root" && PATH=$cross_path native/cross-build build/natives \
            windows-x86_64 {macos,linux}-{x86_64,aarch64})
        options=(-Pnatives=build/natives)
    elif (($# > 0)); then
        fail "./x jars takes only --all-platforms"
    fi
    "${gradle[@]}" --quiet jars ${options[@]+"${options[@]}"}
    ls "$root"/build/dist/*.jar
}

# ---- Testing

# check NAME COMMAND...: runs the command and remembers a failure.
check() {
    say "$1"
    "${@:2}" || failed_checks+=("$1")
}

rust_tests() {
    cargo test --workspace --release --no-fail-fast -- ${FERROLUX_DATA:+--include-ignored} | tee build/cargo-test.log
}

# Prints "passed failed skipped" over the Rust log and the JUnit reports.
count_tests() {
    {
        sed -n 's/^test result: .* \([0-9]*\) passed; \([0-9]*\) failed; \([0-9]*\) ignored.*/\1 \2 \3/p' build/cargo-test.log
        find java-shim tests -path '*/build/test-results/*.xml' -exec sed -n \
            's/^<testsuite .* tests="\([0-9]*\)" skipped="\([0-9]*\)" failures="\([0-9]*\)" errors="\([0-9]*\)".*/\1 \2 \3 \4/p' {} + |
            awk '{ print $1 - $2 - $3 - $4, $3 + $4, $2 }'
    } | awk '{ passed += $1; failed += $2; skipped += $3 } END { print passed + 0, failed + 0, skipped + 0 }'
}

run_tests() {
    local failed_checks=() passed failed skipped
    need_rust_linters
    need_shellcheck
    need_gradle
    need_display
    want_vulkan_validation
    cd "$root"
    mkdir -p build
    find java-shim tests -path '*/build/test-results' -prune -exec rm -r {} +

    check "shellcheck" shellcheck "${shell_scripts[@]}"
    if want_actionlint; then check "actionlint" actionlint .github/workflows/build.yml; fi
    check "cargo fmt" cargo fmt --all --check
    # The release profile throughout, because the jars need it and wgpu is slow to compile.
    check "cargo clippy" cargo clippy --workspace --all-targets --release --quiet -- -D warnings
    check "cargo test" rust_tests
    check "Java format, Checkstyle and JUnit" "${display[@]}" "${gradle[@]}" --continue check

    read -r passed failed skipped < <(count_tests)
    if ((${#failed_checks[@]} > 0)); then
        printf 'x: failed: %s\n' "${failed_checks[@]}" >&2
        ((failed > 0)) || failed=${#failed_checks[@]}
    fi
    echo "$passed passed, $failed failed, $skipped skipped"
    ((failed == 0))
}

command=${1:-help}
(($# == 0)) || shift
case $command in
    test | format) (($# == 0)) || fail "./x $command takes no arguments" ;;
esac
case $command in
    demo)
        if has_display || [[ " $*" == *" --out"* ]]; then
            sandbox demo "$@"
        else
            sandbox demo --out "$root/build/demo.png" "$@"
        fi
        ;;
    render) sandbox render "$@" ;;
    verify-game)
        display=(env)
        start :tests:sandbox:signatures dev.ferrolux.sandbox.signatures.VerifyGame "$@"
        ;;
    bench) launch :tests:bench dev.ferrolux.bench.Main "$@" ;;
    bench-effects) launch :tests:bench dev.ferrolux.bench.FixedMain EffectBenchmark ;;
    bench-toolbox) launch :tests:bench dev.ferrolux.bench.FixedMain ToolboxBenchmark ;;
    bench-cpu) launch :tests:cpu-bench dev.ferrolux.cpubench.Main "$@" ;;
    test) run_tests ;;
    soak)
        [[ ${*:-100000} =~ ^[1-9][0-9]{3,8}$ ]] || fail "./x soak takes a number of frames, from 1000 to 999999999"
        exec "$root/x" gradle :tests:in-game:soak ${1:+"-Pframes=$1"}
        ;;
    jars) build_jars "$@" ;;
    format)
        need_rust_linters
        need_gradle
        (cd "$root" && cargo fmt --all)
        "${gradle[@]}" --quiet format
        ;;
    gradle)
        need_gradle
        need_display
        [[ $* != *in-game:* && $* != *versions:* ]] || want_vulkan_validation
        exec "${display[@]}" "${gradle[@]}" "$@"
        ;;
    help | -h | --help) usage ;;
    *)
        say "unknown command: $command"
        usage >&2
        exit 2
        ;;
esac
