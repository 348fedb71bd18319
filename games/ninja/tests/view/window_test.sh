#!/usr/bin/env bash
# Plays kaze-ninja in a real window with real key and mouse events, then reads its recording.
# usage: window_test.sh PROGRAM
set -euo pipefail

if [[ ${2:-} != --in-xvfb ]]; then
    for tool in xvfb-run xauth xdotool; do
        command -v "$tool" >/dev/null || { echo "skipped: $tool is not installed" && exit 77; }
    done
    exec xvfb-run --auto-servernum "$0" "$1" --in-xvfb
fi

folder=$(mktemp -d)
cd "$folder"
SDL_VIDEODRIVER=x11 "$1" --size 160x90 --quality low --report --record played.replay \
    --every 10 --screenshot frame-%d.png >report.json &
game=$!
trap 'kill "$game" 2>/dev/null || true; rm -rf "$folder"' EXIT

fail() { echo "failed: $*" >&2 && exit 1; }

# The saved frames are the game's clock, so the test holds on a machine of any speed.
frames() { find . -name 'frame-*.png' | wc -l; }
play_ticks() {
    local goal=$(($(frames) + $1 / 10))
    while (($(frames) < goal)); do
        kill -0 "$game" || fail "the game ended early"
        sleep 0.02
    done
}

# The values that one column of the recording took, with each run of equal ones given once.
column() {
    awk -v name="$1" '$1 == "tick" { for (i = 1; i <= NF; i++) if ($i == name) at = i }
                      at && $1 ~ /^[0-9]+$/ { print $at }' played.replay | uniq
}

play_ticks 10
xdotool windowfocus "$(xdotool search --name 'Kaze Ninja')"
play_ticks 20
xdotool mousemove_relative 20 0
play_ticks 20
xdotool mousemove_relative 20 0
play_ticks 20
xdotool keydown w keydown Shift_L
play_ticks 40
xdotool key space
play_ticks 20
xdotool keyup Shift_L keyup w key q # With the mouse captured, Q must not quit.
play_ticks 20
xdotool key Escape
play_ticks 20
xdotool key q
wait "$game" || fail "the game's exit status was $?"

distance=$(grep -o '"distance": *[0-9]*' report.json | grep -o '[0-9]*$')
((distance >= 4)) || fail "the hero ran only $distance m"
[[ $(column jump | xargs) == "0 1 0" ]] || fail "Space was not one jump"
[[ $(column dash | xargs) == "0 1 0" ]] || fail "Shift was not one dash"
column heading | awk 'NR == 1 { first = $1 } NR == 2 { right = sin($1 - first) < -0.02 }
                      END { exit !right }' || fail "the mouse did not turn the camera right"
