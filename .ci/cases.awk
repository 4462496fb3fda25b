# Reads automake's .trs files and the cmocka logs beside them.
# Prints "passed", "failed" or "skipped", and a name, for each test case.

function close_case(result) {
    if (running == "")
        return
    print result, program, ++number, running
    failures += result == "failed"
    running = ""
}

$1 == ":test-result:" {
    program = FILENAME
    sub(/\.trs$/, "", program)
    number = failures = 0
    path = program ".log"
    while ((getline line < path) > 0) {
        if (sub(/.*\[ RUN      \] /, "", line))
            running = line
        else if (line ~ /\[       OK \]/)
            close_case("passed")
        else if (line ~ /\[  FAILED  \]/)
            close_case("failed")
        else if (line ~ /\[  SKIPPED \]/)
            close_case("skipped")
    }
    close(path)

    # The program died within a case, or failed outside any, as it does on a leak.
    close_case("failed")
    if ($2 != "PASS" && $2 != "SKIP" && !failures)
        print "failed", program
}
