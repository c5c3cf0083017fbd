# The Debian packages behind each script, and how the scripts get them. Sourced, not run.

build_packages=(g++ cmake ninja-build pkgconf qt6-base-dev qt6-svg-dev qt6-qpa-plugins libgl-dev
    libbox2d-dev libhwy-dev libtbb-dev nlohmann-json3-dev libmuparser-dev libgif-dev libpng-dev
    libwebp-dev libzip-dev qt6-image-formats-plugins fonts-dejavu-core)
# Other programs' readers, which the tests check our files against.
test_packages=(ffmpeg gifsicle pngcheck librsvg2-bin nasm python3-pil python3-jsonschema locales
    desktop-file-utils appstream groff-base chromium)
# Debian's npm cannot be installed beside a Node.js from elsewhere, which brings its own.
command -v npm >/dev/null || test_packages+=(nodejs npm)
bench_packages=(libbenchmark-dev libopencv-imgproc-dev libpixman-1-dev)
lint_packages=(clang-format clang-tidy)
fuzz_packages=(clang-14 libclang-rt-14-dev)

# Installs those of the given packages that are missing. Without apt it lists them and carries on.
need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian. If the build fails, install your system's equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing missing packages: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "${missing[@]}" >&2
}

# Puts the pinned Phaser and PixiJS in build/engines. If that fails, the test that plays sheets in them skips.
need_engines() (
    cd "$(dirname "${BASH_SOURCE[0]}")/.."
    cmp -s tests/cli/browser/package-lock.json build/engines/installed.json && return
    echo "Installing Phaser and PixiJS into build/engines" >&2
    mkdir -p build/engines
    cp tests/cli/browser/package{,-lock}.json build/engines
    cd build/engines
    rm -f installed.json
    if npm ci --ignore-scripts --no-audit --no-fund >&2; then
        cp package-lock.json installed.json
    else
        echo "They could not be installed, so sheets will not be played in a browser." >&2
    fi
)
