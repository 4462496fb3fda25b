#!/bin/sh
# Makes a set like the built-in puzzles: make-set.sh GRIDWIT FOLDER [KIND...]
#
# The generator improves between releases, so the set need not be the shipped one. Since a number
# names the same puzzle for good, the shipped files are never replaced, only added to.
# No puzzle here is marked "# daily": src/store/daily.c says what it then chooses from.
set -eu
gridwit=$1 folder=$2
shift 2
[ $# -gt 0 ] || set -- kakuro kenken sudoku killer
all='easy medium hard expert extreme'

# A line is a size, how many of each level, and the levels.
plan() {
    case $1 in
    kakuro) printf '%s\n' "10 300 $all" "8 200 $all" "12x10 200 $all" "14 120 $all" \
        "16 100 $all" "20 100 $all" "6 150 easy medium hard" "6 100 expert" ;;
    kenken) printf '%s\n' "6 260 $all" "9 200 $all" "7 200 $all" "8 120 $all" "5 160 $all" \
        "4 100 $all" ;;
    sudoku) printf '%s\n' "9 930 $all" "6 100 easy medium hard expert" "12 100 $all" \
        "16 100 $all" ;;
    killer) printf '%s\n' "9 500 easy medium hard" "9 300 expert" "9 200 extreme" "6 100 $all" ;;
    esac
}

# Spreads the puzzles of each size and level evenly through the set, each as one line behind its
# place in the order. Some are made to spare, as small grids repeat.
make_lines() {
    seed=0
    plan "$1" | while read -r size count levels; do
        for level in $levels; do
            seed=$((seed + 1))
            "$gridwit" generate "$1" --size "$size" --level "$level" --seed "$seed" \
                --count $((count + count / 30 + 1)) --jobs "${JOBS:-2}" --time-limit 600 |
                awk -v RS= -v count="$count" -v seed="$seed" '!seen[$0]++ && n < count {
                    gsub(/\n/, "|"); printf "%.6f %03d\t%s\n", n / count, seed, $0; n++
                } END { if (n < count) print "too few puzzles in part " seed > "/dev/stderr"; exit n < count }'
        done
    done
}

mkdir -p "$folder"
for kind; do
    make_lines "$kind" >"$folder/$kind.lines"
    LC_ALL=C sort "$folder/$kind.lines" | cut -f 2 | sed 's/$/|/' | tr '|' '\n' >"$folder/$kind.txt"
    rm "$folder/$kind.lines"
done
