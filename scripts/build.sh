# How the scripts build. Sourced, not run.

# build PRESET TARGET...: says nothing on standard output, which belongs to the program.
# With CI set, warnings are errors.
build() (
    cd "$(dirname "${BASH_SOURCE[0]}")/.."
    folder=build/$1
    [[ $1 == release ]] && folder=build
    if [[ -f $folder/CMakeCache.txt ]]; then
        # A folder that plain cmake made keeps its own generator.
        [[ -z ${CI-} ]] || grep -q METABLOBS_WERROR:BOOL=ON "$folder/CMakeCache.txt" ||
            cmake -B "$folder" -DMETABLOBS_WERROR=ON >&2
    fi
    if [[ ! -f $folder/cmake_install.cmake ]]; then
        cmake --preset "$1" --log-level=WARNING ${CI:+-DMETABLOBS_WERROR=ON} >&2
    fi
    cmake --build "$folder" --parallel "$(nproc)" --target "${@:2}" 2>&1 |
        { grep --line-buffered -vE 'Re-checking globbed|no work to do' || true; } >&2
)
