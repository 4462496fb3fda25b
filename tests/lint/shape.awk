# Checks the C files that it is given as a whole: no two modules include each other, and a type in
# a header shares its tag with no other. A module is a .c file with its header.

function module_of(path) {
    sub(/^src\//, "", path)
    sub(/\.[ch]$/, "", path)
    return path
}

/^#include "/ {
    split($0, pieces, "\"")
    includes[module_of(FILENAME), module_of(pieces[2])] = 1
}

match($0, /(struct|enum|union) [a-z_0-9]+ \{/) {
    split(substr($0, RSTART, RLENGTH), words, " ")
    homes[words[2]] = homes[words[2]] " " FILENAME
}

END {
    for (pair in includes) {
        split(pair, ends, SUBSEP)
        if (ends[1] < ends[2] && (ends[2], ends[1]) in includes)
            failed = complain(ends[1] " and " ends[2] " include each other")
    }
    for (tag in homes)
        if (split(homes[tag], files, " ") > 1 && homes[tag] ~ /\.h( |$)/)
            failed = complain("'" tag "' names a type in each of" homes[tag])
    exit failed
}

function complain(message) {
    print message
    return 1
}
