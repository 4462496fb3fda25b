#!/bin/sh
# usage: lint.sh CHECK [COMPILER-FLAG...]
# Runs one of the checks of `make lint` over the tree, on every processor.
set -eu
cd "$(dirname "$0")/../.."
check=$1
shift

# each PATTERN FOLDERS COMMAND...: runs the command for each file, which it calls {}.
each() {
    pattern=$1 folders=$2
    shift 2
    # shellcheck disable=SC2086 # a word for each folder
    find $folders -name "$pattern" -print | sort | xargs -P "$(getconf _NPROCESSORS_ONLN)" -I {} "$@"
}

case $check in
reformat)
    find src tests puzzles -name '*.[ch]' -exec clang-format -i {} +
    ;;
format)
    find src tests puzzles -name '*.[ch]' -exec clang-format --dry-run --Werror {} +
    ;;
tidy)
    # Without carets, clang does not count aloud the warnings that it hid in system headers.
    each '*.c' 'src tests puzzles' clang-tidy --quiet {} -- -fno-caret-diagnostics "$@"
    ;;
warnings)
    # Some warnings come only from the optimiser.
    # shellcheck disable=SC2086 # CC may hold options
    each '*.c' src ${CC:-cc} "$@" -O2 -Werror -Wall -Wextra -Wpedantic -Wconversion -Wshadow \
        -Wstrict-prototypes -Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wvla \
        -Wno-psabi \
        -S -o /dev/null {}
    ;;
musl)
    if ! getconf GNU_LIBC_VERSION >/dev/null 2>&1; then
        echo 'lint.sh: not compiling against musl, which is for systems with glibc' >&2
        exit
    fi
    # The other libraries' headers lie among glibc's, which must stay out of sight.
    headers=$(mktemp -d)
    trap 'rm -r "$headers"' EXIT
    for name in curses ncurses_dll unctrl term termkey ini; do
        ln -s "/usr/include/$name.h" "$headers"
    done
    # Jansson is optional, and this is also the check that src/ compiles without it. So is the
    # whole of src/pdf/, whose libraries' headers are made for this system's own C library.
    each '*.c' 'src -path src/pdf -prune -o' \
        musl-gcc "$@" -UHAVE_JANSSON -isystem "$headers" -Werror -fsyntax-only {}
    ;;
shell)
    find . -name 'build*' -prune -o -name '*.sh' -exec shellcheck bootstrap .ci/run src/cli/completion/gridwit {} +
    ;;
manual)
    mandoc -T lint -W warning man/*.[5678]
    ;;
layers)
    find src -name '*.[ch]' -exec awk -f tests/lint/layers.awk {} +
    ;;
shape)
    find src -name '*.[ch]' -exec awk -f tests/lint/shape.awk {} +
    ;;
*)
    echo "lint.sh: unknown check '$check'" >&2
    exit 2
    ;;
esac
