#!/usr/bin/env bash
# Makes a picture of each example, and the programs' icons.
# usage: gallery.sh BUILD_FOLDER
set -euo pipefail

build=$1 programs=$1/bin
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

# project NAME SOURCE_FOLDER PROGRAM [flags]
project() {
    cmake -S "$2" -B "$work/$1" -DKaze_DIR="$build" >/dev/null
    cmake --build "$work/$1" >/dev/null
    picture "$1" 960 "$work/$1/$3" "${@:4}"
}

project shooter examples/shooter starfall --autoplay --ticks 3000
project golf examples/golf putt --autoplay --ticks 1500

mkdir -p "$work/lanterns/assets"
cp games/ninja/assets/hero.vrm "$work/lanterns/assets/avatar.vrm"
PYTHONPATH=tests/package python3 -B - "$work/lanterns" <<'PYTHON'
import sys
from pathlib import Path
from support import code_blocks
Path(sys.argv[1], "CMakeLists.txt").write_text(code_blocks("docs/tutorial.md", "cmake")[0])
Path(sys.argv[1], "main.c").write_text("\n".join(code_blocks("docs/tutorial.md", "c")[1:]))
PYTHON
project tutorial "$work/lanterns" lanterns --ticks 60

# icon GAME MODEL [flags]
icon() {
    "$programs/kaze" view "games/$1/assets/$2" --headless --quality high --size 128x128 \
        --screenshot "games/$1/icon.png" "${@:3}"
}

icon ninja hero.vrm --face --yaw 20
icon platformer pip.vrm --face --yaw 20
icon strategy models/horseman.glb --rest --yaw 50

# The ship starts in the middle.
"$work/shooter/starfall" --headless --autoplay --ticks 2 --size 3840x2160 \
    --screenshot "$work/ship.png"
cwebp -quiet -lossless -crop 1840 1000 160 160 -resize 128 128 "$work/ship.png" -o "$work/ship.webp"
dwebp -quiet "$work/ship.webp" -o examples/shooter/icon.png
