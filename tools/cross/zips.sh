#!/usr/bin/env bash
# Makes the two zips for Windows from a finished build: the games, and the SDK.
# usage: zips.sh BUILD_FOLDER OUTPUT_FOLDER
set -euo pipefail

build=$1 output=$2
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
games=$stage/kaze-games sdk=$stage/kaze-sdk

cmake --build "$build" --target kaze-ninja-pack >/dev/null
cmake --install "$build" --prefix "$sdk" --strip >/dev/null
cp -r "$build/pack/kaze-ninja-windows" "$games"
mkdir "$games/assets"
for game in ninja platformer strategy; do
    mv "$sdk/bin/kaze-$game.exe" "$games"
    cp -r "$sdk/share/kaze/assets/$game" "$games/assets"
done
cp "$games/NOTICES.txt" "$sdk/share/kaze/source"
# Of the games' assets, `kaze new` needs only the avatars.
find "$sdk"/share/kaze/assets/{ninja,platformer,strategy} -type f ! -name '*.vrm' -delete
find "$sdk/share/kaze/assets" -type d -empty -delete

cd "$stage"
for name in kaze-games kaze-sdk; do
    cmake -E tar cf "$output/$name-windows.zip" --format=zip "$name"
    echo "$output/$name-windows.zip"
done
