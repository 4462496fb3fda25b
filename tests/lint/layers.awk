# Checks the C files that it is given, each named src/FOLDER/...: a folder includes only folders
# from the rows above its own, and some libraries and calls belong to one folder alone. The
# toolkit knows no puzzle, and no screen knows another.

BEGIN {
    rows = split("base, puzzle, format exact rules evolve worker, generate game print, " \
                 "learn diagnose, store, tui, board, screens, term, cli pdf", row, ", ")
    for (r = 1; r <= rows; r++)
        for (n = split(row[r], names, " "); n > 0; n--)
            rank[names[n]] = r

    start = "(^|[^A-Za-z0-9_.>])"
    reserve("worker", "threads", "(pthread|threads)\\.h", start "(pthread|thrd|mtx|cnd)_")
    reserve("format", "Jansson", "jansson\\.h", "")
    reserve("store", "inih", "ini\\.h", start "ini_parse")
    reserve("term", "ncurses", "(ncursesw?/.*|n?cursesw?\\.h|term\\.h|termcap\\.h)", "")
    reserve("term", "libtermkey", "termkey\\.h", "")
    reserve("pdf", "cairo and Pango", "(cairo.*|pango/.*)", "")
    reserve("cli", "exit", "", start "(exit|_exit|_Exit|quick_exit) *\\(")
}

function reserve(folder, what, header, code) {
    owner[what] = folder
    headers[what] = header
    uses[what] = code
}

function complain(message) {
    printf "%s:%d: %s\n", FILENAME, FNR, message
    failed = 1
}

function check_owners(text, patterns, before, after,    what) {
    for (what in owner)
        if (folder != owner[what] && patterns[what] != "" && text ~ (before patterns[what] after))
            complain("only " owner[what] "/ may use " what)
}

function check_include(header, quoted,    parts, other) {
    check_owners(header, headers, "^", "$")
    split(header, parts, "/")
    other = parts[1]
    if (header ~ /\.\./ || (quoted && !(other in rank)))
        complain("name the header from src/, as in \"base/text.h\"")
    else if (other in rank && other != folder && rank[other] >= rank[folder])
        complain(folder "/ may not include " other "/, which is not in a row above it")
    else if (folder == "tui" && quoted && other != "tui" && other != "base")
        complain("tui/ may include only base/")
    else if (other == "screens" && 3 in parts && parts[2] != screen)
        complain("only screens/" parts[2] "/ may include its own headers")
    else if (screen != "" && header == "screens/app.h")
        complain("a screen asks the app only for what is in screens/screen.h")
}

# The line without its comments and literals. A comment may go on from the line before.
function code_of(line,    code, opener) {
    if (in_comment)
        line = "/*" line
    in_comment = 0
    while (match(line, /\/\*|\/\/|"([^"\\]|\\.)*"|'([^'\\]|\\.)*'/)) {
        code = code substr(line, 1, RSTART - 1) " "
        opener = substr(line, RSTART, RLENGTH)
        line = substr(line, RSTART + RLENGTH)
        if (opener == "/*" && index(line, "*/")) {
            line = substr(line, index(line, "*/") + 2)
        } else if (opener == "/*" || opener == "//") {
            in_comment = opener == "/*"
            line = ""
        }
    }
    return code line
}

FNR == 1 {
    depth = split(FILENAME, path, "/")
    folder = path[2]
    screen = folder == "screens" && depth > 3 ? path[3] : ""
    known = folder in rank
    if (!known)
        complain("this folder has no row in tests/lint/layers.awk")
}

known && /^[ \t]*#[ \t]*include/ {
    split($0, pieces, /["<>]/)
    check_include(pieces[2], $0 ~ /include[ \t]*"/)
}

known {
    check_owners(code_of($0), uses, "", "")
}

/_screen_new\(/ && !/^struct screen \*/ && FILENAME != "src/screens/routes.c" {
    complain("ask for a screen with app_ask(); only screens/routes.c makes one")
}

END {
    exit failed
}
