#!/bin/sh
# Fuzzes one reader under the sanitizers: run.sh puzzles|saves|settings [SECONDS] [SEEDS...]
# It needs clang with libFuzzer, and works in build/fuzz, where it leaves what it finds.
set -eu
top=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd)
target=$1 seconds=${2:-600}
shift
[ $# = 0 ] || shift
flags='-O1 -g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all'

mkdir -p "$top/build/fuzz/$target"
cd "$top/build/fuzz"
[ -f Makefile ] || "$top/configure" --quiet CC=clang CFLAGS="$flags"
make -s -j2 libgridwit.a
# shellcheck disable=SC2046,SC2086 # each holds several options
clang $flags -fsanitize=fuzzer -I"$top/src" -I"$top/tests" "$top/tests/fuzz/${target}_fuzz.c" \
    libgridwit.a $(pkg-config --libs inih) -lm -o "${target}_fuzz"

case $target in
puzzles) for file in "$top"/puzzles/*.txt; do sed '/^$/q' "$file" >"puzzles/${file##*/}"; done ;;
saves) cp "$top"/tests/store/*.game saves ;;
settings) sed 's/^#\([a-z]\)/\1/' "$top/man/config.ini.sample" >settings/sample ;;
esac
exec "./${target}_fuzz" -max_total_time="$seconds" -timeout=10 -max_len=4096 \
    -artifact_prefix="$target-" "$target" "$@"
