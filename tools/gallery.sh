#!/usr/bin/env bash
# Makes a picture of each example, and the programs' icons.
# usage: gallery.sh BUILD_FOLDER
set -euo pipefail

programs=$1/bin
cd "$(dirname "${BASH_SOURCE[0]}")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p docs/gallery

# picture NAME WIDTH PROGRAM [flags]
picture() {
    "${@:3}" --headless --quality high --size 960x540 --screenshot "$work/$1.png"
    cwebp -quiet -q 80 -sharp_yuv -resize "$2" 0 "$work/$1.png" -o "docs/gallery/$1.webp"
}

for file in examples/*.c; do
    name=$(basename "$file" .c) flags=()
    [[ ! $name =~ ^(model|loading)$ ]] || flags=(games/ninja/assets/hero.vrm)
    [[ $name != falling_blocks && $name != tumble ]] || flags=(--ticks 400)
    picture "$name" 320 "$programs/example-$name" --ticks 100 "${flags[@]}"
done

cmake -S examples/shooter -B "$work/shooter" -DKaze_DIR="$1" >/dev/null
cmake --build "$work/shooter" >/dev/null
picture shooter 960 "$work/shooter/starfall" --autoplay --ticks 3000

# icon GAME MODEL [flags]
icon() {
    "$programs/kaze" view "games/$1/assets/$2" --headless --quality high --size 128x128 \
        --screenshot "games/$1/icon.png" "${@:3}"
}

icon ninja hero.vrm --face --yaw 20
icon platformer pip.vrm --face --yaw 20
icon strategy models/horseman.glb --rest --yaw 50
