# The C# bindings under Mono and .NET: they match the headers, and read what the command writes.
# shellcheck source=../../.ci/common.sh
source "$(dirname "$0")/../../.ci/common.sh"
prefix=$1
digdun=$prefix/bin/digdun
host=$root/examples/hosts/csharp

need mono-mcs jq
# Freed memory is overwritten, so that a dungeon that went too soon shows.
export LD_LIBRARY_PATH=$prefix/lib MALLOC_PERTURB_=165

# compile SOURCE...: into program.exe, with the bindings.
compile() {
    mcs -warn:4 -warnaserror -langversion:7 -codepage:utf8 -optimize -doc:doc.xml -nowarn:1591 \
        -out:program.exe "$host"/Digdun*.cs "$@"
}

compile "$root/tests/hosts/test_csharp_layout.cs"
mono program.exe >layout.c
grep -q 'offsetof(digdun_marker, tag)' layout.c
grep -q 'digdun_generate(' layout.c
cc -std=c11 -Wall -Wconversion -Werror -fsyntax-only -I"$prefix/include" layout.c

compile "$root/tests/hosts/test_csharp_behaviour.cs"
mono program.exe

compile "$host/Example.cs"
for seed in 0 42 9223372036854775809; do
    hash=$("$digdun" generate --preset flat --set dungeon.width=70 --set dungeon.depth=21 \
        --seed $seed --format hash)
    [[ $(mono program.exe $seed | tail -n 1) == "hash $hash" ]] || fail "Seed $seed differs."
done

compile "$root/tests/hosts/test_csharp_records.cs"
diff <("$digdun" --version && "$digdun" presets | tr -s ' ') <(mono program.exe)

records='([.seed, .hash, .hub // -1]), (.options | to_entries[] | [.key, .value]),
    (.cells[] | [.x, .z, .floor, .ceiling, .kind, .zone // -1, .room // -1, .unit // -1, .loop,
                 .corners[]],
                (.links["north", "east", "south", "west"] | [.to // -1, .via // "none"])),
    (.rooms[] | [.x, .z, .width, .depth, .floor, .name]), (.starts[] | [.cell, .team, .facing]),
    (.goals[] | [.cell, .team]), (.gates[] | [.from, .to, .side, .key, .kind, .name]),
    (.markers[] | [.kind, .tag, .cell, .mount, .position_mm[], .facing, .variant, .range_mm // 0]),
    (.units[] | [.name, .group, .x, .z, .floor, .ceiling, .turn, .mirrored, .room // -1])
    | map(tostring) | join(" ")'

# agrees CASE FLAG...: that case of the C# program reads and saves what these flags make.
agrees() {
    "$digdun" generate "${@:2}" -o command.digdun 2>warnings || fail "$(<warnings)"
    "$digdun" convert command.digdun --format json | jq -r "$records" >expected
    mono program.exe "$1" >found
    diff expected found >differences || fail "$1 differs: $(head differences)"
    cmp command.digdun csharp.digdun
}

cat >units.ini <<'END'
[dungeon]
method = prefab
[unit.crypte-é😀]
group = room
row = ##+##
row = +.A.+
row = #...#
row = ##+##
[unit.porch]
group = room
role = start
height = 5
mirror = on
dress = on
row = #+##
row = #..#
row = ####
[unit.aisle]
group = passage
weight = 3
min_uses = 1
max_uses = 40
turn = off
row = #+#
row = #.#
row = #.#
row = #+#
END
agrees units --config units.ini --seed-text "jour de fête"
agrees gates --set gates.count=2 --set dressing.quest=off --set marker.piège-罠.per_100=3 \
    --seed 18446744073709551614
agrees saved --config "$root/examples/configs/temple.ini" --seed 5
# A config reaches a game inside a saved dungeon, and serves other seeds there.
"$digdun" generate --config "$root/examples/configs/temple.ini" --seed 5 -o design.digdun
agrees copied --config "$root/examples/configs/temple.ini" --seed 6
for preset in $("$digdun" presets | cut -d ' ' -f 1); do
    agrees "$preset" --preset "$preset" --seed 7
done

# DOTNET names .NET 10. Debian has none, so it comes from conda-forge where micromamba is at hand.
dotnet=${DOTNET:-$builds/dotnet/lib/dotnet/dotnet}
if [[ ! -x $dotnet ]]; then
    command -v micromamba >/dev/null || { echo "Mono passed. For .NET, set DOTNET or install micromamba" && exit 77; }
    micromamba create --yes --quiet --prefix "$builds/dotnet" --channel conda-forge dotnet-sdk=10
fi
export DOTNET_CLI_HOME=$PWD DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1

# on_dotnet NULLABLE SOURCE: builds it with the bindings, and runs it.
on_dotnet() {
    rm -rf net
    mkdir net
    cp "$host"/Digdun*.cs "$2" net
    echo '<configuration><packageSources><clear/></packageSources></configuration>' >net/nuget.config
    cat >net/program.csproj <<END
<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
<OutputType>Exe</OutputType><TargetFramework>net10.0</TargetFramework><UseAppHost>false</UseAppHost>
<Nullable>$1</Nullable><TreatWarningsAsErrors>true</TreatWarningsAsErrors><NuGetAudit>false</NuGetAudit>
</PropertyGroup></Project>
END
    "$dotnet" build net --disable-build-servers --output net/out >net.log || fail "$(<net.log)"
    "$dotnet" net/out/program.dll
}

[[ $(on_dotnet enable "$host/Example.cs") == *"hash $("$digdun" generate --preset flat \
    --set dungeon.width=70 --set dungeon.depth=21 --seed 42 --format hash)" ]] || fail ".NET differs."
# The tests pass nulls on purpose.
on_dotnet disable "$root/tests/hosts/test_csharp_behaviour.cs"
on_dotnet disable "$root/tests/hosts/test_csharp_layout.cs" | sort | diff <(sort layout.c) - ||
    fail "Records lie differently on .NET."
