# Sums the lines of cases.awk. A case counts once, and has failed if it failed in any build.

NF {
    result = $1
    $1 = ""
    if (results[$0] != "failed" && (result != "skipped" || results[$0] == ""))
        results[$0] = result
}

END {
    for (name in results) {
        count[results[name]]++
        if (results[name] != "passed")
            print results[name] ":" name
    }
    printf "%d passed, %d failed\n", count["passed"], count["failed"]
    exit count["failed"] > 0 || count["passed"] == 0
}
