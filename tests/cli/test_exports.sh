# The formats glb and tiled, and the image that goes beside a map.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
image="digdun-tileset.png"

holds() {
    same "$(LC_ALL=C find "$1" -mindepth 1 -printf '%f\n' | LC_ALL=C sort | xargs)" "$2"
}

exits 0 generate --seed 1 --preset bare -o a.digdun
exits 0 generate --seed 1 --preset bare -o a.glb
same "$(head -c 4 a.glb)" glTF
exits 0 convert a.digdun --format glb
cmp out a.glb
refuses "holds one dungeon" generate --seeds 1..2 --format glb

mkdir maps
exits 0 generate --seed 1 --preset bare -o maps/a.tmj
holds maps "a.tmj $image"
has maps/a.tmj "\"$image\""
has maps/$image IHDR
for name in b.TMJ $'we"ird\xFF\n.tmj' "$(printf %0251d 0).tmj"; do
    exits 0 convert a.digdun -o "maps/$name"
    cmp maps/a.tmj "maps/$name"
    same "$(<err)" ""
    rm "maps/$name"
done

echo painted >maps/$image
exits 0 convert a.digdun -o maps/b.tmj
has err "warning: maps/$image is not the usual tileset"
same "$(<maps/$image)" painted

# The image goes beside the real map, be that new or old.
mkdir real linked
ln -s ../real/a.tmj linked/b.tmj
for _ in new old; do
    exits 0 convert a.digdun -o linked/b.tmj
    holds real "a.tmj $image"
    holds linked b.tmj
    rm real/$image
done

mkdir empty
refuses "needs a folder for its image" convert a.digdun --format tiled
refuses "needs a folder for its image" convert a.digdun --format tiled -o /dev/null
refuses "that name is for the map's image" convert a.digdun --format tiled -o empty/$image
refuses "holds one dungeon" generate --seeds 1..2 -o empty/a.tmj
exits 1 generate --seed 1 --set dungeon.keep_out=0,0,1,1 -o empty/a.tmj
(ulimit -f 1 && refuses "a.tmj: cannot write: File too large" convert a.digdun -o empty/a.tmj)
holds empty ""

mkdir -p blocked/$image
echo before >blocked/a.tmj
refuses "this is no file" convert a.digdun -o blocked/a.tmj
same "$(<blocked/a.tmj)" before
holds blocked "a.tmj $image"

# The map cannot be put in place, as a folder takes its name while the command waits for its input.
mkfifo slow
refuses "Is a directory" convert slow -o empty/a.tmj &
until [[ $(find empty -name '.digdun-*') ]]; do sleep 0.05; done
mkdir empty/a.tmj
cat a.digdun >slow
wait $!
holds empty a.tmj

exits 0 convert a.digdun --texture-size 16 -o small.glb
exits 0 convert a.digdun --no-collision --no-textures --no-lights --no-glow --chunk-columns 1000 --chunk-steps 1000 -o plain.glb
for part in -colonly baseColorTexture emissiveFactor '"chunk_4"'; do
    has small.glb "$part"
    lacks plain.glb "$part"
done
refuses "texture_size 100 is not a power of two" convert a.digdun --texture-size 100 -o small.glb
