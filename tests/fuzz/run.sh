#!/bin/sh
# Fuzzes one reader under the sanitizers: run.sh TARGET [SECONDS] [SEEDS...]
# TARGET is puzzles, saves, settings, or one family of formats, named as for --from. A family starts
# from the files in tests/format/reports that it can read, and from any folders of SEEDS.
# It needs clang with libFuzzer. All targets share one build in build/fuzz, where it leaves what it
# finds; several may run at once after the first has started to fuzz.
set -eu
top=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd)
target=$1 seconds=${2:-600}
shift
[ $# = 0 ] || shift
flags='-O1 -g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all'
program=puzzles_fuzz
[ ! -f "$top/tests/fuzz/${target}_fuzz.c" ] || program=${target}_fuzz

# copy_reports [OPTION...]: copies the reports in which gridwit, so called, finds a puzzle.
copy_reports() {
    for file in "$top"/tests/format/reports/*; do
        case $file in *.answers | *.names) continue ;; esac
        if ./gridwit convert "$@" "$file" 2>/dev/null | grep -q '^[a-z]'; then
            cp "$file" "$target"
        fi
    done
}

mkdir -p "$top/build/fuzz"
cd "$top/build/fuzz"
[ -f Makefile ] || "$top/configure" --quiet CC=clang CFLAGS="$flags"
make -s -j2 gridwit
mkdir -p "$target"
# shellcheck disable=SC2046,SC2086 # each holds several options
clang $flags -fsanitize=fuzzer -I"$top/src" -I"$top/tests" "$top/tests/fuzz/$program.c" \
    libgridwit.a $(sed -n -e 's/^INIH_LIBS =//p' -e 's/^JANSSON_LIBS =//p' Makefile) -lm \
    -o "${target}_fuzz"

case $target in
puzzles)
    for file in "$top"/puzzles/*.txt; do sed '/^$/q' "$file" >"puzzles/${file##*/}"; done
    copy_reports
    ;;
saves) cp "$top"/tests/store/*.game saves ;;
settings) sed 's/^#\([a-z]\)/\1/' "$top/man/config.ini.sample" >settings/sample ;;
*)
    copy_reports --from "$target"
    if [ -z "$(ls "$target")" ] && [ $# = 0 ]; then
        echo "run.sh: no report is in a format called '$target'; name a folder of seeds" >&2
        exit 2
    fi
    export FUZZ_FAMILY="$target"
    ;;
esac
exec "./${target}_fuzz" -max_total_time="$seconds" -timeout=10 -max_len=4096 \
    -artifact_prefix="$target-" "$target" "$@"
