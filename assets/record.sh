#!/usr/bin/env bash
# Records the pictures in assets/pictures from the real program.
# Needs Xvfb, xterm, kitty with software OpenGL, xdotool, ffmpeg, gifsicle, faketime and the DejaVu fonts.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release

scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch XDG_CONFIG_HOME=$scratch LC_ALL=C.UTF-8
unset NO_COLOR

mkfifo "$scratch/display"
Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 1400x900x24 3>"$scratch/display" 2>/dev/null &
read -r number <"$scratch/display"
export DISPLAY=:$number

columns=80 rows=24 terminal=kitty hanoi=(target/release/hanoi)

# Opens the game in a window of that size, and sets WIDTH and HEIGHT in pixels.
open() {
  if [ "$terminal" = kitty ]; then
    kitty --config NONE -o font_family='DejaVu Sans Mono' -o font_size=12 -o background='#16161e' \
      -o foreground='#d0d0d8' -o remember_window_size=no -o initial_window_width="${columns}c" \
      -o initial_window_height="${rows}c" -o mouse_hide_wait=0 -o pointer_shape_when_grabbed=arrow \
      "${hanoi[@]}" "$@" 2>/dev/null &
  else
    xterm -tn xterm-256color -fa 'DejaVu Sans Mono' -fs 12 -b 0 -bw 0 -bg '#16161e' -fg '#d0d0d8' \
      -xrm '*pointerShape: left_ptr' -xrm '*pointerMode: 0' -geometry "${columns}x$rows" \
      -e "${hanoi[@]}" "$@" 2>/dev/null &
  fi
  game=$!
  eval "$(xdotool search --sync --onlyvisible --class "$terminal" windowmove %1 0 0 windowfocus %1 getwindowgeometry --shell %1)"
  sleep 2
  point 40 3
}

close() { xdotool key q; wait "$game"; }

point() { xdotool mousemove $(((2 * $1 + 1) * WIDTH / (2 * columns))) $(((2 * $2 + 1) * HEIGHT / (2 * rows))); }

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

# Films for some seconds in the background, with the pointer (1) or without (0).
film() {
  grab -framerate 25 -t "$1" -draw_mouse "$2" -i "$DISPLAY" -c:v ffv1 "$scratch/film.mkv" &
  camera=$!
}

develop() {
  wait "$camera"
  ffmpeg -loglevel error -nostdin -y -i "$scratch/film.mkv" \
    -vf 'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=4' "$scratch/film.gif"
  gifsicle -O3 "$scratch/film.gif" -o "assets/pictures/$1.gif"
}

for pair in xterm:cells kitty:pixels; do
  terminal=${pair%:*}
  rm -rf "$scratch/hanoi"
  open
  film 13 1
  sleep 1.5
  glide 40 3 14 7 0
  drag 14 7 41 9
  glide 41 9 14 10 0
  drag 14 10 66 9
  for key in c z x c z x c z x c z x c; do
    xdotool key "$key"
    sleep 0.3
  done
  glide 66 9 60 20 0
  develop "demo-${pair#*:}"
  close

  open watch 6 --paused
  xdotool type $'g22\r2'
  still "${pair#*:}"
  close
done

open watch 64 --speed 3e18 --paused
film 5 0
sleep 0.8
xdotool key a
develop sixty-four
close

open 5 --explain map
# A start towards the wrong peg, for the map to show a detour.
xdotool type zxczxczxczxa
sleep 0.2
xdotool key a
still map
close

open 3 --puzzle bicolor
still bicolor
close

riddle=(--difficulty medium --seed 6404)
open "${riddle[@]}"
still riddle
xdotool type --delay 100 "$(target/release/hanoi solve "${riddle[@]}" --format pairs 2>/dev/null | tr -d ' \n')"
sleep 4
xdotool key v
sleep 1
still idea
close

for level in $(seq 14); do
  # Hints in some of them, for fewer stars.
  { ((level % 4)) || echo hint; target/release/hanoi solve --level "$level" --format pairs; } |
    target/release/hanoi --plain --level "$level" >/dev/null
done
open --level 15
xdotool key m
still menu
close

# A day counts for the streak only if it is won on that day. The calendar is that of Christmas 2026.
since=$((($(date -d 12:00 +%s) - $(date -d '2026-12-25 12:00' +%s) + 43200) / 86400))
for ago in 16 15 14 13 12 9 8 3 2 1 0; do
  faketime --exclude-monotonic -f "-$((since + ago))d" bash -c \
    'target/release/hanoi solve --daily --format pairs | target/release/hanoi --plain --daily' >/dev/null
done
hanoi=(faketime --exclude-monotonic -f "-${since}d" target/release/hanoi)
open --riddle
xdotool key m
still today
close

columns=100 rows=30 hanoi=(target/release/hanoi)
open watch 4 --paused --explain recursion
xdotool type --delay 1200 ooioo
still explain
close
