#!/usr/bin/env bash
# Records the pictures in assets/pictures from the real program.
# Needs Xvfb, xterm, xdotool, ffmpeg, gifsicle and the DejaVu fonts.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release

scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch XDG_CONFIG_HOME=$scratch LC_ALL=C.UTF-8
unset NO_COLOR

mkfifo "$scratch/display"
Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 1280x800x24 3>"$scratch/display" 2>/dev/null &
read -r number <"$scratch/display"
export DISPLAY=:$number

# Opens the game in an 80x24 window, and sets WIDTH and HEIGHT in pixels.
open() {
  xterm -tn xterm-256color -fa 'DejaVu Sans Mono' -fs 12 -b 0 -bw 0 -bg '#16161e' -fg '#d0d0d8' \
    -xrm 'XTerm*pointerShape: left_ptr' -geometry 80x24+0+0 -e target/release/hanoi "$@" &
  terminal=$!
  eval "$(xdotool search --sync --onlyvisible --class xterm getwindowgeometry --shell)"
  point 40 3
  sleep 0.7
}

close() { xdotool key q; wait "$terminal"; }

point() { xdotool mousemove $(((2 * $1 + 1) * WIDTH / 160)) $(((2 * $2 + 1) * HEIGHT / 48)); }

# Moves the pointer from one column and row to another, in an arc of the given height.
glide() {
  for step in $(seq 24); do
    point $(($1 + ($3 - $1) * step / 24)) $(($2 + ($4 - $2) * step / 24 - $5 * step * (24 - step) / 144))
    sleep 0.02
  done
}

drag() { xdotool mousedown 1; sleep 0.15; glide "$@" 5; sleep 0.25; xdotool mouseup 1; sleep 0.3; }

grab() { ffmpeg -loglevel error -nostdin -y -f x11grab -video_size "${WIDTH}x${HEIGHT}" "$@"; }

still() { sleep 0.6; grab -draw_mouse 0 -i "$DISPLAY" -frames:v 1 "assets/pictures/$1.png"; }

open 4
grab -framerate 25 -t 12 -i "$DISPLAY" -c:v ffv1 "$scratch/demo.mkv" &
film=$!
sleep 0.8
glide 40 3 14 7 0
drag 14 7 41 8
glide 41 8 14 10 0
drag 14 10 66 9
glide 66 9 38 23 0
xdotool click 1
sleep 2.4
glide 38 23 12 21 0
xdotool click 1
wait "$film"
close
ffmpeg -loglevel error -nostdin -y -i "$scratch/demo.mkv" \
  -vf 'split[a][b];[a]palettegen=max_colors=128[p];[b][p]paletteuse=dither=none' "$scratch/demo.gif"
gifsicle -O3 "$scratch/demo.gif" -o assets/pictures/demo.gif

open watch 8
xdotool type $'eeg45\r'
still explain
close

open 4 --puzzle bicolor
xdotool key h
still bicolor
close
