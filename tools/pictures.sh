#!/usr/bin/env bash
# Makes the README's pictures from the autopilot's runs.
# usage: pictures.sh PROGRAMS_FOLDER PICTURES_FOLDER
set -euo pipefail

programs=$1 pictures=$2
frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT
mkdir -p "$pictures"

game=ninja
play() { "$programs/kaze-$game" --headless --autoplay --quality high "$@"; }

# still NAME TICK
still() {
    play --size 1600x900 --ticks "$2" --screenshot "$frames/$1.png"
    cwebp -quiet -q 85 -sharp_yuv "$frames/$1.png" -o "$pictures/$1.webp"
}

still ninja-swing 4200
still ninja-ride 2850

# Four seconds at 15 frames a second, from when the opening banner has gone.
play --size 640x360 --ticks 356 --every 4 --screenshot "$frames/%03d.png"
mapfile -t run < <(seq -f "$frames/%03g.png" 120 4 356)
img2webp -lossy -q 50 -d 67 "${run[@]}" -o "$pictures/ninja.webp" >/dev/null

game=platformer
still platformer 285

game=strategy
still strategy 5400
