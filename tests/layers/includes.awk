# Prints each include that its file may not have. Paths are relative to lib/.

BEGIN {
    # Lowest first. Folders joined by a comma are peers, and do not include each other.
    count = split("base drawing options dungeon verify build stages editing carving methods " \
                  "query,navigation,mesh,save api", layers)
    for (layer = 1; layer <= count; layer++)
        for (peer = split(layers[layer], peers, ","); peer > 0; peer--)
            rank[peers[peer]] = layer
}

function resolved(path) {
    while (sub(/[^\/.]+\/\.\.\//, "", path))
        continue
    return path
}

function fault(from, to,    own, other) {
    split(from, own, "/")
    split(to, other, "/")
    if (own[1] == "io" || other[1] == "io")
        return own[1] == other[1] ? "" : "libdigdun-io and the core share only the public headers"
    if (!(own[1] in rank) || !(other[1] in rank))
        return "the folder is in no layer"
    if (own[1] != other[1] && rank[other[1]] >= rank[own[1]])
        return "it points up the layers"
    if (from ~ /^verify\/structure\// && to ~ /^verify\/promises\//)
        return "structure does not depend on promises"
    if (to ~ /^methods\/[a-z]+\// && own[2] != other[2])
        return "a method's folder is its own"
    if (from ~ /^methods\/[a-z]+\/rules\// && to ~ /^(build|stages)\/|\/layout\/|^methods\/[^\/]+$/)
        return "rules use none of the generator's code"
    return ""
}

/^#include "/ {
    folder = FILENAME
    sub(/[^\/]*$/, "", folder)
    split($0, quoted, "\"")
    reason = fault(FILENAME, resolved(folder quoted[2]))
    if (reason)
        print FILENAME ":" FNR ": " $0 ": " reason
}
