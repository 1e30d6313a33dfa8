# Prints "CALLER CALLEE" for each two files of which the first uses a function or table of the
# second. A header and the source file of the same name count as one. It relies on clang-format:
# definitions begin in the first column, and bodies are indented.

FNR == 1 {
    file = FILENAME
    sub(/\.[ch]$/, "", file)
}

{
    gsub(/"([^"\\]|\\.)*"|\/\*.*|^ +\* .*/, "")
}

/^[a-z]/ && !/^(typedef|extern)/ && match($0, /(ddn|ddio|digdun)_[a-z0-9_]+(\(|(\[.*\])? =)/) {
    declared = substr($0, RSTART, RLENGTH)
    sub(/[^a-z0-9_].*/, "", declared)
}

declared && /[{;]$/ {
    if (/\{/)
        home[declared] = file
    declared = ""
    next
}

/^ / {
    for (rest = $0; match(rest, /(ddn|ddio|digdun)_[a-z0-9_]+/); rest = substr(rest, RSTART + RLENGTH))
        used[file, substr(rest, RSTART, RLENGTH)] = 1
}

END {
    for (use in used) {
        split(use, part, SUBSEP)
        if (part[2] in home)
            print part[1], home[part[2]]
    }
}
